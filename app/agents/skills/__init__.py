"""A linter for agent skills: the faults that leave a run, and so its task, stuck."""
