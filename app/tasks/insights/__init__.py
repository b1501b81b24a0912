"""Figures from git history and from decisions, and the charts that show them."""
