"""The sdlc plugin's format: task files of schemas 1 to 9, and its backlog items."""
