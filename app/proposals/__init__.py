"""Every write to a repository is a proposal: previewed, approved, then applied."""
