"""Making sure that the index describes the branch's tip, without the cost of a sync when it does."""

from collections.abc import Sequence

from app.agents.batching import Batcher
from app.db.index_rows import ProjectRow
from app.git.remote import RemoteError
from app.index.dismissed import digest_of, read_dismissed
from app.project.handle import Project
from app.snapshot.repo_state import other_checkouts, task_refs


def catch_up_with_tip(project: Project, *, fetch: bool = True) -> str | None:
    """Index the branch's tip. If the remote could not be fetched, this gives why, and the last fetch is used.

    The watcher is a moment behind, and an agent acts in that moment: it commits, and asks for its next task.
    """
    failure = project.shared(_fetcher)(None) if fetch and project.state.head.remote else None
    if not _is_current(project):
        project.sync()
    return failure


def _fetcher(project: Project) -> Batcher[None, str | None]:
    """One fetch for all who wait, so that a stalled remote delays each of them by two time-outs at most."""

    def fetch(waiting: Sequence[None]) -> Sequence[str | None]:
        try:
            project.fetch()
        except RemoteError as error:
            return [f"The fetch failed, so the tasks are as of the last one. {error}"] * len(waiting)
        return waiting

    return Batcher(fetch)


def _is_current(project: Project) -> bool:
    state, repository = project.state, project.repository
    if project.problem or repository.resolve(state.head.ref) != state.head.commit:
        return False
    if (
        task_refs(repository, project.format) != state.refs
        or other_checkouts(repository, state.head) != state.other_checkouts
    ):
        return False
    with project.database.reading() as session:
        indexed = session.get_one(ProjectRow, project.id)
        if indexed.state != state.digest:
            return False
        return indexed.dismissed == digest_of(read_dismissed(session, project.id, project.index.work_in(state)))
