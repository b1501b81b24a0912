"""One task under examination, with the facts that several checks share."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from enum import Enum, auto
from functools import cached_property
from typing import Generic, cast

from app.checks.path_history import PathHistory, history_of
from app.checks.stale_paths import Reliance, StalePath
from app.checks.view import RepoView
from app.checks.wording import Wording
from app.checks.writing import BRANCH_DOUBT, DATE_DOUBT, Writing
from app.markdown.editing import replace_in_entry
from app.markdown.splice import Edit, Span
from app.model.citations import Citation, CitedPath, Intent, Origin
from app.model.findings import Cause, Evidence
from app.model.history import Commit
from app.model.locations import Location, fixed_directory, is_glob, is_under, may_be_glob, names_path, parents, relative
from app.model.task import TaskCard, TaskT

_MOST_KEPT_TEXTS = 10


class Absence(Enum):
    """Why a cited path is missing. The first that fits is the one."""

    AWAITED = auto()
    MOVED = auto()
    UNKNOWN = auto()
    """It was moved or deleted, and the clone lacks the files that would tell which."""
    DELETED = auto()
    UNTRACKED = auto()
    CREATED_ELSEWHERE = auto()
    NEVER_EXISTED = auto()


class CheckContext(Generic[TaskT]):
    def __init__(self, task: TaskT, repo: RepoView) -> None:
        self.task = task
        self.repo = repo
        self._path_histories: dict[str, PathHistory | None] = {}
        self._parsed = {task.raw: task}
        self.lacked_an_object = False
        """Whether a check that can block the task stopped at a file that the clone lacks."""

    def with_text(self, raw: bytes) -> "CheckContext[TaskT]":
        """The context of another text of this task. The two share what does not depend on the text."""
        other = CheckContext(self._parse(raw), self.repo)
        other._path_histories, other._parsed = self._path_histories, self._parsed
        return other

    def _parse(self, raw: bytes) -> TaskT:
        task = self._parsed.get(raw) or cast(TaskT, self.repo.format.read_task(self.task.path, raw))
        if len(self._parsed) < _MOST_KEPT_TEXTS:
            self._parsed[raw] = task
        return task

    @cached_property
    def written(self) -> Commit | None:
        """The task's first commit; None if it has none yet."""
        versions = self.repo.versions(self.task.path)
        return versions[0].commit if versions else None

    @cached_property
    def review_day(self) -> date | None:
        return self.task.review_day or (self.written.day if self.written else None)

    def is_since_review(self, commit: Commit) -> bool:
        return self.review_day is not None and commit.day > self.review_day

    def earlier_versions(self) -> Iterator[TaskT]:
        """Newest first."""
        return (self._parse(self.repo.read(change.new_blob)) for change in reversed(self.repo.versions(self.task.path)))

    @cached_property
    def listed(self) -> set[str]:
        """The paths in the task's rows and list fields."""
        return {cited.path for cited in self.task.cited_paths if cited.entries}

    @cached_property
    def once_listed(self) -> dict[str, list[str]]:
        """By file name, those that its earlier versions listed."""
        found: dict[str, list[str]] = {}
        for place in (place for task in self.earlier_versions() for place in task.listed_locations):
            found.setdefault(place.path.rpartition("/")[2], []).append(place.path)
        return found

    def first_commit_naming(self, *spellings: str) -> Commit | None:
        """The commit that first put a path or an id into the task; None if that is not committed yet."""
        naming = (commit for commit, text in self.committed_texts if any(names_path(text, s) for s in spellings))
        return next(naming, None)

    def first_commit_citing(self, cited: CitedPath, *earlier_spellings: str) -> Commit | None:
        """A link may start at the task's own folder or with a slash, and may spell a space as `%20`."""
        task, bases = self.task, {"", self.task.project_folder}
        links = ("../" * relative(task.path, base).count("/") + relative(cited.path, base) for base in bases)
        written = (task.text(each.span) for each in cited.locations)
        spellings = {*task.spellings(cited.path), *links, f"/{cited.path}", *written}
        escaped = {spelling.replace(" ", "%20") for spelling in spellings}
        return self.first_commit_naming(*spellings | escaped, *earlier_spellings)

    def writing_of(self, commit: Commit | None) -> Writing:
        """When the text that a commit gave the task was written."""
        return Writing.of(commit, self.task.created_moment if commit is self.written else "")

    def doubt_if_seen_elsewhere(self, cited: CitedPath, commit: Commit | None, *, is_needed: bool = False) -> str:
        """For a path that was gone when this commit named it: why it may be stale all the same, or empty.

        `is_needed` says that the task lists it as something that exists.
        """
        writing = self.writing_of(commit)
        if writing.saw(self.repo, cited.path):
            return DATE_DOUBT
        if not writing.may_have_seen(self.repo, cited.path):
            return ""
        return BRANCH_DOUBT if is_needed or self.wording.takes_for_granted(cited) else ""

    @cached_property
    def committed_texts(self) -> list[tuple[Commit, str]]:
        """Every version of the task, oldest first."""
        versions = self.repo.versions(self.task.path)
        return [(change.commit, self.repo.read(change.new_blob).decode(errors="replace")) for change in versions]

    def waits_on(self, other: TaskCard) -> bool:
        """Directly or not. The catalogue's copy of this task may be older than the text in hand."""
        direct = (card for name in self.task.card.depends_on for card in self.repo.tasks_named(name))
        return any(card.path == other.path or self.repo.waits_on(card.path, other.path) for card in direct)

    def dependencies(self, *, with_closed: bool = False) -> Iterator[TaskCard]:
        """Direct or not, nearest first. A task on a cycle is among its own.

        A closed task holds nothing back, so by default the chain stops there.
        """
        seen: set[str] = set()
        names = list(self.task.card.depends_on)
        for name in names:  # The list grows as we go.
            for card in self.repo.tasks_named(name):
                if card.path not in seen and (with_closed or not card.is_closed):
                    seen.add(card.path)
                    yield card
                    names += () if card.path == self.task.path else card.depends_on

    def resolves(self, path: str) -> bool:
        return self.repo.entry(path) is not None or (may_be_glob(path) and self.repo.glob_matches(path))

    def path_history(self, path: str) -> PathHistory | None:
        if path not in self._path_histories:
            self._path_histories[path] = history_of(self.repo, path, self.written)
        return self._path_histories[path]

    def arrival_since_written(self, path: str) -> Commit | None:
        """The commit that brought an existing file, unless it was there before the task."""
        arrivals = [change.commit for change in self.repo.arrivals_and_departures(path) if change.new == path]
        if not arrivals or self.written is None or self.repo.precedes(arrivals[-1], self.written):
            return None
        return arrivals[-1]

    def is_known(self, path: str) -> bool:
        """Whether it is or was a path in this repository, or another task will make it one."""
        return self.resolves(path) or self.path_history(path) is not None or bool(self.other_creators(path))

    def creates(self, path: str) -> bool:
        """Whether this task declares the path new, or a file below it, or a new directory above it."""
        return any(
            new == path or is_under(new, path) or (is_under(path, new) and not self.resolves(new))
            for new in self.task.declared_new
        )

    def other_creators(self, path: str) -> list[TaskCard]:
        return [card for card in self.repo.creators(path) if card.path != self.task.path]

    def awaited_from(self, path: str) -> list[TaskCard]:
        return list(filter(self.waits_on, self.other_creators(path)))

    def absence(self, cited: CitedPath) -> Absence | None:
        path = cited.path
        if self.resolves(path):
            return None
        if self.awaited_from(path):
            return Absence.AWAITED
        if history := self.path_history(path):
            return Absence.MOVED if history.targets else Absence.UNKNOWN if history.is_unknown else Absence.DELETED
        if self.repo.is_ignored(cited.shown) or (cited.has(Intent.DESCRIBES) and self.creates(path)):
            return Absence.UNTRACKED
        return Absence.CREATED_ELSEWHERE if self.other_creators(path) else Absence.NEVER_EXISTED

    def missing(self, why: Absence) -> list[CitedPath]:
        """Paths that must exist, and that are missing for this reason."""
        return [cited for cited, absence in self._missing if absence is why]

    @cached_property
    def _missing(self) -> list[tuple[CitedPath, Absence | None]]:
        return [(c, self.absence(c)) for c in self.task.cited_paths if c.must_exist]

    @cached_property
    def stale_paths(self) -> list[StalePath]:
        return [stale for stale in self.gone_paths.values() if not stale.history.is_unknown]

    @cached_property
    def gone_paths(self) -> dict[str, StalePath]:
        """The stale paths, and those of which the clone cannot tell whether they were moved or deleted."""
        return {stale.cited.path: stale for stale in self.repo.format.stale_paths(self)}

    def moved_with_directory(self, cited: CitedPath, reliance: Reliance) -> tuple[str, StalePath] | None:
        """For a path that is yet to be made: the nearest directory that has existed, if that has moved."""
        path = cited.path
        own = [fixed_directory(path)] if is_glob(path) else [path] if self.repo.departures_under(path) else []
        directories = filter(None, (*own, *parents(own[0] if own else path)))
        directory = next((each for each in directories if self.resolves(each) or self.path_history(each)), None)
        history = self.path_history(directory) if directory and not self.resolves(directory) else None
        if not directory or not history or not (history.targets or history.is_unknown) or self.awaited_from(directory):
            return None
        targets = tuple(target + path[len(directory) :] for target in history.targets)
        stale = StalePath(cited, replace(history, targets=targets), reliance)
        if targets and path != directory:
            stale = replace(
                stale, statement=f"`{directory}/` has moved, so the new `{cited.shown}` belongs at `{targets[0]}`"
            )
        if targets and self.repo.entry(targets[0]) == "file":
            stale = replace(stale, doubts=["that file exists, so the work may be done"])
        return directory, stale

    @cached_property
    def wording(self) -> Wording:
        return Wording(self.task)

    def unaware_of(self, cited: CitedPath, targets: Sequence[str]) -> CitedPath:
        """The path without the mentions whose sentence already says where it went."""

        def is_aware(mention: Citation) -> bool:
            sentence = self.task.text(self.task.body.sentence_at(mention.location.span.start))
            return any(names_path(sentence, each) for target in targets for each in self.task.spellings(target))

        return CitedPath(cited.path, tuple(each for each in cited.citations if each.is_entry or not is_aware(each)))

    def repoint(self, cited: CitedPath, target: str) -> list[Edit]:
        """Edits that make the task cite another path, keeping each `#symbol` and `:line`."""
        target = target.rstrip("/")
        return [self.respelled(location, target) for location in self.rewritable(cited, target)]

    def rewritable(self, cited: CitedPath, target: str) -> list[Location]:
        citations = self.unaware_of(cited, (target,)).citations
        return [each.location for each in citations if each.origin is not Origin.RECORD]

    def respelled(self, location: Location, target: str, lines: str = "") -> Edit:
        """`lines` takes the place of the line numbers that follow the path."""
        old_lines = location.line_suffix if lines else ""
        start, end = location.span
        old, target = location.spelling(location.path), location.spelling(target)
        if start < self.task.frontmatter.body_start:
            return replace_in_entry(self.task, start, old + old_lines, target + lines)
        spelling = target.replace("|", "\\|").replace(" ", "%20" if "%20" in location.written else " ")
        return Span(start, end + len(old_lines.encode())).replace(spelling + lines)

    def spelled(self, path: str) -> str:
        return path + "/" if self.repo.entry(path) == "directory" else path

    def cause(self, history: PathHistory) -> Cause | None:
        if not history.steps:
            return None
        step = history.steps[0] if history.targets else history.steps[-1]
        return Cause(step.commit, step.old + "/" * bool(self.repo.departures_under(step.old)))


def evidence_of(history: PathHistory) -> list[Evidence]:
    def told(old: str, new: str | None, likeness: int | None) -> str:
        if new is None:
            return f"Deleted `{old}`"
        return f"Moved `{old}` to `{new}`" + (f" ({likeness}% alike)" if likeness else "")

    return [Evidence(told(step.old, step.new, step.likeness), step.commit) for step in history.steps]
