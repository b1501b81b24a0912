"""Seeded repositories to measure on, each with the right answers about its tasks."""
