"""Paths that a task may have meant, and the fixes that several classes offer for a wrong one."""

import posixpath
import re
from collections.abc import Iterable
from difflib import SequenceMatcher

from app.checks.case import Case, Citation
from app.checks.model import Ask, Fix
from app.checks.view import folded
from app.documents.editing import replace_lines
from app.documents.locations import fixed_directory, is_glob, shared_ending

MOST_CANDIDATES = 5
_NEAR = 0.8


def namesakes(case: Case, path: str) -> list[str]:
    """Paths with the same last name, those that share the longest ending first."""
    fixed = fixed_directory(path) if is_glob(path) else path
    found = [other + path[len(fixed) :] for other in case.repo.namesakes(posixpath.basename(fixed))]
    return _ranked(path, (other for other in found if other != path and case.resolves(other)))


def near_spellings(case: Case, path: str) -> list[str]:
    """Neighbours with nearly this name, or this name and another extension."""
    directory, name = posixpath.split(path)

    def nearness(other: str) -> float:
        ours, theirs = folded(name), folded(posixpath.basename(other))
        pairs = ((ours, theirs), (posixpath.splitext(ours)[0], posixpath.splitext(theirs)[0]))
        return max(SequenceMatcher(None, one, another).ratio() for one, another in pairs)

    scored = ((nearness(other), other) for other in case.repo.children(directory))
    return [other for score, other in sorted(scored, reverse=True) if score >= _NEAR]


def named_in_gap(case: Case) -> list[str]:
    words = (word.rstrip("./") for word in re.findall(r"[\w@./\[\]-]+", case.task.gap))
    return _uncited(case, (word for word in words if "/" in word or "." in word))


def cited_before(case: Case, path: str) -> list[str]:
    """Rows of the task's earlier versions that had this file name."""
    paths = (place.path for task in case.earlier_versions() for row in task.rows for place in row.spans)
    return _ranked(path, _uncited(case, (other for other in paths if shared_ending(path, other))))


def _uncited(case: Case, paths: Iterable[str]) -> list[str]:
    cited = {citation.path for citation in case.citations if citation.rows}
    return [path for path in dict.fromkeys(paths) if path not in cited and case.resolves(path)]


def _ranked(path: str, others: Iterable[str]) -> list[str]:
    def rank(other: str) -> tuple[int, float, str]:
        return (
            -shared_ending(folded(path), folded(other)),
            -SequenceMatcher(None, path, other).quick_ratio(),
            other,
        )

    return sorted(others, key=rank)


def repointings(case: Case, citation: Citation, targets: Iterable[str]) -> list[Fix]:
    chosen = [target for target in dict.fromkeys(targets) if is_citable(target)][:MOST_CANDIDATES]
    return [Fix(f"Cite `{case.spelled(target)}`", case.repoint(citation, target)) for target in chosen]


def is_citable(path: str) -> bool:
    """A file's name may hold what would end a code span or a row, or a backslash that spells out a stray byte."""
    return path.isprintable() and "`" not in path and "\\" not in path and path == path.strip()


def another_path(case: Case, citation: Citation) -> Ask:
    return Ask("Another path", "path", lambda path: case.repoint(citation, path))


def row_removal(case: Case, citation: Citation) -> Fix:
    rows = citation.rows_meaning("today", "modify", "delete")
    title = "Remove the row" if len(rows) == 1 else f"Remove the {len(rows)} rows"
    return Fix(title, [replace_lines(case.task, row.line, []) for row in rows])
