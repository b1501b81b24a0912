"""The decisions, milestones and backlog items that are kept beside the tasks, and that a task may depend on."""

import posixpath
import re
from collections.abc import Iterator
from typing import NamedTuple

from app.checks.context import CheckContext
from app.checks.view import RepoView
from app.formats.sdlc.names import is_entity
from app.formats.sdlc.task import SdlcTask
from app.markdown.document import Document

_ID = re.compile(r"[a-z]+-[0-9a-z]{4}(?![^-_ ])")
_FRONT_PAGES = ("readme.md", "index.md")


class Plan(NamedTuple):
    path: str
    status: str

    @property
    def is_settled(self) -> bool:
        """Whether it holds no task back. Only what has a status can be waited for."""
        status = self.status
        return not status or status.startswith(("closed", "promoted/")) or status.rpartition("/")[2] == "accepted"


def plans_named(repo: RepoView, name: str) -> list[Plan]:
    """By basename, or else by id, as a link may carry an outdated slug."""
    documents = [(_keys(title), path) for title, path in _documents(repo)]
    for key in _keys(posixpath.basename(name)):
        if paths := [path for keys, path in documents if key in keys]:
            return [_read(repo, path) for path in paths]
    return []


def awaited_plans(context: CheckContext[SdlcTask]) -> list[Plan]:
    names = (name for name in context.task.card.depends_on if not context.repo.tasks_named(name))
    plans = (plan for name in names for plan in plans_named(context.repo, name))
    return [plan for plan in dict.fromkeys(plans) if not plan.is_settled]


def _documents(repo: RepoView) -> Iterator[tuple[str, str]]:
    """Names and paths. A document with attachments is a folder, named by its id, with a front page."""
    tasks_folder = repo.format.task_folders[0]
    folders = {*repo.children(posixpath.dirname(tasks_folder)), *repo.format.backlog_folders} - {tasks_folder}
    for path in (path for folder in sorted(folders) for path in repo.children(folder)):
        name = posixpath.basename(path)
        if is_entity(name):
            yield name[: -len(".md")], path
        elif _ID.match(name.casefold()) and not repo.entry(f"{path}.md"):
            yield from (
                (name, page) for page in repo.children(path) if posixpath.basename(page).lower() in _FRONT_PAGES
            )


def _read(repo: RepoView, path: str) -> Plan:
    document = Document(path, repo.read(blob) if (blob := repo.blob(path)) else b"")
    return Plan(path, (document.value("state") or document.value("status")).lower())


def _keys(name: str) -> list[str]:
    folded = name.casefold()
    return [folded, match[0]] if (match := _ID.match(folded)) else [folded]
