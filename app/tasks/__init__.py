"""Finding tasks, and all that is known about one."""
