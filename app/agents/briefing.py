"""What an agent is given with its claim."""

from app.agents.handout import Grant
from app.agents.results import CitedFileCommit, Claim, ClaimedTask
from app.checks.context import CheckContext
from app.checks.report import FindingJson
from app.project.handle import Project
from app.tasks.drift import commits_since_verified
from app.tasks.surroundings import surroundings_of

_MOST_COMMITS = 30


def briefing(project: Project, grant: Grant, fetch_error: str | None) -> ClaimedTask:
    """The claim with its task. The text is read by its blob, so it is the one that was checked."""
    row, state = grant.task, project.state
    snapshot, findings = state.committed, row.findings
    task = snapshot.format.read_task(row.path, snapshot.read(row.blob))
    touches = commits_since_verified(CheckContext(task, snapshot), snapshot)
    return ClaimedTask(
        **dict(Claim.of(grant.claim)),
        path=row.path,
        basename=row.basename,
        title=row.title,
        blob=row.blob,
        target=state.head.name,
        commit=state.head.commit,
        text=task.raw.decode(errors="replace"),
        notes=[_in_full(each) if grant.claim.is_for_draft else each["message"] for each in findings],
        commits=[
            CitedFileCommit(commit=commit.id, at=commit.moment, subject=commit.subject, paths=paths)
            for commit, paths in touches[:_MOST_COMMITS]
        ],
        more_commits=len(touches[_MOST_COMMITS:]),
        **surroundings_of(task.card, project.index.work_in(project.state)),
        failures=grant.failures,
        branch=grant.claim.branch,
        earlier_branch=grant.earlier_branch,
        fetch_error=fetch_error,
    )


def _in_full(finding: FindingJson) -> str:
    evidence = f" Evidence: {'; '.join(finding['evidence'])}." if finding["evidence"] else ""
    return f"Line {finding['line']}: {finding['message']}{evidence}"
