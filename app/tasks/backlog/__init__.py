"""Backlog triage: the queue of ideas, and the proposals that settle or capture one."""
