"""The files that have had an id, and where each is now. Archiving, renumbering and demoting all free an id."""

import posixpath
from collections.abc import Iterator
from typing import NamedTuple

from app.checks.view import RepoView
from app.formats.backlog_md.config import BacklogConfig
from app.formats.backlog_md.task import BacklogMdTask
from app.model.history import Change, Commit


class FormerHolder(NamedTuple):
    """A task or a draft that no longer answers to an id which it once had."""

    now: BacklogMdTask | None
    """None if it was deleted."""
    arrived: Commit | None
    left: Commit | None
    """When it gave the id up; None if that is not committed, or not known."""


def former_holders(repo: RepoView, config: BacklogConfig, name: str) -> list[FormerHolder]:
    """Oldest first."""
    present = {card.path for card in repo.tasks_named(name)}
    found: dict[str, FormerHolder] = {}
    for start in repo.paths_once_named(name):
        if start in present or _folder(config, start) not in ("tasks", "completed", "drafts", "archive/tasks"):
            continue
        end, moves = _trail(repo, config, start)
        now = _read(repo, config, end, repo.blob(end))
        if end in present or (now and is_draft(now) and config.id_key(now.id) == config.id_key(name)):
            continue
        arrivals = repo.arrivals_and_departures(start)
        arrived = arrivals[0].commit if arrivals else None
        left = moves[-1].commit if moves else arrived if now and is_archived(now) else None
        earlier = found.get(end)
        if earlier is None or (arrived and earlier.arrived and repo.precedes(arrived, earlier.arrived)):
            found[end] = FormerHolder(now, arrived, left)
    return sorted(found.values(), key=lambda holder: holder.left.timestamp if holder.left else 0)


def is_archived(task: BacklogMdTask) -> bool:
    return _folder(task.config, task.path).startswith("archive/")


def is_draft(task: BacklogMdTask) -> bool:
    return _folder(task.config, task.path) == "drafts"


def _folder(config: BacklogConfig, path: str) -> str:
    return posixpath.dirname(path).removeprefix(f"{config.folder}/") if path.startswith(f"{config.folder}/") else ""


def _trail(repo: RepoView, config: BacklogConfig, path: str) -> tuple[str, list[Change]]:
    """The file's last path, and the changes that took it there or deleted it."""
    moves: list[Change] = []
    while not repo.entry(path):
        departures = [change for change in repo.arrivals_and_departures(path) if change.old == path]
        if not departures or departures[-1] in moves:
            break
        moves.append(departures[-1])
        path = next(_destinations(repo, config, departures[-1]), path)
    return path, moves


def _destinations(repo: RepoView, config: BacklogConfig, departure: Change) -> Iterator[str]:
    """Git pairs files by likeness, which the tool's own boilerplate can both fake and hide. A title is surer."""
    assert departure.old
    title = departure.old.rpartition("/")[2].partition(" - ")[2]
    if departure.new and departure.new.rpartition("/")[2].partition(" - ")[2] == title:
        yield departure.new
    arrivals = (each.new for each in repo.changes_in(departure.commit) if each.new and each.new != each.old)
    yield from (path for path in arrivals if title and path.endswith(f" - {title}") and _folder(config, path))
    if departure.new:
        yield departure.new
    elif title:  # It may have been filed again in another commit.
        unfinished = (path for folder in ("tasks", "drafts") for path in repo.children(f"{config.folder}/{folder}"))
        yield from (path for path in unfinished if path.endswith(f" - {title}"))


def _read(repo: RepoView, config: BacklogConfig, path: str, blob: str | None) -> BacklogMdTask | None:
    return BacklogMdTask(path, repo.read(blob), config) if blob else None
