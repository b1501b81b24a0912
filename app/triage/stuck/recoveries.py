"""The ways out, each a proposal. None forces over work, deletes a branch or worktree, or takes a running lease."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime

from app.db.decision_rows import TASKMEND
from app.errors import StaleError
from app.forges.choice import forge_of
from app.git.branches import missing_from_remotes
from app.git.leases import LeaseRefs, named_authority
from app.git.remote import Remote, RemoteError
from app.model.leases import Lease, leases_on
from app.model.task import Task, TaskCard
from app.project.handle import Project
from app.proposals.effects import BranchPushed, LeasesReleased, PullRequestOpened
from app.proposals.recipe import Context, Draft, NothingToProposeError, Recipe
from app.proposals.status import Close, edited
from app.proposals.task_recipe import TaskChange, TaskRecipe
from app.settings import Settings
from app.snapshot.branch import Branch
from app.snapshot.repo_state import task_refs
from app.text import inert
from app.triage import dismissals
from app.triage.stuck.surveyor import Surveyor
from app.work.branch_work import BranchWork
from app.work.facts import gather
from app.work.task_facts import TaskFacts
from app.work.work import Work


def short_status(status: str) -> str:
    """A status without the family that some formats put before a slash."""
    return status.rpartition("/")[2]


def _facts_of(context: Context, path: str) -> TaskFacts:
    repository, card = context.branch.repository, context.snapshot.catalog.cards.get(path)
    if card is None or card.is_closed:
        raise StaleError("That task is closed or gone.")
    work = Work(repository, context.snapshot, task_refs(repository, context.snapshot.format))
    return gather(work.about(card), only=path).under_way[0]


def _ref_ids(task: TaskFacts) -> list[str]:
    refs = {**(task.work.refs if task.work else {}), **{lease.ref: lease.commit for lease in task.leases}}
    return [f"{ref} {commit}" for ref, commit in sorted(refs.items())]


def _with_commits(task: TaskFacts) -> BranchWork:
    if not task.work or not task.work.commits:
        raise NothingToProposeError(f"{task.card.id} has no branch with commits of its own.")
    return task.work


def _remote(context: Context) -> Remote:
    remote = context.branch.remote(context.head.settings)
    if not remote.address():
        raise NothingToProposeError(f"The repository has no remote named {remote.name}.")
    return remote


def _repeatable(context: Context, action: Draft) -> Draft:
    """Give an action a new proposal id each time it is done. It may be needed again, as when its branch is deleted."""
    times = context.times_done(action.subject)
    return replace(action, guards=[*action.guards, f"done {times} times"]) if times else action


def _sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))


def _require_no_run(leases: Sequence[Lease], *, may_be_paused: bool) -> None:
    now = datetime.now(UTC)
    for lease in leases:
        if lease.has_heartbeat(now) or (lease.is_paused and not may_be_paused):
            raise NothingToProposeError(f"The lease on {lease.task} is alive, in phase {lease.phase}.")


def _dismiss_evidence(project: Project, card: TaskCard | None) -> None:
    """Overrule a returned task's earlier work, so that it starts afresh, unless the return still awaits its merge."""
    if card and not card.is_in_progress:
        with project.database.writing() as session:
            is_overruled = dismissals.dismiss(session, project, card, TASKMEND)
        if is_overruled:
            project.sync()


class PushBranch(Recipe):
    path: str

    def derive(self, context: Context) -> Draft:
        task, remote = _facts_of(context, self.path), _remote(context)
        work = _with_commits(task)
        if work.is_pushed:
            raise NothingToProposeError(f"`{work.name}` is pushed already.")
        theirs = work.refs.get(remote.ref(work.name))
        if theirs and not remote.repository.is_ancestor(theirs, work.tip):
            raise NothingToProposeError(
                f"{remote.name} has other commits on `{work.name}`, and a push is never forced."
            )
        commits = missing_from_remotes(remote.repository, work.tip)
        draft = Draft(
            "push",
            task.card.id,
            self.path,
            f"Push {work.name} to {remote.name}",
            f"{remote.name} gets the branch, ready for a pull request.",
            notes=[f"Publish {commit}" for commit in reversed(commits)],
            guards=[work.tip, theirs or "", remote.address(), *commits],
            perform=lambda: remote.push(f"{work.tip}:refs/heads/{work.name}"),
            effect=BranchPushed(branch=work.name, commit=work.tip),
        )
        return _repeatable(context, draft)


