"""Loose ends from post-mortems: checks that a person still owes, and friction that nobody took up."""
