"""The readiness gate: a task and a view of its repository give findings with fixes. Nothing here writes."""
