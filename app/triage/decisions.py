"""Deciding on a task: the operator's answers, and the preview that they give."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from sqlalchemy.orm import Session

from app.access.callers import Caller, Role
from app.checks.gate import examine
from app.checks.result import CheckResult
from app.db.base import now
from app.db.decision_rows import RejectionRow
from app.errors import BadInputError
from app.model.findings import digest
from app.model.leases import why_under_way
from app.model.task import TaskCard
from app.project.handle import Project
from app.proposals import store
from app.proposals.delivery.submissions import snapshot_to_change
from app.proposals.mend import Mend
from app.proposals.operations import Offer, offer
from app.proposals.outcomes import released_by
from app.proposals.recipe import Context
from app.proposals.rejection import rejections_of
from app.proposals.status import Close, Flag
from app.tasks.lookup import current_name, find_task
from app.tasks.queues import Queued
from app.tasks.surroundings import Touch, commits_since_verified


@dataclass(frozen=True)
class Closing:
    status: str | None = None
    """By default, the format's first closed status."""
    note: str = ""

    def recipes(self, project: Project, paths: Iterable[str]) -> list[Close]:
        status = project.format.vocabulary.closing[0] if self.status is None else self.status
        return [Close(path=path, status=status, note=self.note, day=now().date()) for path in dict.fromkeys(paths)]


@dataclass(frozen=True)
class TaskAnswers:
    """What the operator has chosen and typed for one task. With nothing set, its safe fixes are offered."""

    mode: str = "mend"
    """`mend`, `flag` or `close`."""
    choices: dict[str, str] = field(default_factory=dict)
    """By a finding's field name, the fix chosen."""
    values: dict[str, str] = field(default_factory=dict)
    """By a finding's field name, the operator's own path or words."""
    retarget: tuple[str, str] | None = None
    is_still_right: bool = False
    is_accepted: bool = False
    flag_note: str = ""
    closing: Closing = Closing()
    also_close: Sequence[str] = ()

    def mend(self, path: str) -> Mend:
        return Mend(
            path=path,
            choices=self.choices,
            values=self.values,
            retarget=self.retarget,
            reviewed_on=now().date() if self.is_still_right else None,
            accept=self.is_accepted,
        )


@dataclass(frozen=True)
class TaskDecision:
    queued: Queued
    mode: str
    check_result: CheckResult
    field_names: dict[str, str]
    """By a finding's key, its name in the form."""
    unplaced: dict[str, str]
    """By field name, typed answers whose findings are gone."""
    offer: Offer
    obstacle: str | None
    """Why the task must not be changed now."""
    rejections: dict[str, RejectionRow]
    drift: list[Touch]
    released: list[TaskCard]
    """The tasks that closing it would leave with nothing to wait on."""
    version: str
    """A digest of all that the diff rests on apart from the answers. The page is stale once it changes."""


def preview_task(caller: Caller, session: Session, project: Project, name: str, answers: TaskAnswers) -> TaskDecision:
    caller.require(Role.READ)
    queued = find_task(session, project, current_name(project.state.saved, name))
    row, state = queued.task, project.state
    snapshot = snapshot_to_change(project, row.path)
    task = snapshot.task(snapshot.catalog.find(row.path).path)
    obstacle = (
        "It has uncommitted changes, shown here as saved. Commit or discard them first." if row.is_uncommitted else None
    )
    obstacle = obstacle or why_under_way(task.card, state.leases)
    mode = answers.mode if answers.mode in ("flag", "close") and not obstacle else "mend"
    context = store.current_context(project)
    unanswered = examine(task, snapshot) if obstacle else Mend(path=row.path).check_result(task, context)
    released = released_by(task.card, snapshot) if mode == "close" else []
    check_result, offered, names, unplaced = unanswered, Offer(), _FieldNames(unanswered).by_key, {}
    if mode == "close":
        offered = offer(caller, project, answers.closing.recipes(project, [row.path, *answers.also_close]))
    elif mode == "flag":
        offered = offer(caller, project, [Flag(path=row.path, note=answers.flag_note)])
    elif not obstacle:
        answered = _apply_answers(unanswered, answers.mend(row.path), context)
        check_result, names, unplaced = answered.check_result, answered.field_names, answered.unplaced
        if answered.refusal:
            offered = Offer(obstacles=[answered.refusal])
        elif check_result.task.raw != task.raw:
            offered = offer(caller, project, [answered.recipe], context)
    rejections = rejections_of(session, project, task.id)
    findings = [
        (each.key, each.finding.message, each.fingerprints) for each in unanswered.reported if each.finding.blocking
    ]
    version = digest(
        task.path, task.raw, unanswered.task.raw, findings, obstacle, queued.hold_reason, sorted(rejections)
    )
    drift = commits_since_verified(CheckResult(task, snapshot).context, snapshot)
    return TaskDecision(
        queued, mode, check_result, names, unplaced, offered, obstacle, rejections, drift, released, version
    )


@dataclass(frozen=True)
class _Answered:
    recipe: Mend
    check_result: CheckResult
    field_names: dict[str, str]
    """By a finding's key, its name in the form."""
    unplaced: dict[str, str]
    """By name, typed answers whose findings are gone."""
    refusal: str | None


class _FieldNames:
    """Names a form's findings by heading and line. Their keys would not do, as any edit above changes them."""

    def __init__(self, check_result: CheckResult) -> None:
        self.by_key: dict[str, str] = {}
        self._lines = check_result.original.raw.split(b"\n")
        self._uses: Counter[str] = Counter()
        self.learn(check_result)

    def learn(self, check_result: CheckResult) -> bool:
        """Name the findings that have no name yet, and say whether there were any."""
        new = {reported.key: reported for reported in check_result.reported if reported.key not in self.by_key}
        for key, reported in new.items():
            *above, line = self._lines[: reported.line]
            heading = next((each for each in reversed(above) if each.startswith(b"#")), b"")
            place = digest(reported.finding.rule, reported.finding.subject, heading.strip(), line.strip())
            self._uses[place] += 1
            self.by_key[key] = f"{place}-{self._uses[place]}"
        return bool(new)

    def keyed(self, by_name: Mapping[str, str]) -> dict[str, str]:
        return {key: by_name[name] for key, name in self.by_key.items() if name in by_name}


def _apply_answers(unanswered: CheckResult, wanted: Mend, context: Context) -> _Answered:
    """Turn `wanted`, whose answers are by field name, into a recipe. `unanswered` has the safe fixes alone."""
    names, refusal = _FieldNames(unanswered), None
    while True:  # One answer can uncover a finding that another answer is for.
        recipe = wanted.model_copy(
            update={"choices": names.keyed(wanted.choices), "values": names.keyed(wanted.values)}
        )
        try:
            check_result = recipe.check_result(unanswered.original, context)
        except BadInputError as error:
            # Only typed text is refused, and the ticks must still show as they were set.
            refusal = str(error)
            check_result = recipe.model_copy(update={"values": {}, "retarget": None}).check_result(
                unanswered.original, context
            )
        if not names.learn(check_result):
            break
    shown = {names.by_key[reported.key] for reported in check_result.reported}
    unplaced = {name: value for name, value in wanted.values.items() if name not in shown}
    return _Answered(recipe, check_result, names.by_key, unplaced, refusal)
