"""Storing and listing the runs that agents report."""
