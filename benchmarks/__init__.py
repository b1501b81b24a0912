"""taskmend beside Backlog.md, on generated repositories. Run `python -m benchmarks --help`."""
