"""Filing a new task, or several subtasks at once."""
