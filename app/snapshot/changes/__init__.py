"""What a change does to the tasks: the findings that it brings in, and their fixes. It needs no database."""
