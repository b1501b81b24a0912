"""A task's verdict, and the text that its fixes give."""

from typing import Literal

from app.checks.case import Case
from app.checks.mending import Chooser, Mending, safe_fixes
from app.checks.view import RepoView
from app.documents import schema
from app.documents.editing import drop_fields, set_status
from app.documents.splice import Edit
from app.documents.task import Task

Verdict = Literal["ready", "mechanical", "judgement"]


def examine(task: Task, repo: RepoView, choose: Chooser | None = None) -> Mending:
    """Apply the chosen fixes, by default the safe ones. If that clears the flag's cause, lift the flag."""
    mending = Mending(task, repo)
    mending.mend(choose or safe_fixes())
    lift_flag_if_clear(mending)
    return mending


def with_suggestions(task: Task, repo: RepoView) -> Mending:
    """The safe fixes, and the first suggestion for each finding that they leave."""
    left = {reported.key for reported in examine(task, repo).reported if reported.applied is None}
    return examine(
        task, repo, lambda r: r.finding.fixes[0] if r.key in left and r.finding.fixes else r.finding.safe_fix
    )


def verdict_of(mending: Mending) -> Verdict:
    if mending.open_findings:
        return "judgement"
    return "mechanical" if any(reported.finding.blocking for reported in mending.reported) else "ready"


def lift_flag_if_clear(mending: Mending) -> None:
    if mending.task.is_flagged and not mending.open_findings:
        with mending.errors_as_findings():
            mending.edit(flag_lifted(mending.case))


def flag_lifted(case: Case) -> list[Edit]:
    return [*set_status(case.task, status_once_mended(case)), *drop_fields(case.task, "definition_gap")]


def status_once_mended(case: Case) -> str:
    """From schema 7 only the project's own gate promotes, and in no schema do we promote a draft."""
    task = case.task
    if not task.is_flagged:
        return task.status
    before = next((version for version in case.earlier_versions() if not version.is_flagged), None)
    # The status of an unreadable file is only a guess.
    was_ready = before is not None and not before.is_unreadable and before.status == schema.READY
    return schema.READY if was_ready and task.version <= schema.LAST_WITH_TABLES else schema.PROPOSED


def is_dispatchable(case: Case) -> bool:
    """Whether an agent may take the task once its faults are mended and the tasks before it closed."""
    task = case.task
    if status_once_mended(case) != schema.READY or not task.is_for_agents:
        return False
    return not case.repo.is_parent(task.path) and not case.awaited_plans
