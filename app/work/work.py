"""What git says of the work on any task, in one state of a repository."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from copy import copy
from functools import cached_property
from typing import TypeVar

from app.git.branches import BranchCommit, branches_by_task, is_work_branch, tasks_of_ref
from app.git.leases import leases_in
from app.git.repository import Repository
from app.model.history import Commit
from app.model.leases import Lease, leases_on
from app.model.task import TaskCard
from app.snapshot.repo_state import OtherCheckout, RepoState
from app.snapshot.snapshot import Snapshot
from app.work.branch_work import BranchWork, read_work
from app.work.commit_messages import reverted_by
from app.work.elsewhere import Elsewhere, ElsewhereFinder
from app.work.landed import Landing, LandingFinder
from app.work.mentions import Mentions, tasks_named_by
from app.work.task_past import TaskPasts, task_name_at
from app.work.unmerged import Unmerged
from app.work.work_files import WorkFiles

LANDED, ELSEWHERE, PARENT = "landed", "elsewhere", "parent"

Dismissed = Mapping[tuple[str, str], frozenset[str]]
"""By a task's identity and a cause, the marks of evidence that does not count. A mark is a commit's id or the like."""

_Evidence = TypeVar("_Evidence")


class Work:
    """What git says of the work on every task.

    Each kind of evidence is read for all tasks at once, on first use, so asking about one task is a lookup. It checks
    no task and reads no clock. Whatever it reads must be part of `RepoState.digest`, and of `affected_since`, or the
    stored blockers would not follow it.
    """

    def __init__(
        self,
        repository: Repository,
        snapshot: Snapshot,
        refs: Mapping[str, str],
        checkouts: Sequence[OtherCheckout] = (),
        earlier: "Work | None" = None,
    ) -> None:
        """With `earlier`, only what is new is read, and only the tasks that it affects are judged again."""
        self.repository = repository
        self.snapshot = snapshot
        self.refs = refs
        self.leases = leases_in(repository, snapshot.format.leases, refs)
        self.files = WorkFiles(snapshot)
        self._checkouts = checkouts
        self._workflow = snapshot.format.workflow
        if earlier and not _goes_on(earlier.snapshot, snapshot):
            earlier = None
        self.pasts: TaskPasts = TaskPasts(snapshot, earlier.pasts if earlier else None)
        self._work_branches = {ref: tip for ref, tip in refs.items() if is_work_branch(ref)}
        tips = (*self._work_branches.values(), *(each.detached_at for each in checkouts if each.detached_at))
        self.unmerged: Unmerged = Unmerged(repository, snapshot, tips, earlier.unmerged if earlier else None)
        self._last_mentions: Mentions | None = earlier._last_mentions if earlier else None
        self._landings: dict[TaskCard, list[Landing]] = {}
        self._was_narrowed = False
        if earlier and (affected := self.affected_since(earlier)) is not None:
            self._carry_over(earlier, affected)

    @classmethod
    def of(cls, state: RepoState, earlier: "Work | None" = None) -> "Work":
        return cls(state.branch.repository, state.committed, state.refs, state.other_checkouts, earlier)

    def about(self, card: TaskCard) -> "Work":
        """For questions about this task alone. The first such caller is spared the reading for all the others."""
        if self._was_narrowed:
            return self
        self._was_narrowed = True
        narrow = copy(self)
        narrow._unfinished, narrow._landings = [each for each in self._unfinished if each.path == card.path], {}
        return narrow

    def affected_since(self, earlier: "Work") -> set[str] | None:
        """The paths of the tasks whose file, relatives, leases or evidence may have changed. None if any may have."""
        old, new = earlier.snapshot, self.snapshot
        added = new.history.since(old.history)
        is_known = vars(earlier).keys() >= {"elsewhere", "_branch_work"}
        if added is None or not is_known or any(map(reverted_by, added)) or not self.files.agrees_with(earlier.files):
            return None
        paths = new.paths_changed_since(old, added)
        tips = earlier.unmerged.tips_met_by({commit.id for commit in added}, paths)
        tips |= {tip for _, tip in self._work_branches.items() ^ earlier._work_branches.items()}
        names = {*self._names_on(tips), *earlier._names_on(tips)}
        names.update(lease.task for lease in set(self.leases).symmetric_difference(earlier.leases))
        names.update(*(tasks_named_by(commit, self._workflow) for commit in added))
        if (swapped := old.catalog.differences(new.catalog)).cards:  # A name may now mean another task.
            links = ((card, name) for card in new.catalog.cards.values() for name in (card.parent, *card.depends_on))
            paths |= {card.path for card, name in links if name and swapped.named(name)}
        related = {card.path for each in (old, new) for card in each.catalog.relatives_of(paths)}
        named = (card for card in self._unfinished if names & {card.basename, *self._workflow.names_of(card)})
        return {*paths, *related, *(card.path for card in (named if names else ()))}

    def _names_on(self, tips: set[str]) -> Iterator[str]:
        """The names of the tasks that these tips, or any other worktree, may hold work on."""
        tips = tips | {each.detached_at for each in self._checkouts if each.detached_at}
        commits = [each for tip in tips for each in self.unmerged.by_tip.get(tip, ())]
        refs = [ref for ref, tip in self._work_branches.items() if tip in tips]
        for ref in (*refs, *(each.branch for each in self._checkouts if each.branch)):
            yield from tasks_of_ref(self._workflow, ref)
        for each in commits:
            yield from tasks_named_by(each.commit, self._workflow)
        for paths in (*(each.paths for each in commits), *(each.task_files for each in self._checkouts)):
            yield from (task_name_at(path, self.snapshot.format) for path in paths)

    def _carry_over(self, earlier: "Work", affected: set[str]) -> None:
        def kept(by_path: Mapping[str, _Evidence]) -> dict[str, _Evidence]:
            return {path: each for path, each in by_path.items() if path not in affected}

        cards = self.snapshot.catalog.cards
        again = [cards[path] for path in sorted(affected) if path in cards and not cards[path].is_closed]
        self.pasts.keep(earlier.pasts, affected)
        self._landings = {
            card: landings
            for card, landings in earlier._landings.copy().items()
            if card.path not in affected and card == cards.get(card.path)
        }
        self._branch_work = kept(earlier._branch_work) | self._read_branches(again)
        self.elsewhere = kept(earlier.elsewhere) | (self._find_elsewhere(again) if again else {})

    def leases_on(self, card: TaskCard) -> list[Lease]:
        """The leases on a task, including expired ones."""
        names = sorted({card.basename, *self._workflow.names_of(card)}) if self.leases else ()
        return leases_on(card, (lease for name in names for lease in self._leases.get(name, ())))

    def branches_of(self, card: TaskCard) -> dict[str, str]:
        """The tips, by ref, of the local and remote branches that are named for the task."""
        return {ref: tip for name in self._workflow.names_of(card) for ref, tip in self._branches.get(name, {}).items()}

    def commits_naming(self, card: TaskCard) -> list[Commit]:
        """The target branch's commits whose message names the task, oldest first. Our own are left out."""
        return [commit for name in self._workflow.names_of(card) for commit in self._mentions.naming(name)]

    def unmerged_commits_about(self, card: TaskCard) -> list[BranchCommit]:
        """The commits of other branches that name the task or change its file."""
        keys = (card.path, *self._workflow.names_of(card))
        return list({each.commit.id: each for key in keys for each in self._unmerged_by_task.get(key, ())}.values())

    def landed(self, card: TaskCard) -> list[Landing]:
        """The commits for which an unfinished task looks done, newest first. It does not while a subtask is open."""
        catalog, naming, branch = self.snapshot.catalog, self.commits_naming(card), self._branch_work.get(card.path)
        may_be_done = (naming or branch) and card.path in catalog.cards and not card.is_closed
        if not may_be_done or not all(each.is_closed for each in catalog.subtasks(card.path)):
            return []
        if card not in self._landings:
            self._landings[card] = self._landing_finder.landings_of(card, naming, branch)
        return self._landings[card]

    @cached_property
    def elsewhere(self) -> dict[str, list[Elsewhere]]:
        """By path, where unfinished tasks have been started or finished, since they last landed or were sent back."""
        return self._find_elsewhere(self._unfinished)

    def _find_elsewhere(self, cards: Sequence[TaskCard]) -> dict[str, list[Elsewhere]]:
        finder = ElsewhereFinder(self.repository, self.snapshot, self.unmerged, self.pasts, self.files, cards)
        found = {}
        for path, places in finder.find(self._work_branches, self._checkouts).items():
            landed, sent_back = self.landed(self.snapshot.catalog.cards[path]), self.pasts.of(path).sent_back
            # A branch that was squashed stays behind, with commits that the target branch seems to lack.
            since = max(landed[0].commit.timestamp + 1 if landed else 0, sent_back.timestamp if sent_back else 0)
            if recent := [each for each in places if max(each.signs.values()) >= since]:
                found[path] = recent
        return found

    def is_dismissed(self, card: TaskCard, cause: str, marks: Collection[str], dismissed: Dismissed) -> bool:
        """Whether all of this evidence has been overruled. One new mark makes it count again."""
        if not marks or not dismissed:
            return False
        names = self.pasts.of(card.path).life.names
        return not set(marks).difference(*(dismissed.get((name, cause), ()) for name in names))

    @cached_property
    def _mentions(self) -> Mentions:
        self._last_mentions = Mentions(self.repository, self.snapshot, self._last_mentions)
        return self._last_mentions

    @cached_property
    def _landing_finder(self) -> LandingFinder:
        return LandingFinder(self.repository, self.snapshot, self._mentions, self.pasts, self.files)

    @cached_property
    def _branch_work(self) -> dict[str, BranchWork]:
        return self._read_branches(self._unfinished)

    def _read_branches(self, cards: Sequence[TaskCard]) -> dict[str, BranchWork]:
        refs = {card.path: self.branches_of(card) for card in cards} if self._branches else {}
        return read_work(self.unmerged, self.snapshot.history, refs)

    @cached_property
    def _unfinished(self) -> list[TaskCard]:
        return [card for card in self.snapshot.catalog.cards.values() if not card.is_closed]

    @cached_property
    def _unmerged_by_task(self) -> dict[str, list[BranchCommit]]:
        found = defaultdict(list)
        for each in self.unmerged.commits.values():
            for key in (*self._workflow.tasks_in_message(each.commit.message), *each.paths):
                found[key].append(each)
        return found

    @cached_property
    def _leases(self) -> dict[str, list[Lease]]:
        found = defaultdict(list)
        for lease in self.leases:
            found[lease.task].append(lease)
        return found

    @cached_property
    def _branches(self) -> dict[str, dict[str, str]]:
        return branches_by_task(self._workflow, self.refs)


def _goes_on(earlier: Snapshot, later: Snapshot) -> bool:
    """Whether what was read for one still holds for the other."""
    return earlier.format == later.format and later.history.since(earlier.history) is not None
