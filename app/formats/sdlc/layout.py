"""Telling an sdlc project by its files. Every command imports this, whatever the format, so it stays light."""

from app.formats.protocol import FormatOptions, RootFiles

TASKS_DIR = "docs/planning/tasks"
BACKLOG_DIR = "docs/planning/backlog"
OLDER_BACKLOG_DIR = "docs/planning/backlogs"


def is_used(options: FormatOptions, files: RootFiles) -> bool:
    return not options.project_folder and files.has_folder(options.tasks_dir or TASKS_DIR)
