"""`taskmend next`, and `--explain`."""

import json
from pathlib import Path

from app.cli.projects import existing_project
from app.cli.reading import Reading, read
from app.cli.terminal import plain, styled, warn
from app.eligibility.startable import Explanation, Readiness
from app.tasks import pool


def run(repo: Path, output: str) -> int:
    items = [
        {
            "id": task.id,
            "path": task.path,
            "title": task.title,
            "impact": task.impact,
            "complexity": task.complexity,
        }
        for task in _readiness(repo, read(repo, None, [])).startable()
    ]
    if output == "json":
        print(json.dumps({"items": items}, indent=2))
    elif not items:
        warn("No task can start now. `taskmend next --explain` says why.")
    else:
        print(*(plain(f"{item['id']}  {item['impact'] or '-':<6}  {item['title']}") for item in items), sep="\n")
    return 0


def explain(repo: Path, names: list[str], output: str) -> int:
    """Exit 1 if a named task cannot start."""
    reading = read(repo, None, names)
    readiness = _readiness(repo, reading)
    cards = (reading.snapshot.catalog.cards[path] for path in reading.paths)
    items = [readiness.explain(card) for card in cards if names or not card.is_closed]
    if output == "json":
        print(json.dumps({"items": [item.model_dump() for item in items]}, indent=2))
    else:
        for item in items:
            _print(item)
    return int(bool(names) and not all(item.startable for item in items))


def _readiness(repo: Path, reading: Reading) -> Readiness:
    if project := existing_project(repo):
        with project.database.reading() as session:
            return Readiness(reading.snapshot, reading.leases, pool.reservations(session, project))
    return Readiness(reading.snapshot, reading.leases)


def _print(item: Explanation) -> None:
    print(styled(item.id, "bold"), styled("can start", "green") if item.startable else styled("cannot start", "red"))
    for reason in item.reasons:
        print(plain(f"  {reason}"))
