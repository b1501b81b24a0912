"""`taskmend fix --commit` and `--auto`, which share the server's database and write path."""

from pathlib import Path

from app.access.callers import LOCAL_OPERATOR
from app.cli.choosing import chosen_paths
from app.cli.deciding import deciding_project
from app.cli.terminal import plain, warn, write_diff
from app.db.decision_rows import ProposalRow
from app.db.index_rows import TaskRow
from app.errors import NotKnownYetError, RefusedError
from app.git.repository import Repository
from app.project.handle import Project
from app.proposals import unattended
from app.proposals.recipe import NothingToProposeError
from app.tasks import safe_fixes


def open_project(repo: Path) -> Project:
    project = deciding_project(str(repo))
    head, here = project.state.head, Repository(repo)
    head.settings.require_sound()
    for mistake in head.settings.mistakes:
        warn(f"taskmend: {mistake}")
    if here.has_checkout and head.checkout != here.root:
        warn(f"taskmend: fixes are for the branch {head.name}, which is not the one checked out here.")
    return project


def _rows(project: Project, names: list[str]) -> list[TaskRow]:
    paths = chosen_paths(project.state.saved, names)
    with project.database.reading() as session:
        return safe_fixes.list_to_fix(LOCAL_OPERATOR, session, project, paths if names else None)


def commit(repo: Path, names: list[str]) -> int:
    """Commit safe fixes; one failure stops no other. Exit 1 if one was refused, or a named task's was withheld."""
    project = open_project(repo)
    committed = failed = 0
    for row in _rows(project, names):
        if not any(finding["fix"] == "safe" for finding in row.findings):
            if names and row.verdict != "ready":
                warn(f"{row.task_id} needs a decision. `taskmend check {row.task_id}` says why.")
            continue
        try:
            proposal = safe_fixes.commit_safe_fixes(LOCAL_OPERATOR, project, row.path)
        except (RefusedError, NotKnownYetError) as refusal:
            warn(f"{row.task_id}: {refusal}")
            failed += bool(names) or row.is_uncommitted or not isinstance(refusal, NothingToProposeError)
        else:
            print(plain(_delivered(proposal)))
            print(plain(f"  {proposal.outcome}"))
            if proposal.warning:
                warn(f"{row.task_id}: {proposal.warning}")
            committed += 1
    if not committed and not failed:
        warn("There is no safe fix to commit.")
    return int(failed > 0)


def _delivered(proposal: ProposalRow) -> str:
    if proposal.commit:
        return f"{proposal.commit[:10]} {proposal.subject}"
    return f"{proposal.subject}. It waits for the merge of {proposal.pull_request or proposal.branch}"


def auto(repo: Path, names: list[str]) -> int:
    """Commit the fixes that the policy allows. Exit 1 if a task needs a person."""
    project = open_project(repo)
    needs_a_person = False
    for row in _rows(project, names):
        if row.verdict == "ready":
            print(plain(f"TASK-DEFINE-ALREADY-READY: {row.basename}"))
        elif names or row.attention == "queue":
            attempt = safe_fixes.fix_by_policy(LOCAL_OPERATOR, project, row.path)
            _tell(project, row, attempt)
            needs_a_person = needs_a_person or attempt.obstacle is not None
    return int(needs_a_person)


def _tell(project: Project, row: TaskRow, attempt: unattended.FixResult) -> None:
    proposal = attempt.proposal
    if proposal and attempt.obstacle is None:
        print(plain(f"  {_delivered(proposal)}"))
        print(plain(f"TASK-DEFINE-AUTO-FIXED: {row.basename}"))
        return
    if proposal and project.state.head.settings.auto_define.preview_only:
        write_diff(proposal.diff.encode())
    print(plain(f"  {attempt.obstacle if proposal or row.verdict == 'mechanical' else row.summary}"))
    print(plain(f"TASK-DEFINE-HUMAN-REQUIRED: {row.basename}"))
