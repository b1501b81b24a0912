"""Tasks to add to the sample, so that each kind of suggested fix has a task of its own to be chosen on."""

from tests.support.repos import path_of, task_text

_ROW = "| `src/tax.py` | modify | Round once. |"


def _task(task_id, **parts):
    return task_text(task_id, **{"today": "| `src/tax.py` | Rounds. |", "files": _ROW, **parts})


def faulty_tasks(created):
    faults = {
        "T-CODE": {"goal": "Print <customer> on each page."},
        "T-WORD": {"files": "| the rounding in `src/tax.py` | modify | Round once. |"},
        "T-NOTE": {"files": "| `src/tax.py` and its callers | modify | Round once. |"},
        "T-GLOB": {"today": "| `src/*.py#total` | Adds up. |"},
        "T-MANY": {"files": "| `src/tax.py` or `src/pdf.py` | modify | Round once. |"},
        "T-KIND": {"files": "| `src/tax.py` | new | Round once. |"},
        "T-KNEW": {"files": "| `src/discounts.py` | modify | Take them off first. |"},
        "T-DROP": {"files": f"{_ROW}\n| `legacy/queue.py` | delete | It is unused. |"},
        "T-USED": {"today": "| `settings.toml` | Holds the company's details. |"},
        "T-TEXT": {"approach": "1. Call `lib/export.py` once a month."},
        "T-STAT": {"status": "open/redy"},
        "T-CASE": {"status": "Open/Ready", "files": "| src/tax.py | modify | Round once. |"},
        "T-ASKS": {"goal": "Totals are out by TBD cents.", "criteria": "", "today": "| `src/taxes.py` | Rounds. |"},
        "T-MOVE": {"today": "| `legacy/sync.py` | Fetches. |", "files": "| `legacy/queue.py` | modify | Bound it. |"},
        "T-FLAG": {"criteria": ""},
        **{task_id: {} for task_id in ("T-EDIT", "T-SHUT", "T-AMND", "T-DONE", "T-BACK", "T-LATE", "T-SEEN")},
        "T-PULL": {"status": "in-progress"},
    }
    texts = {task_id: _task(task_id, **parts) for task_id, parts in faults.items()}
    table = f"| Location | Kind | Change |\n|---|---|---|\n{_ROW}"
    texts["T-LIST"] = _task("T-LIST").replace(table, "- `src/tax.py`: round once")
    return {path_of(task_id): text.replace("2026-01-02", created) for task_id, text in texts.items()}