class OpenPullRequest(Recipe):
    path: str
    with_footer: bool = False
    """Whether the text names the task's lease. Older proposals were previewed without that, and keep their text."""

    def derive(self, context: Context) -> Draft:
        task, base, settings = _facts_of(context, self.path), context.head.name, context.head.settings
        work, forge = _with_commits(task), forge_of(context.branch, settings)
        if forge.why_unasked or not (site := forge.site):
            raise NothingToProposeError(f"No forge can be asked to open it. {forge.why_unasked}")
        if not work.is_pushed:
            raise NothingToProposeError(f"Push `{work.name}` first.")
        plain = pull_request_text(task.card, None, settings)
        body = pull_request_text(task.card, task.lease, settings) if self.with_footer else plain

        draft = Draft(
            "pull-request",
            task.card.id,
            self.path,
            f"Open a pull request for {work.name}",
            _sentences(
                f"{forge.name} gets a pull request, opened as the account that taskmend uses there.",
                left_after_opening(task),
            ),
            notes=[f"Repository: {site.url}", f"From {work.name} into {base}", f"Title: {task.title}", f"Text: {body}"],
            guards=[work.tip, site.url, base, task.title, *([body] if body != plain else [])],
            perform=lambda: forge.open(base, work.name, inert(task.title), body),
            effect=PullRequestOpened(branch=work.name),
        )
        return _repeatable(context, draft)

    def tidy_up(self, project: Project) -> None:
        Surveyor(project).forget_forge()


class CloseAsDone(Close):
    warning: str = ""
    """Why a person should think twice. There is none if the work is known to be merged."""

    def refresh(self, project: Project) -> None:
        """Fetch the leases, unless the work is merged and no lease on the task could have been renewed."""
        card = project.state.committed.catalog.cards.get(self.path)
        if self.warning or (card and not all(lease.is_paused for lease in leases_on(card, project.state.leases))):
            _fetch_leases(project)

    def objection(self, task: Task, context: Context) -> str | None:
        if any(lease.has_heartbeat(datetime.now(UTC)) for lease in leases_on(task.card, context.leases)):
            return f"A run still holds the lease on {task.id}."
        return f"{task.id} is closed." if task.is_closed else None

    def derive(self, context: Context) -> Draft:
        draft = super().derive(context)
        guards = _ref_ids(_facts_of(context, self.path))
        return replace(draft, guards=guards, outcome=_sentences(self.warning, draft.outcome))


class ReturnToReady(TaskRecipe):
    releases: bool = False
    """Whether the task's leases go too. While one is left, the task is still under way."""
    warning: str = ""

    def refresh(self, project: Project) -> None:
        _fetch_leases(project)

    def objection(self, task: Task, context: Context) -> str | None:
        return None if task.is_in_progress else f"{task.id} does not say that it is in progress."

    def change(self, task: Task, context: Context) -> TaskChange:
        _require_no_run(leases_on(task.card, context.leases), may_be_paused=self.releases and bool(self.warning))
        result = edited(task, context, lambda edits: edits.return_to_ready(task))
        notes = ["Work on it stopped before it was done. Any branch and worktree are left as they are."]
        ready = short_status(context.snapshot.format.vocabulary.ready)
        return TaskChange("recovery", f"chore(tasks): return {task.basename} to {ready}", result, notes)

    def derive(self, context: Context) -> Draft:
        draft, task = super().derive(context), _facts_of(context, self.path)
        draft = replace(draft, guards=_ref_ids(task), outcome=_sentences(self.warning, draft.outcome))
        if not (self.releases and task.leases):
            return draft
        releases = _Releases(context.branch, context.head.settings, task.leases)

        return replace(
            draft,
            outcome=_sentences(draft.outcome, releases.summary),
            guards=[*draft.guards, *releases.guards],
            afterwards=releases.perform,
            effect=releases.effect,
        )

    def tidy_up(self, project: Project) -> None:
        project.sync()  # The commit was indexed as it landed, with any leases still there.
        _dismiss_evidence(project, project.state.committed.catalog.cards.get(self.path))


