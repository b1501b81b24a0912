"""The sdlc statuses that only stuck tasks and their recoveries need by name."""

BLOCKED = "in-progress/blocked"
DONE = "closed/done"
