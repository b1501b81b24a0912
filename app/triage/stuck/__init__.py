"""Tasks that are under way and going nowhere: the facts, the reason, and the way out."""
