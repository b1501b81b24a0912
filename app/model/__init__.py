"""What every format gives and every check reads: tasks, stages, citations, findings and history."""
