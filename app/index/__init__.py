"""From git to what checks read (`snapshot`), and from there to rows (`indexer`)."""
