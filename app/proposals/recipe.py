"""What a proposal is made from. A recipe is stored, and run again on approval to see that it still holds."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pkgutil import resolve_name
from typing import Any, NamedTuple

from pydantic import BaseModel, ConfigDict

from app.checks.result import CheckResult, Reported
from app.db.decision_rows import ProposalRow
from app.db.delivery_rows import SubmissionRow
from app.eligibility.situation import Situation
from app.errors import RefusedError, StaleError
from app.markdown.diffs import unified
from app.model.leases import Lease
from app.project.handle import Project
from app.proposals.effects import Effect
from app.snapshot.branch import Branch, Head
from app.snapshot.snapshot import Snapshot

# The classes are named in text because the features that define them import this package.
RECIPES = {
    "Amend": "app.tasks.changes:Amend",
    "Capture": "app.tasks.backlog:Capture",
    "CaptureLooseEnd": "app.tasks.followups:CaptureLooseEnd",
    "Cleanup": "app.tasks.cleanup:Cleanup",
    "Close": "app.proposals.status:Close",
    "CloseAsDone": "app.triage.stuck.recoveries:CloseAsDone",
    "FileTasks": "app.tasks.filing:FileTasks",
    "Flag": "app.proposals.status:Flag",
    "Mend": "app.proposals.mend:Mend",
    "OpenPullRequest": "app.triage.stuck.recoveries:OpenPullRequest",
    "PushBranch": "app.triage.stuck.recoveries:PushBranch",
    "ReleaseLease": "app.triage.stuck.recoveries:ReleaseLease",
    "RemoveCopy": "app.triage.renumbering:RemoveCopy",
    "Renumber": "app.triage.renumbering:Renumber",
    "ReturnToReady": "app.triage.stuck.recoveries:ReturnToReady",
    "Rewrite": "app.proposals.mend:Rewrite",
    "Settle": "app.tasks.backlog:Settle",
    "Undo": "app.proposals.undo:Undo",
    "Verify": "app.tasks.followups:Verify",
}
"""By the tag under which each is stored. A class may move or be renamed; its tag and fields may not."""
_TAGS = {place: tag for tag, place in RECIPES.items()}


class NothingToProposeError(RefusedError):
    """The recipe changes nothing, or the task must not be changed now."""


@dataclass(frozen=True)
class Context:
    """All that a recipe may read."""

    branch: Branch
    head: Head
    snapshot: Snapshot
    leases: Sequence[Lease]
    rejected: Callable[[str], frozenset[str]]
    """By task id, the fingerprints of fixes that were turned down."""
    proposal: Callable[[str], ProposalRow]
    """An earlier proposal, by its id."""
    submission: Callable[[str], SubmissionRow | None]
    """By a proposal's id, what it put in a pull request."""
    times_done: Callable[[str], int]
    """How many proposals with this subject have been carried out."""
    situation: Callable[[], Situation]
    """What git says of the work on tasks, and what people have overruled. It is for outcomes, never for bytes."""
    checked: dict[tuple[str, bytes], CheckResult] = field(default_factory=dict)
    """By recipe and text, the checks already made, so that a page and its preview share one."""


class NewContent(NamedTuple):
    path: str
    old_blob: str | None
    before: bytes | None
    after: bytes | None


@dataclass(frozen=True)
class Draft:
    kind: str
    task_id: str
    path: str
    subject: str
    outcome: str
    files: Sequence[NewContent] = ()
    notes: Sequence[str] = ()
    """The commit message's body, or the steps of an action."""
    guards: Sequence[str] = ()
    """For an action, the ref ids that it expects."""
    perform: Callable[[], object] | None = None
    """For an action, which changes refs or a forge rather than files."""
    reported: Sequence[Reported] = ()
    trailers: dict[str, str] = field(default_factory=dict)
    afterwards: Callable[[], object] | None = None
    """An action that goes with the commit, once that has landed. The outcome must announce it."""
    effect: Effect | None = None
    """What `perform` or `afterwards` leaves behind, to be looked for if it fails or is cut short."""
    warning: str = ""
    """The part of the outcome that a caller must be told even if it asked for no preview."""

    @property
    def diff(self) -> bytes:
        return b"".join(unified(file.path, file.before, file.after) for file in self.files)

    def id_in(self, project_id: int, snapshot: Snapshot) -> str:
        """The proposal's id. It covers the last commit to each file, so that a fix after an undo is a new proposal."""
        last = [[change.commit.id for change in snapshot.history.touching(file.path)[-1:]] for file in self.files]
        files = [(file.path, file.old_blob, file.after) for file in self.files]
        facts = (project_id, self.subject, files, last, list(self.guards))
        return hashlib.sha256(repr(facts).encode()).hexdigest()[:20]


class Recipe(BaseModel):
    """A feature adds a kind of proposal by subclassing this, and gives it a tag in `RECIPES`."""

    model_config = ConfigDict(frozen=True)

    def derive(self, context: Context) -> Draft:
        raise NotImplementedError

    def refresh(self, project: Project) -> None:
        """On approval, before deriving again: fetch whatever it rests on that is kept elsewhere.

        Raises `StaleError` if that shows the proposal to be out of date.
        """

    def renewed(self, project: Project) -> "Recipe":
        """The recipe that replaces a posted proposal that has gone stale. It has to be approved afresh."""
        return self

    def tidy_up(self, project: Project) -> None:
        """After the proposal is carried out, refresh whatever the project knows that is now out of date."""

    def dump(self) -> dict[str, Any]:
        tag = _TAGS[f"{type(self).__module__}:{type(self).__qualname__}"]
        return {"recipe": tag, **self.model_dump(mode="json")}

    @staticmethod
    def load(stored: dict[str, Any]) -> "Recipe":
        if (tag := stored["recipe"]) not in RECIPES:
            raise StaleError(f"That proposal is of the kind `{tag}`, which this version of taskmend does not know.")
        recipe_class: type[Recipe] = resolve_name(RECIPES[tag])
        return recipe_class.model_validate(stored)
