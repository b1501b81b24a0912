"""The work that was done on a task: what git says of it, and what the output of an agent's run says."""
