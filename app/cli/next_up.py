"""`taskmend next`, and `--explain`."""

import json
import sys
from dataclasses import asdict
from pathlib import Path

from app.checks.view import RepoView
from app.cli.choosing import chosen_paths, warn_about_settings, warn_if_empty
from app.cli.terminal import plain, styled, warn
from app.eligibility import blockers
from app.eligibility.blockers import Explanation
from app.eligibility.breakdown import Breakdown
from app.eligibility.filters import TaskFilter
from app.eligibility.situation import Situation
from app.git.repository import Repository
from app.model.task import Task
from app.project.without_orm import may_have_database, stored_situation
from app.snapshot.branch import Branch
from app.snapshot.repo_state import RepoState
from app.snapshot.results import CachedResults
from app.work.work import Work


def run(repo: Path, task_filter: TaskFilter, output: str) -> int:
    situation = _situation(repo)
    warn_if_empty(situation.saved)
    listed = CachedResults(situation.committed, "listing", _listing)
    cards = task_filter.keep([card for card in situation.cards if not card.is_closed], situation.saved)
    paths = {card.path for card in cards}
    items = [listed.of(card.path).value for card in blockers.startable(situation) if card.path in paths]
    if output == "json":
        print(json.dumps({"items": items}, indent=2))
        return 0
    for item in items:
        print(plain(f"{item['id']}  {item['impact'] or '-':<6}  {item['title']}"))
    sys.stdout.flush()  # Where both streams go to one place, the summary comes last.
    breakdown = Breakdown.of(cards, situation)
    warn(breakdown.summary + " `taskmend next --explain` says why." * bool(breakdown.withheld))
    return 0


def _listing(task: Task, _: RepoView) -> dict[str, str]:
    return {"id": task.id, "path": task.path, "title": task.title, "impact": task.impact, "complexity": task.complexity}


def explain(repo: Path, names: list[str], task_filter: TaskFilter, output: str) -> int:
    """Print why each task can or cannot start. Exit 1 if a named task cannot."""
    situation = _situation(repo)
    cards = [situation.saved.catalog.cards[path] for path in chosen_paths(situation.saved, names)]
    if not names:
        cards = task_filter.keep([card for card in cards if not card.is_closed], situation.saved)
    items = [blockers.explain(card, situation) for card in cards]
    if output == "json":
        print(json.dumps({"items": [asdict(item) for item in items]}, indent=2))
    else:
        for item in items:
            _print(item)
    return int(bool(names) and not all(item.startable for item in items))


def _situation(repo: Path) -> Situation:
    """The situation on the target branch. Claims and holds count if a database knows the repository."""
    repository = Repository(repo)
    situation = (
        (stored_situation(repository) or situation_after_a_sync(repository)) if may_have_database(repository) else None
    )
    if situation is None:
        state = RepoState.of(Branch(repository), with_snapshot=True)
        situation = Situation.of(state, Work.of(state))
    warn_about_settings(situation.committed)
    return situation


def situation_after_a_sync(repository: Repository) -> Situation | None:
    from app.cli.projects import existing_project
    from app.tasks import pool

    if (project := existing_project(repository)) is None:
        return None
    with project.database.reading() as session:
        return pool.situation(session, project)


def _print(item: Explanation) -> None:
    print(styled(item.id, "bold"), styled("can start", "green") if item.startable else styled("cannot start", "red"))
    for reason in item.reasons:
        print(plain(f"  {reason}"))
