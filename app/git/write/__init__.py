"""The one write path: build a commit away from every checkout, then land it under the index lock.

docs/architecture.md gives the steps, and the failure that each prevents.
"""
