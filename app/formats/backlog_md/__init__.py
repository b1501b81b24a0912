"""The format of Backlog.md, read as its own tool reads it."""
