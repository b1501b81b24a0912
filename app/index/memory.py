"""What the database remembers of a snapshot, so that a restart need not read it all from git again."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.db.bulk import batches, insert_all
from app.db.database import Database
from app.db.index_rows import CommitRow, ProjectRow, StoredChange, StoredCommit, TaskRow
from app.model.history import Change, Commit, History
from app.model.task import TaskCard
from app.settings import Settings
from app.snapshot.repo_state import checks_version, is_of_this_code


def remember(session: Session, project_id: int, history: History, added: Sequence[Commit] | None) -> None:
    """`added` are the commits since the last index, if known. A history with gaps is no use later."""
    if not history.is_complete:
        return
    stored = select(CommitRow.id).filter_by(project_id=project_id)
    for commits in batches(history.commits if added is None else added):
        known = set(session.scalars(stored.where(CommitRow.id.in_([commit.id for commit in commits]))))
        rows = ({"id": each.id, "facts": _stored(each, history)} for each in commits if each.id not in known)
        insert_all(session, CommitRow, [{**row, "project_id": project_id} for row in rows])


@dataclass(frozen=True)
class Memory:
    """A `Recall`. What other code stored is not trusted."""

    database: Database
    project_id: int

    def cards(self, settings: Settings) -> dict[tuple[str, str], TaskCard]:
        with self.database.reading() as session:
            if session.get_one(ProjectRow, self.project_id).checks_version != checks_version(settings):
                return {}
            columns = select(TaskRow.blob, TaskRow.card).filter_by(project_id=self.project_id)
            return {(card.path, blob): card for blob, card in session.execute(columns.where(TaskRow.answers != ""))}

    def history(self) -> History | None:
        with self.database.reading() as session:
            project = session.get_one(ProjectRow, self.project_id)
            if not is_of_this_code(project.checks_version):
                return None
            commits = select(CommitRow.id, CommitRow.facts).filter_by(project_id=self.project_id)
            log = {
                id_: _restored(id_, facts) for id_, facts in session.execute(commits.execution_options(yield_per=500))
            }
        is_whole = all(parent in log for commit, _ in log.values() for parent in commit.parents)
        return History(project.commit, log) if project.commit in log and is_whole else None


def _stored(commit: Commit, history: History) -> StoredCommit:
    changes = [
        StoredChange(old=each.old, new=each.new, old_blob=each.old_blob, new_blob=each.new_blob, likeness=each.likeness)
        for each in history.changes_in(commit)
    ]
    return StoredCommit(
        parents=commit.parents,
        timestamp=commit.timestamp,
        author=commit.author,
        message=commit.message,
        authored=commit.authored,
        changes=changes,
    )


def _restored(commit_id: str, stored: StoredCommit) -> tuple[Commit, tuple[Change, ...]]:
    parents = tuple(stored["parents"])
    commit = Commit(commit_id, parents, stored["timestamp"], stored["author"], stored["message"], stored["authored"])
    shared = sys.intern  # Each path and blob id recurs.
    return commit, tuple(
        Change(
            commit,
            each["old"] and shared(each["old"]),
            each["new"] and shared(each["new"]),
            shared(each["old_blob"]),
            shared(each["new_blob"]),
            each["likeness"],
        )
        for each in stored["changes"]
    )
