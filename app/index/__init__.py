"""Turning snapshots of a repository into database rows, and keeping those up to date."""
