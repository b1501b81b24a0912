"""`taskmend next`."""

import json
from pathlib import Path

from app.cli.reading import read
from app.cli.terminal import plain, warn
from app.tasks.startable import startable


def run(repo: Path, output: str) -> int:
    reading = read(repo, None, [])
    tasks = startable(reading.snapshot, reading.leases)
    items = [
        {
            "id": task.id,
            "path": task.path,
            "title": task.title,
            "impact": task.impact,
            "complexity": task.complexity,
        }
        for task in tasks
    ]
    if output == "json":
        print(json.dumps({"items": items}, indent=2))
    elif not items:
        warn("No task can start now. `taskmend check` and `taskmend stuck` say why.")
    else:
        print(*(plain(f"{item['id']}  {item['impact'] or '-':<6}  {item['title']}") for item in items), sep="\n")
    return 0
