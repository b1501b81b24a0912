"""Making sure that the index describes the branch's tip, without the cost of a sync when it does."""

from contextlib import suppress

from sqlalchemy import select

from app.db.index_rows import ProjectRow
from app.git.leases import read_leases
from app.git.remote import RemoteError
from app.project.handle import Project


def catch_up_with_tip(project: Project) -> None:
    """The watcher is a moment behind, and an agent acts in that moment: it commits, and asks for its next task."""
    if project.state.head.remote:
        with suppress(RemoteError):  # Agents go on from the last fetch. Pages show the failure.
            project.fetch()
    if not _is_current(project):
        project.sync()


def _is_current(project: Project) -> bool:
    state, repository = project.state, project.repository
    return (
        project.problem is None
        and project.database.scalar(select(ProjectRow.state).filter_by(id=project.id)) == state.digest
        and repository.resolve(state.head.ref) == state.head.commit
        and read_leases(repository, project.format.leases) == state.leases
    )
