"""The trailers by which `git log` alone tells what taskmend committed, and who approved it."""

PROPOSAL = "Taskmend-Proposal"
KIND = "Taskmend-Kind"
APPROVER = "Taskmend-Approved-By"
AUTHOR = "Taskmend-Proposed-By"
UNDOES = "Taskmend-Undoes"

NOBODY = "nobody (unattended)"
FIX = "fix"
"""The kind of a proposal that holds safe fixes and nothing else."""
