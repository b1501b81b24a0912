"""All that waits for the operator: findings to decide on, questions, and stuck tasks."""
