"""Writing an index's rows, inside one transaction."""

from collections.abc import Mapping, Sequence

from sqlalchemy import case, delete, select, update
from sqlalchemy.orm import Session

from app import trailers
from app.db.bulk import batches, delete_paths, insert_all, insert_for_ids
from app.db.decision_rows import ProposalRow
from app.db.fulltext import index_fulltext
from app.db.index_rows import (
    BacklogRow,
    BlockerRow,
    LinkRow,
    LooseEndRow,
    ProjectRow,
    SafeFixRow,
    StatusIntervalRow,
    TaskRow,
    TextRow,
)
from app.index.decisions import follow_tasks
from app.index.dismissed import digest_of
from app.index.plan import CheckedTask, Plan, Standing
from app.index.rows import Text, backlog_values
from app.index.stages import Part
from app.snapshot.repo_state import RepoState

_REDRAWS_IN_A_BUILD = 20


class Publisher:
    def __init__(self, session: Session, project_id: int) -> None:
        self._session = session
        self._project_id = project_id
        self._new_texts: list[int] = []
        self._new_tasks: dict[str, str] = {}
        """Ids by path."""

    def outdate(self, checks_version: str) -> None:
        """Mark every row to be made again. The rows stay until then."""
        session, ours = self._session, {"project_id": self._project_id}
        session.execute(update(TaskRow).filter_by(**ours).values(answers=""))
        session.execute(update(BacklogRow).filter_by(**ours).values(blob=""))
        self._set(
            checks_version=checks_version,
            state="",
            current_part=Part.NOTHING,
            unchecked_count=ProjectRow.task_count,
            revision=ProjectRow.revision + 1,
        )

    def progress(self, plan: Plan) -> None:
        """Store how far the index has come.

        Pages refresh when a part is complete, and else seldom, as that slows a build.
        """
        total, unchecked = len(plan.state.saved.task_paths), len(plan.waiting)
        step = total // _REDRAWS_IN_A_BUILD + 1
        is_news = (ProjectRow.current_part != plan.current_part) | (
            ProjectRow.unchecked_count // step != unchecked // step
        )
        self._set(
            usable_part=plan.usable_part,
            current_part=plan.current_part,
            task_count=total,
            dismissed=digest_of(plan.situation.dismissed),
            unchecked_count=unchecked,
            revision=ProjectRow.revision + case((is_news, 1), else_=0),
        )

    def _set(self, **values: object) -> None:
        statement = update(ProjectRow).filter_by(id=self._project_id).values(values)
        self._session.execute(statement.execution_options(synchronize_session=False))

    def remove_tasks(self, paths: Sequence[str]) -> None:
        for table in (TaskRow, TextRow):
            delete_paths(self._session, table, self._project_id, paths)

    def standings(self, by_path: Mapping[str, Standing]) -> None:
        """Replace the blockers, and the place in the order, of tasks whose rows otherwise stay."""
        session, ours = self._session, select(TaskRow.id, TaskRow.path).filter_by(project_id=self._project_id)
        for paths in batches(by_path):
            by_id = {n: by_path[path] for n, path in session.execute(ours.where(TaskRow.path.in_(paths)))}
            session.execute(update(TaskRow), [{"id": n, **each.columns._asdict()} for n, each in by_id.items()])
            session.execute(delete(BlockerRow).where(BlockerRow.task.in_(by_id)))
            self._insert_blockers(by_id)

    def _insert_blockers(self, by_id: Mapping[int, Standing]) -> None:
        rows = [{"task": n, "cause": cause, "until": until} for n in by_id for cause, until in by_id[n].blockers]
        insert_all(self._session, BlockerRow, rows)

    def tasks(self, tasks: Sequence[CheckedTask]) -> None:
        session, by_path = self._session, {task.values["path"]: task for task in tasks}
        delete_paths(session, TaskRow, self._project_id, by_path)
        rows = [{**task.values, **task.standing.columns._asdict(), "project_id": self._project_id} for task in tasks]
        ids = insert_for_ids(session, TaskRow, rows)
        by_id = [(ids[path], task) for path, task in by_path.items()]
        self._insert_blockers({n: task.standing for n, task in by_id})
        insert_all(session, SafeFixRow, [{"task": n, "fingerprint": f} for n, task in by_id for f in task.fingerprints])
        insert_all(session, StatusIntervalRow, [{"task": n, **each} for n, task in by_id for each in task.intervals])
        self._new_texts += _store_texts(session, self._project_id, [task.text for task in tasks])
        self._new_tasks |= {path: task.values["task_id"] for path, task in by_path.items()}

    def decisions(self, state: RepoState) -> None:
        """Have decisions follow the tasks. It must come after `progress`, whose lock keeps new holds out meanwhile."""
        follow_tasks(self._session, self._project_id, state.committed, self._new_tasks)

    def backlog(self, state: RepoState) -> None:
        session, saved = self._session, state.saved
        wanted = {path: (saved.tree.files[path].blob, path in state.uncommitted) for path in saved.backlog_paths}
        columns = select(BacklogRow.path, BacklogRow.blob, BacklogRow.is_uncommitted)
        rows = session.execute(columns.filter_by(project_id=self._project_id))
        stored = {path: tuple(stamp) for path, *stamp in rows}
        outdated = [path for path in stored if stored[path] != wanted.get(path)]
        for table in (BacklogRow, TextRow):
            delete_paths(session, table, self._project_id, outdated)
        for items in batches(saved.backlog_item(path) for path in wanted if wanted[path] != stored.get(path)):
            values = (backlog_values(item, saved, is_uncommitted=item.path in state.uncommitted) for item in items)
            insert_all(session, BacklogRow, [{**each, "project_id": self._project_id} for each in values])
            texts = [Text.of(item, wanted[item.path][0], saved.format) for item in items]
            self._new_texts += _store_texts(session, self._project_id, texts)

    def make_searchable(self) -> None:
        """Add the new texts to the search index. It must follow `tasks` and `backlog`, in the same transaction."""
        for ids in batches(self._new_texts):
            index_fulltext(self._session, ids)
        self._new_texts.clear()

    def project(self, state: RepoState) -> None:
        self._set(
            branch=state.head.name,
            commit=state.head.commit,
            state=state.digest,
            revision=ProjectRow.revision + 1,
            problem=None,
            mistakes=state.head.settings.mistakes,
            pushes=state.head.remote is not None,
            has_remote=state.unpushed is not None,
            unpushed=self._approved_among_unpushed(state),
        )

    def _approved_among_unpushed(self, state: RepoState) -> list[str]:
        """Which unpushed commits were approved.

        Subjects count too, as a hook may drop the trailer and a commit is indexed before it is recorded.
        """
        log = state.committed.history.log
        commits = [log[commit][0] for commit in state.unpushed or () if commit in log]
        subjects: Sequence[str] = ()
        if not all(commit.trailer(trailers.PROPOSAL) for commit in commits):
            ours = select(ProposalRow.subject).filter_by(project_id=self._project_id).distinct()
            subjects = self._session.scalars(ours.where(ProposalRow.decided_at.is_not(None))).all()
        return [
            commit.id
            for commit in commits
            if commit.trailer(trailers.PROPOSAL) or any(subject in commit.subject for subject in subjects)
        ]


def _store_texts(session: Session, project_id: int, texts: Sequence[Text]) -> list[int]:
    """Store the texts that have changed, and give the ids of their new rows."""
    new = {text.values["path"]: text for text in texts}
    stored = select(TextRow.path, TextRow.blob).where(TextRow.project_id == project_id, TextRow.path.in_(new))
    outdated = []
    for path, blob in session.execute(stored):
        if new[path].values["blob"] == blob:
            del new[path]
        else:
            outdated.append(path)
    delete_paths(session, TextRow, project_id, outdated)
    ids = insert_for_ids(session, TextRow, [{**text.values, "project_id": project_id} for text in new.values()])
    insert_all(session, LinkRow, [{"text": ids[path], "target": link} for path in new for link in new[path].links])
    insert_all(session, LooseEndRow, [{"text": ids[path], **end} for path in new for end in new[path].loose_ends])
    return list(ids.values())
