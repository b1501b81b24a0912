"""taskmend: a triage desk for the markdown task files that coding agents work from."""

__version__ = "0.3.0"
