- id: taskmend-check
  name: taskmend check
  description: Fail if an open/ready task would not pass the readiness gate, or a task file cannot be read.
  entry: taskmend check
  language: python
  # A commit that touches no task file can still move a file that one cites.
  pass_filenames: false
  always_run: true

- id: taskmend-check-staged
  name: taskmend check --staged
  description: Fail if the staged changes break a task that could be started. Older faults do not count.
  entry: taskmend check --staged
  language: python
  pass_filenames: false
  always_run: true
  stages: [pre-commit, manual]
  minimum_pre_commit_version: 3.2.0

- id: taskmend-fix-staged
  name: taskmend fix --write --staged
  description: Write the safe fixes for the tasks that the staged changes break, for you to review and stage.
  entry: taskmend fix --write --staged
  language: python
  pass_filenames: false
  always_run: true
  stages: [pre-commit, manual]
  minimum_pre_commit_version: 3.2.0
