"""What the `auto_define` policy allows, as far as git can tell. It needs no database, so `check` asks it too."""

from collections.abc import Iterable

from app import trailers
from app.checks.report import FindingJson
from app.checks.rules import reused_path
from app.model.history import Commit, History
from app.snapshot.snapshot import Snapshot


def committed_fixes(history: History) -> list[tuple[Commit, bool]]:
    """Each commit of safe fixes, and whether it was undone. They are read from git, so a fresh clone agrees."""
    ours = [commit for commit in history.commits if trailers.PROPOSAL in commit.message]
    undone = {commit.trailer(trailers.UNDOES) for commit in ours}
    return [
        (each, each.trailer(trailers.PROPOSAL) in undone)
        for each in ours
        if each.trailer(trailers.KIND) == trailers.FIX
    ]


def confirmed_fixes(history: History) -> int:
    standing = (commit for commit, is_undone in committed_fixes(history) if not is_undone)
    return sum(commit.trailer(trailers.APPROVER) not in (None, trailers.NOBODY) for commit in standing)


def project_obstacle(snapshot: Snapshot, squashed: int = 0) -> str | None:
    """Why nothing at all is committed unattended at present. `squashed` counts approvals that lost their trailers."""
    settings, policy = snapshot.settings, snapshot.settings.auto_define
    if settings.mistakes:
        return f"Unattended fixing is off until the settings are corrected. {' '.join(settings.mistakes)}"
    if not policy.enable:
        return "Unattended fixing is off: `auto_define.enable` is not set."
    if policy.preview_only:
        return "Unattended fixing only previews: `auto_define.preview_only` is set."
    if (confirmed := confirmed_fixes(snapshot.history) + squashed) < policy.confirm_first:
        return f"Unattended fixing starts once a person has approved {policy.confirm_first} fixes ({confirmed} so far)."
    return None


def finding_obstacle(remaining: Iterable[FindingJson]) -> str | None:
    """Why no policy would let the task be fixed unattended, given the findings that its safe fixes leave."""
    for finding in remaining:
        if finding["blocking"] or finding["class"] == reused_path.NAME:
            return f"A person must decide: {finding['message']}"
    return None


def task_obstacle(snapshot: Snapshot, path: str, classes: Iterable[str], squashed: int = 0) -> str | None:
    """Why the policy does not let these classes be fixed in the task. `squashed` counts fixes that git cannot tell."""
    policy = snapshot.settings.auto_define
    if unlisted := [name for name in classes if name not in policy.classes]:
        return f"`auto_define.classes` does not list {', '.join(unlisted)}."
    commits = (change.commit for change in snapshot.versions(path))
    attempts = squashed + sum(commit.trailer(trailers.APPROVER) == trailers.NOBODY for commit in commits)
    if attempts >= policy.max_attempts:
        return f"It has had the unattended fixes that `auto_define.max_attempts` allows ({policy.max_attempts})."
    return None


def foreseen_obstacle(snapshot: Snapshot, path: str, classes: Iterable[str]) -> str | None:
    """What `fix --auto` would say of a task with no `finding_obstacle`. Nothing, if the policy is off."""
    if not snapshot.settings.auto_define.enable:
        return None
    return task_obstacle(snapshot, path, classes) or project_obstacle(snapshot)
