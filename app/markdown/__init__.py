"""Markdown files as bytes with spans, and splices to them. It knows no task format."""
