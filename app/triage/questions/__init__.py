"""Asking once: the queue's open questions, each with every task that it concerns, and one answer for them all."""
