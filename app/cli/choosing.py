"""The tasks that a command is about, and the warnings that it gives first."""

from collections.abc import Sequence

from app.cli.terminal import warn
from app.snapshot.snapshot import Snapshot


def warn_about_settings(snapshot: Snapshot) -> None:
    for mistake in snapshot.settings.mistakes:
        warn(f"taskmend: {mistake}")


def warn_if_empty(snapshot: Snapshot) -> None:
    if not snapshot.task_paths:
        folder, hint = snapshot.format.task_folders[0], snapshot.format.vocabulary.folder_hint
        warn(f"taskmend: there are no tasks in {folder}/. {hint}")


def chosen_paths(snapshot: Snapshot, names: Sequence[str]) -> list[str]:
    paths = named_or_all(snapshot, names)
    warn_if_empty(snapshot)
    return paths


def named_or_all(snapshot: Snapshot, names: Sequence[str]) -> list[str]:
    return list(dict.fromkeys(snapshot.catalog.find(name).path for name in names)) or snapshot.task_paths
