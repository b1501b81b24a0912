"""Paths that a task may have meant, and the fixes that several classes offer for a wrong one."""

import posixpath
import re
from collections.abc import Iterable
from difflib import SequenceMatcher

from app.checks.context import CheckContext
from app.checks.view import folded
from app.model.citations import CitedPath
from app.model.findings import CITE, Ask, Fix
from app.model.locations import fixed_directory, is_glob, shared_ending
from app.model.task import Task

MOST_CANDIDATES = 5
_NEAR = 0.8


def namesakes(context: CheckContext[Task], path: str) -> list[str]:
    """Paths with the same last name, those that share the longest ending first."""
    fixed = fixed_directory(path) if is_glob(path) else path
    found = [other + path[len(fixed) :] for other in context.repo.namesakes(posixpath.basename(fixed))]
    return _ranked(path, (other for other in found if other != path and context.resolves(other)))


def near_spellings(context: CheckContext[Task], path: str) -> list[str]:
    """Neighbours with nearly this name, or this name and another extension."""
    directory, name = posixpath.split(path)

    def nearness(other: str) -> float:
        ours, theirs = folded(name), folded(posixpath.basename(other))
        pairs = ((ours, theirs), (posixpath.splitext(ours)[0], posixpath.splitext(theirs)[0]))
        return max(SequenceMatcher(None, one, another).ratio() for one, another in pairs)

    scored = ((nearness(other), other) for other in context.repo.children(directory))
    return [other for score, other in sorted(scored, reverse=True) if score >= _NEAR]


def named_in_gap(context: CheckContext[Task]) -> list[str]:
    words = (word.rstrip("./") for word in re.findall(r"[\w@./\[\]-]+", context.task.gap))
    return _uncited(context, (word for word in words if "/" in word or "." in word))


def cited_before(context: CheckContext[Task], path: str) -> list[str]:
    """Paths with this file name that the task's earlier versions listed."""
    paths = context.once_listed.get(posixpath.basename(path), ())
    return _ranked(path, _uncited(context, paths))


def _uncited(context: CheckContext[Task], paths: Iterable[str]) -> list[str]:
    return [path for path in dict.fromkeys(paths) if path not in context.listed and context.resolves(path)]


def _ranked(path: str, others: Iterable[str]) -> list[str]:
    def rank(other: str) -> tuple[int, float, str]:
        return (
            -shared_ending(folded(path), folded(other)),
            -SequenceMatcher(None, path, other).quick_ratio(),
            other,
        )

    return sorted(others, key=rank)


def repointings(context: CheckContext[Task], cited: CitedPath, targets: Iterable[str]) -> list[Fix]:
    chosen = [target for target in dict.fromkeys(targets) if is_citable(target)][:MOST_CANDIDATES]
    return [
        Fix(CITE + target, f"Cite `{context.spelled(target)}`", context.repoint(cited, target)) for target in chosen
    ]


def is_citable(path: str) -> bool:
    """A file's name may hold what would end a code span or a row, or a backslash that spells out a stray byte."""
    return path.isprintable() and "`" not in path and "\\" not in path and path == path.strip()


def another_path(context: CheckContext[Task], cited: CitedPath) -> Ask:
    return Ask("Another path", "path", lambda path: context.repoint(cited, path))
