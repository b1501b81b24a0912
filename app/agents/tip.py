"""Making sure that the index describes the branch's tip, without the cost of a sync when it does."""

from collections.abc import Sequence

from sqlalchemy import select

from app.agents.batching import Batcher
from app.db.index_rows import ProjectRow
from app.git.leases import read_leases
from app.git.remote import RemoteError
from app.project.handle import Project


def catch_up_with_tip(project: Project, *, fetch: bool = True) -> str | None:
    """Index the branch's tip. If the remote could not be fetched, this gives why, and the last fetch is used.

    The watcher is a moment behind, and an agent acts in that moment: it commits, and asks for its next task.
    """
    failure = project.shared(_fetcher)(None) if fetch and project.state.head.remote else None
    if not _is_current(project):
        project.sync()
    return failure


def _fetcher(project: Project) -> Batcher[None, str | None]:
    """All who wait share one fetch, so that a stalled remote delays each of them by two time-outs at most."""

    def fetch(waiting: Sequence[None]) -> Sequence[str | None]:
        try:
            project.fetch()
        except RemoteError as error:
            return [f"The fetch failed, so the tasks are as of the last one. {error}"] * len(waiting)
        return waiting

    return Batcher(fetch)


def _is_current(project: Project) -> bool:
    state, repository = project.state, project.repository
    return (
        project.problem is None
        and project.database.scalar(select(ProjectRow.state).filter_by(id=project.id)) == state.digest
        and repository.resolve(state.head.ref) == state.head.commit
        and read_leases(repository, project.format.leases) == state.leases
    )
