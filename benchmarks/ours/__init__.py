"""Measuring taskmend, from outside and as its users reach it."""