class ReleaseLease(Recipe):
    ref: str
    others: tuple[str, ...] = ()
    """More leases on the same task."""
    warning: str = ""
    """What the release puts at risk. Without a warning, a paused lease on an open task is not released."""

    def refresh(self, project: Project) -> None:
        _fetch_leases(project)

    def derive(self, context: Context) -> Draft:
        by_ref, refs = {lease.ref: lease for lease in context.leases}, (self.ref, *self.others)
        if not by_ref.keys() >= set(refs):
            raise StaleError("That lease is gone.")
        leases = [by_ref[ref] for ref in refs]
        card = next(iter(context.snapshot.catalog.named(leases[0].task)), None)
        _require_no_run(leases, may_be_paused=card is None or card.is_closed or bool(self.warning))
        releases = _Releases(context.branch, context.head.settings, leases)
        unknown = f"{context.head.name} has no such task, but another branch may." if card is None else ""
        draft = Draft(
            "release",
            leases[0].task,
            card.path if card else "",
            f"Archive and release the lease {leases[0].name}",
            _sentences(self.warning, unknown, "The lease is kept in the archive, and no longer claims the task."),
            notes=releases.steps,
            guards=releases.guards,
            perform=releases.perform,
            effect=releases.effect,
        )
        return _repeatable(context, draft)

    def tidy_up(self, project: Project) -> None:
        if self.warning:
            project.sync()
            named = project.state.committed.catalog.named(self.ref.rpartition("/")[2])
            _dismiss_evidence(project, next(iter(named), None))


def _fetch_leases(project: Project) -> None:
    """Fetch the leases, as another clone may have taken or renewed one since this one last looked."""
    head = project.branch.head()
    scheme = head.settings.format.leases
    if head.remote or scheme is None:  # Every approval fetches a followed remote, with the leases.
        return
    try:
        project.branch.fetch_leases(head.settings)
    except RemoteError:
        # A project with no sign of using leases can recover its tasks offline.
        if project.state.leases or named_authority(scheme, head.settings.lease_authority):
            raise


class _Releases:
    """Moving leases to the archive, at their authority and here."""

    def __init__(self, branch: Branch, settings: Settings, leases: Sequence[Lease]) -> None:
        if settings.format.leases is None:
            raise StaleError("The project no longer has leases.")
        refs, authority = LeaseRefs(branch.repository, settings.format.leases), branch.lease_authority(settings)
        self._branch = branch
        self._where = f"on {authority.name} and here" if authority else "here"
        self._archives = {lease: refs.archive_name(lease.ref, lease.commit) for lease in leases}

    @property
    def summary(self) -> str:
        names = " and ".join(f"`{lease.name}`" for lease in self._archives)
        return f"This also archives and releases the lease {names}, {self._where}."

    @property
    def steps(self) -> list[str]:
        return [
            step
            for lease, archive in self._archives.items()
            for step in (
                f"Point {archive} at {lease.commit[:10]}, {self._where}, or a ref beside it if that is taken.",
                f"Delete {lease.ref} {self._where}, if it has not moved.",
            )
        ]

    @property
    def guards(self) -> list[str]:
        return [each for lease, archive in self._archives.items() for each in (lease.ref, lease.commit, archive)]

    @property
    def effect(self) -> LeasesReleased:
        return LeasesReleased(commits={lease.ref: lease.commit for lease in self._archives})

    def perform(self) -> None:
        self.effect.perform(self._branch)


def pull_request_text(card: TaskCard, lease: Lease | None, settings: Settings) -> str:
    scheme = settings.format.leases
    text = f"The work of task {card.id}, described in {card.path}."
    return f"{text}\n\n{footer}" if lease and scheme and (footer := scheme.footer(lease, card)) else text


def left_after_opening(task: TaskFacts) -> str:
    """Advice on the task's lease, which stays as it is when a person opens the pull request in place of the run."""
    lease = task.lease
    if lease is None or lease.is_in_review:
        return ""
    risk = "" if lease.is_live(datetime.now(UTC)) else " It has expired, so another run may take the task over."
    return (
        f"Its lease stays in phase `{lease.phase}`, since only a run hands a lease over to review.{risk} "
        "Once the pull request is merged, close the task and release the lease."
    )
