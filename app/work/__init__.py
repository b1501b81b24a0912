"""What git says of the work on a task: its commits, branches, worktrees and merges."""
