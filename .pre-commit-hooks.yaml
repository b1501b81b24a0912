- id: taskmend-check
  name: taskmend check
  description: Fail if an open/ready task would not pass the readiness gate, or a task file cannot be read.
  entry: taskmend check
  language: python
  # A commit that touches no task file can still move a file that one cites.
  pass_filenames: false
  always_run: true
