"""Listing, searching, reading and changing tasks; the backlog, follow-ups and insights."""
