"""A project as a whole: its summary, its sync, and its files."""
