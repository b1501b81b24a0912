"""Tidying: moving the tasks that were finished long ago to the format's folder for them, in one commit."""

import posixpath
from datetime import UTC, datetime, timedelta

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.db.index_rows import StatusIntervalRow, TaskRow
from app.errors import NotFoundError
from app.formats.commit_plan import CommitPlan
from app.model.findings import listing
from app.model.stage import Stage
from app.model.task import TaskCard
from app.project.handle import Project
from app.proposals.planned import draft_of
from app.proposals.recipe import Context, Draft, NothingToProposeError, Recipe
from app.snapshot.snapshot import Snapshot

MOST_DAYS = 36_500
_MOST_TASKS = 500


class Cleanup(Recipe):
    days: int
    paths: tuple[str, ...]
    """The tasks that had been finished that long when the cleanup was asked for, the oldest first."""

    def derive(self, context: Context) -> Draft:
        snapshot = context.snapshot
        folder = snapshot.format.vocabulary.completed_folder
        finished = [card for path in self.paths if (card := snapshot.catalog.cards.get(path)) and card.is_closed]
        reasons = {card: _why_it_stays(card, snapshot) for card in finished}
        movable = [card for card in finished if not reasons[card]]
        staying = "".join(
            f" {listing(card.id for card in finished if reasons[card] == why)} will stay, as {why}."
            for why in dict.fromkeys(filter(None, reasons.values()))
        )
        if not movable:
            age = f"{self.days} {'day' if self.days == 1 else 'days'}"
            raise NothingToProposeError(f"No task that can move has been finished for {age}.{staying}")
        cards = movable[:_MOST_TASKS]
        moves = {card.path: _tidied_path(card, snapshot) for card in cards}
        citing = snapshot.format.edits.citations_following(snapshot, moves)
        files: dict[str, bytes | None] = {}
        for old, new in moves.items():
            files |= {old: None, new: snapshot.read(snapshot.tree.files[old].blob)}
        what = cards[0].id if len(cards) == 1 else f"{len(cards)} finished tasks"
        outcome = f"{what} will move to `{folder}/`, unchanged.{staying}"
        outcome += " The tasks that cite these files follow them." * bool(citing)
        outcome += f" One commit moves {_MOST_TASKS} at most, so tidy up again afterwards." * (movable != cards)
        plan = CommitPlan(f"chore(tasks): move {what} to {posixpath.basename(folder)}/", outcome, files | citing)
        return draft_of(plan, context, "cleanup", what, cards[0].path)


def cleanup_for(session: Session, project: Project, days: int) -> Cleanup:
    snapshot, task_format = project.state.committed, project.format
    if not task_format.vocabulary.completed_folder:
        raise NotFoundError(f"The {task_format.name} format keeps finished tasks where they are.")
    cutoff = datetime.now(UTC) - timedelta(days=days)
    closed = (
        select(TaskRow.path, StatusIntervalRow.began, StatusIntervalRow.position)
        .join(StatusIntervalRow, StatusIntervalRow.task == TaskRow.id)
        .where(TaskRow.project_id == project.id, TaskRow.stage == Stage.CLOSED, StatusIntervalRow.ended.is_(None))
        .where(~TaskRow.is_uncommitted, TaskRow.path.startswith(f"{task_format.task_folders[0]}/", autoescape=True))
        .order_by(StatusIntervalRow.began, TaskRow.path)
    )

    def is_old(path: str, began: int, position: int) -> bool:
        if began <= cutoff.timestamp():
            return True
        # Git cannot tell when a task was finished that came to it so, and then the file's own date counts.
        day = snapshot.task(path).updated_day if position == 0 else None
        return day is not None and day < cutoff.date()

    return Cleanup(days=days, paths=tuple(row.path for row in session.execute(closed) if is_old(*row)))


def _tidied_path(card: TaskCard, snapshot: Snapshot) -> str:
    return f"{snapshot.format.vocabulary.completed_folder}/{posixpath.basename(card.path)}"


def _why_it_stays(card: TaskCard, snapshot: Snapshot) -> str:
    if len(snapshot.catalog.named(card.id)) > 1 or snapshot.entry(_tidied_path(card, snapshot)):
        return "another file has the same id"
    return "" if card.meets_dependencies else "the tool does not count that as done, and would after the move"
