"""Task and backlog files as bytes with spans, and edits to them. All knowledge of schemas is here."""
