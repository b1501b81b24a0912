"""Telling two files of one task, as a merge or a copy by hand leaves them, from two tasks that share an id."""

import re
from difflib import SequenceMatcher

from app.checks.view import RepoView
from app.model.task import Task

_SHARE_OF_WORDS = 0.9
_LIKENESS_OF_TITLES = 0.7
_WORDS_OF_A_TELLING_TITLE = 6


def finished_original(repo: RepoView, task: Task) -> Task | None:
    """The finished task of which this unfinished one is a leftover copy."""
    twins = () if task.is_closed else twins_of(repo, task)
    return next((twin for twin in twins if twin.is_closed and is_same_task(repo, task, twin)), None)


def twins_of(repo: RepoView, task: Task) -> list[Task]:
    """The other files that have its id."""
    blobs = {card.path: repo.blob(card.path) for card in repo.tasks_named(task.id) if card.path != task.path}
    return [repo.format.read_task(path, repo.read(blob)) for path, blob in blobs.items() if blob]


def is_same_task(repo: RepoView, one: Task, other: Task) -> bool:
    """For two files with one id. A short title or a date alone is not enough: chores recur, and tasks come in bulk."""
    if one.is_unreadable or other.is_unreadable:
        return False
    shorter, longer = sorted((task.title.casefold().split() for task in (one, other)), key=len)
    if len(shorter) >= _WORDS_OF_A_TELLING_TITLE and longer[: len(shorter)] == shorter:
        return True
    same_day, same_text = bool(one.created) and one.created == other.created, _share_their_text(one, other)
    if not (same_day or same_text):
        return False
    if _titles(repo, one) & _titles(repo, other):
        return True
    likeness = SequenceMatcher(None, one.title[:200].casefold(), other.title[:200].casefold()).ratio()
    differ_in_a_number = re.findall(r"\d+", one.title) != re.findall(r"\d+", other.title)
    return same_day and same_text and likeness >= _LIKENESS_OF_TITLES and not differ_in_a_number


def _titles(repo: RepoView, task: Task) -> set[str]:
    """Every title that the file has had under this id."""
    versions = (repo.format.read_task(task.path, repo.read(each.new_blob)) for each in repo.versions(task.path))
    return {each.title.casefold() for each in (task, *versions) if each.id.casefold() == task.id.casefold()}


def _share_their_text(one: Task, other: Task) -> bool:
    """Finishing a task adds notes to it, so the shorter text is looked for in the longer."""
    fewer, more = sorted((set(re.findall(r"\w+", task.body_text.casefold())) for task in (one, other)), key=len)
    return len(fewer & more) >= _SHARE_OF_WORDS * len(fewer)
