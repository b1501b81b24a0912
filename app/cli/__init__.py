"""Thin commands. Each imports what it needs when it runs, so that `check` loads no web or database code."""
