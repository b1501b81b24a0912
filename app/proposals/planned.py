"""For recipes that add or change several files: choosing new ids, and turning a format's plan into a draft."""

import math
from collections.abc import Callable, Collection, Sequence
from functools import partial

from app.errors import StaleError
from app.formats.commit_plan import CommitPlan
from app.git.branches import paths_in_worktrees, paths_on_recent_branches
from app.model.leases import why_under_way
from app.project.handle import Project
from app.proposals.recipe import Context, Draft, NewContent, NothingToProposeError, Recipe
from app.proposals.store import current_context
from app.snapshot.snapshot import Snapshot


class IdsInUse:
    """The ids on the target branch, on every other branch and in every worktree. A new file takes none of them."""

    def __init__(self, project: Project) -> None:
        head, repository, backlog = project.state.head, project.repository, project.format.backlog
        on_branches = partial(paths_on_recent_branches, repository, head.commit, head.settings.folders)
        on_disk = paths_in_worktrees(repository, head.settings.folders)
        self.snapshot = current_context(project).snapshot
        self.recent_paths = on_branches(backlog.active_branch_days) | on_disk
        """The format's own tool numbers on from these alone, and so do we."""
        self._all_paths = self.recent_paths | on_branches(math.inf)
        self.is_free = backlog.id_test(self.snapshot, self._all_paths.difference(self.snapshot.tree.files))

    def choose(self, new_id: Callable[[Collection[str]], str]) -> str:
        """The format's usual next id, or a later one if an old branch has that. `new_id` avoids the given paths."""
        usual = new_id(self.recent_paths)
        return usual if self.is_free(usual) else new_id(self._all_paths)


class NewIdRecipe(Recipe):
    """A recipe that gives out ids. They are looked for everywhere again on approval, and `renewed` chooses others."""

    @property
    def new_ids(self) -> Sequence[str]:
        raise NotImplementedError

    def refresh(self, project: Project) -> None:
        if self.new_ids:
            self.require_free(IdsInUse(project).is_free)

    def require_free(self, is_free: Callable[[str], bool]) -> None:
        if taken := next((each for each in self.new_ids if not is_free(each)), None):
            raise StaleError(f"The id {taken} has been taken since the preview.")


def draft_of(plan: CommitPlan, context: Context, kind: str, entity_id: str, path: str, *, leftover: str = "") -> Draft:
    """The plan as a draft, unless it changes a task that is under way.

    `leftover` is the path of a file whose status is out of date, and so is no sign that someone is at work.
    """
    snapshot = context.snapshot
    for card in filter(None, map(snapshot.catalog.cards.get, plan.files)):
        if not card.is_closed and card.path != leftover and (why := why_under_way(card, context.leases)):
            raise NothingToProposeError(why)
    files = [new_content(snapshot, *file) for file in plan.files.items()]
    return Draft(kind, entity_id, path, plan.subject, plan.outcome, files)


def new_content(snapshot: Snapshot, path: str, content: bytes | None) -> NewContent:
    blob = snapshot.blob(path)
    return NewContent(path, blob, snapshot.read(blob) if blob else None, content)
