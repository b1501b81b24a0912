"""What agents' runs report: their verdicts, and the orchestrator's log."""
