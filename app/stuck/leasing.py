"""What recoveries do about a task's leases, and what they tell the operator of them."""

from collections.abc import Sequence
from datetime import UTC, datetime

from app.git.lease_refs import COPY_REFSPEC, archive_name, named_authority, release
from app.git.leases import Lease
from app.git.remote import RemoteError
from app.index.project import Project
from app.model.task import TaskCard
from app.proposals.effects import LeasesReleased
from app.settings import Settings
from app.stuck.facts import UnderWay


def ask_authority(project: Project) -> None:
    """Another clone may have taken or renewed a lease since this one last looked."""
    head = project.branch.head()
    authority = project.branch.lease_authority(head.settings)
    if head.remote or authority is None:  # Every approval fetches a followed remote, with the leases.
        return
    try:
        authority.mirror(COPY_REFSPEC)
    except RemoteError:
        # A project with no sign of using leases can recover its tasks offline.
        if project.state.leases or named_authority(head.settings.lease_authority):
            raise


class Releases:
    """Moving leases to the archive, at their authority and here."""

    def __init__(self, project: Project, settings: Settings, leases: Sequence[Lease]) -> None:
        self._repository = project.repository
        self._authority = project.branch.lease_authority(settings)
        self._where = f"on {self._authority.name} and here" if self._authority else "here"
        self._archives = {lease: archive_name(self._repository, lease.ref, lease.commit) for lease in leases}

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
        for lease in self._archives:
            release(self._repository, self._authority, lease.ref, lease.commit)


def pull_request_text(card: TaskCard, lease: Lease | None) -> str:
    text = f"The work of task {card.id}, described in {card.path}."
    return f"{text}\n\n{footer}" if lease and (footer := lease.footer(card)) else text


def left_after_opening(task: UnderWay) -> str:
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
    """For a lease with a heartbeat, which nobody else may take."""
    host = f" on `{lease.host}`" if lease.host else ""
    return (
        f"A run{host} holds its lease, in phase `{lease.phase}`, and taskmend takes no task from a run that is alive. "
        f"Stop that run. The lease then expires at {lease.expires_at:%Y-%m-%d %H:%M} UTC, which frees the task."
    )
