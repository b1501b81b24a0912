"""The findings that a change brings in, and fixing those alone. A finding is known by class and subject, not line."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass

from app.checks.gate import examine, suggestions_after
from app.checks.path_history import history_of
from app.checks.result import CheckResult, Reported
from app.markdown.diffs import lines_of
from app.model.entity import BacklogItem
from app.model.findings import Finding, Fix
from app.model.locations import parents
from app.model.stage import Stage
from app.model.task import Task
from app.snapshot.comparison import Comparison
from app.snapshot.snapshot import Snapshot

FindingKey = tuple[str, bool, str, str]


def key_of(finding: Finding) -> FindingKey:
    return finding.rule, finding.blocking, finding.variant, finding.subject


@dataclass(frozen=True)
class Impact:
    """What a change does to one task."""

    result: CheckResult
    new: Sequence[Reported]
    earlier: Sequence[Task]
    """The task without the change."""

    @property
    def breaks_task(self) -> bool:
        """Whether a finding blocks a ready task, or makes a task unreadable or its status unknown."""
        task = self.result.original
        loses_its_status = not task.has_known_status and all(each.has_known_status for each in self.earlier)
        is_at_stake = task.stage is Stage.READY or task.fault is not None or loses_its_status
        return is_at_stake and any(reported.finding.blocking for reported in self.new)


def impact_on(comparison: Comparison, path: str) -> Impact:
    now = comparison.now
    result = examine(now.task(path), now)
    new, earlier = result.reported, []
    for before in comparison.before:
        if result.reported and (task := _earlier_task(before, now, path)):
            earlier.append(task)
            new = new and _not_in(before, task, result, new, is_mending=comparison.changes_only_tasks)
    if result.original.stage is Stage.READY and earlier and all(map(_is_plainly_unready, earlier)):
        # Its old faults did no harm while nobody could start it.
        new = [each for each in result.reported if each.finding.blocking or each in new]
    return Impact(result, new, earlier)


def _is_plainly_unready(task: Task) -> bool:
    return task.has_known_status and task.stage is not Stage.READY and not task.fault


def newly_unreadable_items(comparison: Comparison) -> list[BacklogItem]:
    def was_unreadable(before: Snapshot, path: str) -> bool:
        names = (name for name in _names_of(before, comparison.now, path) if name in before.backlog_paths)
        return any(before.backlog_item(name).fault for name in names)

    changed = (path for path in comparison.now.backlog_paths if path in comparison.changed_paths)
    items = (item for item in map(comparison.now.backlog_item, changed) if item.fault)
    return [item for item in items if not any(was_unreadable(before, item.path) for before in comparison.before)]


def _earlier_task(before: Snapshot, now: Snapshot, path: str) -> Task | None:
    """The task before the change: under its name, a name that git saw it leave, or a name gone that had its id."""
    cards = before.catalog.cards
    found = next((name for name in _names_of(before, now, path) if name in cards), None)
    if found is None:
        same_id = before.tasks_named(now.catalog.cards[path].id)
        found = next((card.path for card in same_id if now.entry(card.path) is None), None)
    return before.task(found) if found else None


def _names_of(before: Snapshot, now: Snapshot, path: str) -> Iterator[str]:
    yield path
    if before.entry(path) is None:
        yield from (change.old for change in reversed(now.versions(path)) if change.old and not now.entry(change.old))


def _not_in(
    before: Snapshot, task: Task, result: CheckResult, found: Sequence[Reported], *, is_mending: bool
) -> list[Reported]:
    """Those of these findings that the earlier task did not have."""
    if task.fault or task.excess:
        # Its other faults could not be seen, so it answers only for the paths that the change took away.
        return [each for each in found if (cause := each.finding.cause) and before.entry(cause.path.rstrip("/"))]
    old = _with_hidden_findings(task, before)
    if is_mending:
        # Mending one fault can turn another into a different class, such as a missing path into a missing dependency.
        blocked = {(each.finding.subject, each.finding.rule) for each in old if each.finding.blocking}
        found = [each for each in found if not _changed_class(each.finding, blocked)]
    moves = _moves([*(each.path for each in task.cited_paths), *(each.finding.subject for each in old)], before, result)
    unmatched = [(_keys(each.finding, moves), _line(task, each)) for each in old]
    # Of several findings that are alike, the new one is on a line that was not there.
    for must_share_line in (True, False):
        found = [each for each in found if not _take(unmatched, each, result.original, must_share_line)]
    return list(found)


def _with_hidden_findings(task: Task, before: Snapshot) -> list[Reported]:
    """The findings, with those that show only once a suggested fix is taken, so that taking it adds none."""
    examined = examine(task, before)
    reported = examined.reported
    if any(each.is_open and each.finding.fixes for each in reported):
        reported = reported + suggestions_after(examined).reported
    return list({each.key: each for each in reported}.values())


def _changed_class(finding: Finding, blocked: Collection[tuple[str, str]]) -> bool:
    return (finding.subject, finding.rule) not in blocked and any(subject == finding.subject for subject, _ in blocked)


def _moves(paths: Sequence[str], before: Snapshot, result: CheckResult) -> list[tuple[str, str]]:
    """Where the change has taken these paths, or their directories. An old finding about such a path goes with it."""
    cited = {each for path in paths for each in (path, *parents(path))}
    gone = (path for path in sorted(cited) if before.entry(path) and not result.repo.entry(path))
    histories = ((path, history_of(result.repo, path, None)) for path in gone)
    return [(path, target) for path, history in histories if history for target in history.targets]


def _keys(finding: Finding, moves: Sequence[tuple[str, str]]) -> set[FindingKey]:
    rule, blocking, variant, subject = key_of(finding)
    moved = {(rule, blocking, variant.replace(old, new), subject.replace(old, new)) for old, new in moves}
    return {key_of(finding), *moved}


def _line(task: Task, reported: Reported) -> bytes:
    return b"".join(lines_of(task.raw)[reported.line - 1 : reported.line]).strip()


def _take(unmatched: list[tuple[set[FindingKey], bytes]], reported: Reported, task: Task, by_line: bool) -> bool:
    """Strikes off the old finding that this one is, if there is one."""
    for index, (keys, line) in enumerate(unmatched):
        if key_of(reported.finding) in keys and (not by_line or line == _line(task, reported)):
            del unmatched[index]
            return True
    return False


def mend_impact(impact: Impact, task: Task, *, suggested: bool = False) -> CheckResult:
    """Fix what a change broke in `task`. Its text may have further edits, whose own faults are left alone."""
    result = _fixing(impact.new, impact, task, suggested)
    new = {key_of(each.finding) for each in impact.new}
    # A new fault may lie behind an old one, as a moved path does in a cell that holds two.
    if any(key_of(each.finding) in new for each, _ in examine(result.task, result.repo).fixed):
        return _fixing(impact.result.reported, impact, task, suggested)
    return result


def _fixing(findings: Iterable[Reported], impact: Impact, task: Task, suggested: bool) -> CheckResult:
    keys = {key_of(each.finding) for each in findings}
    new = {key_of(each.finding) for each in impact.new}

    def choose(reported: Reported) -> Fix | None:
        finding = reported.finding
        if suggested and key_of(finding) in new:
            return finding.suggested_fix
        return finding.safe_fix if key_of(finding) in keys else None

    return examine(task, impact.result.repo, choose)
