"""What recipes share whose format plans several files: the ids to avoid, and the plan as a draft."""

from app.formats.commit_plan import CommitPlan
from app.git.other_branches import in_worktrees, on_recent_branches
from app.model.leases import why_under_way
from app.project.handle import Project
from app.proposals.recipe import Context, Draft, NewContent, NothingToProposeError
from app.snapshot.snapshot import Snapshot


def paths_elsewhere(project: Project) -> set[str]:
    """The files of other branches and of every worktree. A new file must not take their ids."""
    head, repository = project.state.head, project.repository
    folders, days = head.settings.folders, project.format.backlog.active_branch_days
    return on_recent_branches(repository, head.commit, folders, days) | in_worktrees(repository, folders)


def draft_of(plan: CommitPlan, context: Context, kind: str, entity_id: str, path: str, *, leftover: str = "") -> Draft:
    """`leftover` is the path of a file whose status is out of date, and so is no sign that someone is at work."""
    snapshot = context.snapshot
    for card in filter(None, map(snapshot.catalog.cards.get, plan.files)):
        if not card.is_closed and card.path != leftover and (why := why_under_way(card, context.leases)):
            raise NothingToProposeError(why)
    files = [new_content(snapshot, *file) for file in plan.files.items()]
    return Draft(kind, entity_id, path, plan.subject, plan.outcome, files)


def new_content(snapshot: Snapshot, path: str, content: bytes | None) -> NewContent:
    blob = snapshot.blob(path)
    return NewContent(path, blob, snapshot.read(blob) if blob else None, content)
