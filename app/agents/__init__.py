"""Handing tasks to agents, and what follows from how their runs end."""
