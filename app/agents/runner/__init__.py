"""`taskmend run`: it claims tasks, runs a command for each in a worktree, and lets git judge what came of it."""
