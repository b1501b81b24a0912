"""What the database remembers of a snapshot, so that a restart need not read it all from git again."""

import sys
from collections.abc import Sequence
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.db.bulk import batches, insert_all
from app.db.database import Database
from app.db.index_rows import CommitRow, ProjectRow, TaskRow
from app.index.catalog import CardCache
from app.index.repo_state import checks_version
from app.model.history import Change, Commit, History
from app.model.stage import Stage
from app.model.task import TaskCard
from app.settings import Settings


def remember(session: Session, project_id: int, history: History, added: Sequence[Commit] | None) -> None:
    """`added` are the commits since the last index, if known. A shallow history is no use later, as it may deepen."""
    if not history.is_complete:
        return
    stored = select(CommitRow.id).filter_by(project_id=project_id)
    for commits in batches(history.commits if added is None else added):
        known = set(session.scalars(stored.where(CommitRow.id.in_([commit.id for commit in commits]))))
        rows = ({"id": each.id, "facts": _facts(each, history)} for each in commits if each.id not in known)
        insert_all(session, CommitRow, [{**row, "project_id": project_id} for row in rows])


def recall(database: Database, project_id: int, settings: Settings, cards: CardCache) -> History | None:
    """Fills `cards`, and gives the history as it was last indexed. Another version's rows are not trusted."""
    with database.reading() as session:
        project = session.get_one(ProjectRow, project_id)
        if project.checks_version != checks_version(settings):
            return None
        tasks = select(TaskRow.path, TaskRow.blob, TaskRow.card).filter_by(project_id=project_id)
        for path, blob, card in session.execute(tasks):
            fields: list[Any] = [tuple(value) if isinstance(value, list) else value for value in card]
            stored = TaskCard(*fields)
            cards[path, blob] = stored._replace(stage=Stage(stored.stage))
        commits = select(CommitRow.id, CommitRow.facts).filter_by(project_id=project_id)
        log = {id_: _entry(id_, *facts) for id_, facts in session.execute(commits.execution_options(yield_per=500))}
    is_whole = all(parent in log for commit, _ in log.values() for parent in commit.parents)
    return History(project.commit, log, is_complete=True) if project.commit in log and is_whole else None


def _facts(commit: Commit, history: History) -> list[Any]:
    changes = [(each.old, each.new, each.old_blob, each.new_blob, each.likeness) for each in history.changes_in(commit)]
    return [commit.parents, commit.timestamp, commit.author, commit.message, changes]


def _entry(
    commit_id: str, parents: list[str], timestamp: int, author: str, message: str, changes: list[list[Any]]
) -> tuple[Commit, tuple[Change, ...]]:
    commit, shared = Commit(commit_id, tuple(parents), timestamp, author, message), sys.intern
    return commit, tuple(
        Change(commit, old and shared(old), new and shared(new), shared(old_blob), shared(new_blob), likeness)
        for old, new, old_blob, new_blob, likeness in changes
    )
