"""The task formats that taskmend reads, a folder each."""
