"""One state of a repository, and what a change to it breaks. It needs no database."""
