"""Why a task cannot start, and the order of those that can."""
