"""The triage desk: its queues, headline, groups and activity."""
