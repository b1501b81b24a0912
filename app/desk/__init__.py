"""The operator's desk, which brings the queue, posted proposals and stuck tasks together."""
