"""What recoveries do about a task's leases, and what they tell the operator of them."""

from collections.abc import Sequence
from datetime import UTC, datetime

from app.errors import StaleError
from app.git.leases import LeaseRefs, named_authority
from app.git.remote import RemoteError
from app.model.leases import Lease
from app.model.task import TaskCard
from app.project.handle import Project
from app.proposals.effects import LeasesReleased
from app.settings import Settings
from app.snapshot.branch import Branch
from app.work.task_facts import TaskFacts


def ask_authority(project: Project) -> None:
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


class Releases:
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
    """What a pull request that the run did not open itself leaves undone."""
    lease = task.lease
    if lease is None or lease.is_in_review:
        return ""
    risk = "" if lease.is_live(datetime.now(UTC)) else " It has expired, so another run may take the task over."
    return (
        f"Its lease stays in phase `{lease.phase}`, since only a run hands a lease over to review.{risk} "
        "Once the pull request is merged, close the task and release the lease."
    )


def how_to_end(lease: Lease) -> str:
    """Advice on ending a lease that has a heartbeat, which nobody else may take."""
    host = f" on `{lease.host}`" if lease.host else ""
    return (
        f"A run{host} holds its lease, in phase `{lease.phase}`, and taskmend takes no task from a run that is alive. "
        f"Stop that run. The lease then expires at {lease.expires_at:%Y-%m-%d %H:%M} UTC, which frees the task."
    )
