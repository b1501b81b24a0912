import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from app.checks.context import CheckContext
from app.checks.moved_lines import LineNumbers, comparable_lines
from app.checks.rule import Rule
from app.checks.view import RepoView
from app.markdown.document import MAX_BYTES
from app.model.citations import Origin
from app.model.findings import Evidence, Finding, Fix
from app.model.history import Commit
from app.model.locations import LINE_SUFFIX, Location
from app.model.task import Task

NAME = "stale-line"


class _Cited(NamedTuple):
    """When the task first gave these line numbers, and what the file was called then."""

    commit: Commit
    path: str


def check(context: CheckContext[Task]) -> Iterator[Finding]:
    for cited in context.task.cited_paths:
        by_suffix: dict[str, list[Location]] = {}
        for citation in cited.citations:
            if (suffix := citation.location.line_suffix) and citation.origin is not Origin.RECORD:
                by_suffix.setdefault(suffix, []).append(citation.location)
        if by_suffix and (blob := context.repo.blob(cited.path)):
            for suffix, first in _first_citations(context, cited.path).items():
                if suffix in by_suffix:
                    yield from _compare(context, by_suffix[suffix], suffix, first, blob)


def _first_citations(context: CheckContext[Task], path: str) -> dict[str, _Cited]:
    """By suffix. Following a move keeps the numbers, so the file's earlier names count too."""
    paths = {each: name for name in _names(context.repo, path) for each in context.task.spellings(name)}
    names = "|".join(map(re.escape, paths))
    pattern = re.compile(rf"(?<![\w/.-])(?:\.\.?/)*?({names})({LINE_SUFFIX})")
    newer = [suffix for _, suffix in pattern.findall(context.task.raw.decode(errors="replace"))]
    standing = set(newer)
    found: dict[str, _Cited] = {}
    for commit, text in reversed(context.committed_texts):
        cited = pattern.findall(text)
        older = [suffix for _, suffix in cited]
        standing &= set(older)
        if len(older) == len(newer) and set(older) != set(newer):
            # When `:10` and `:20` become `:20` and `:30`, the `:20` is another one.
            standing &= {suffix for suffix, was in zip(newer, older, strict=True) if suffix == was}
        found |= {suffix: _Cited(commit, paths[name]) for name, suffix in cited if suffix in standing}
        newer = older
    return {suffix: first for suffix, first in found.items() if not first.commit.is_pending}


def _names(repo: RepoView, path: str) -> list[str]:
    names = [path]
    for name in names:  # The list grows as we go.
        arrivals = [change for change in repo.arrivals_and_departures(name) if change.new == name]
        names += [change.old for change in arrivals[-1:] if change.old and change.old not in names]
    return names


def _compare(
    context: CheckContext[Task], places: Sequence[Location], suffix: str, first: _Cited, blob: str
) -> Iterator[Finding]:
    repo = context.repo
    place, then, now = places[0], repo.read_at(first.commit, first.path), repo.read(blob)
    if then is None or then == now or max(len(then), len(now)) > MAX_BYTES:
        return
    cited, new = LineNumbers(suffix, comparable_lines(then)), comparable_lines(now)
    numbers = cited.followed_into(new)
    if numbers == suffix or _was_written_before_the_commit(repo, first, new, cited):
        return
    message = f"`{place.written}` no longer holds the lines that it held when it was cited, on {first.commit.day}."
    fixes = []
    if numbers:
        edits = [context.respelled(each, each.path, numbers) for each in places]
        fixes = [Fix("renumber", f"Cite `{place.path}{numbers}`", edits)]
    yield Finding(
        NAME,
        place.span.start,
        place.path + suffix,
        message,
        fixes,
        "Those lines were changed or removed. Cite what took their place.",
        [Evidence(f"Cited `{first.path}{suffix}`", first.commit)],
        blocking=False,
    )


def _was_written_before_the_commit(repo: RepoView, first: _Cited, new: Sequence[bytes], cited: LineNumbers) -> bool:
    """If the citing commit edited the file too, the numbers may be those of the version before it."""
    edits = (each for each in repo.changes_in(first.commit) if each.new == first.path and each.old and each.old_blob)
    versions = (comparable_lines(repo.read(change.old_blob)) for change in edits)
    spans = [slice(start, end + 1) for start, end in cited.ranges]
    return any(all(old[span] and old[span] == new[span] for span in spans) for old in versions)


RULE = Rule(
    NAME,
    check,
    what="The task cites `path:120`, `path:120-130` or `path#L120`, and those lines are not the ones that were there "
    "in the commit that cited them. A change of white space does not count, nor does an edit inside a range whose "
    "ends and most other lines are in place. Sections that tell what happened are left out.",
    why="An agent would read, or change, the wrong lines.",
    fix="Suggested: the new numbers, if the lines are still in the file and can be told from any copies of them.",
    before="Round in `src/prices.py:3`.",
    after="Round in `src/prices.py:5`.",
    blocks=False,
)
