"""Models, sessions, locks and migrations."""
