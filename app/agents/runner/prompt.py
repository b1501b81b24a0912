"""What an agent is told."""

import re

from app.agents.results import ClaimedTask

_LONGEST_TEXT = 40_000
_LONGEST_PART = 12_000
"""In bytes. With these, a prompt fits in one argument of a command."""

WORK = """\
Do the task {task}, which is in the file `{file}`. You are in a git worktree of your own, on a new branch, and nobody \
is there to answer questions. Stay on this branch, and do not push or merge. You need not commit, or change the task's \
status: both are done for you once your work has passed its checks.

{text}
{notes}{changes}{failures}
{endings}
"""

DEFINE = """\
The task {task} cannot be given to an agent as it is written. Do not carry it out. Read the code and its history, and \
rewrite the task's file, `{file}`, so that it is true of the repository today and clear enough to start. Keep its \
purpose, id, status and layout, and invent no requirement. Only your edit to that file is kept, and a person will \
review it. End with one short paragraph that says what you changed and why.

{text}
{notes}{changes}
{endings}
"""

# No marker starts a line or is filled in, so a prompt that is echoed is no verdict.
_ENDINGS = """\
If you cannot finish, say why in the last lines of your answer:
- When something outside the task stops you, write the line TASK-WORK-BLOCKED reason="<why>"
- When the task is too unclear, write the line TASK-WORK-NEEDS-DEFINITION slug=<its id> and below it reason: <why>
- When the work has been done already, write the line TASK-WORK-ALREADY-DONE reason="<the evidence>"\
"""


def prompt_for(claim: ClaimedTask, template: str) -> str:
    """Fill in the prompt's template. Braces without one of our names stay, as do those in the task's own text."""
    commits = [f"{each.commit[:10]} {each.subject} ({', '.join(each.paths)})" for each in claim.commits]
    commits += [f"And {claim.more_commits:,} older commits."] if claim.more_commits else []
    failures = _part("Earlier attempts failed:", claim.failures)
    if branch := claim.earlier_branch:
        failures += f"\nAn earlier attempt left its work on the branch `{branch}`. Take from it what is good.\n"
    notes = _part("A check of the task against the repository found:", claim.notes)
    relatives = {"It is a part of this task:": filter(None, [claim.parent]), "Its subtasks:": claim.subtasks}
    for heading, tasks in relatives.items():
        notes += _part(heading, [f"{each.id} ({each.status}) {each.title}, in `{each.path}`" for each in tasks])
    earlier = (each for each in claim.earlier_work if not each.branch or each.branch != claim.earlier_branch)
    notes += _part("Earlier work on it:", [f"{(each.commit or '')[:10]} {each.summary}".strip() for each in earlier])
    values = {
        "task": claim.task,
        "title": claim.title,
        "file": claim.path,
        "text": _within(claim.text.removeprefix("\ufeff").rstrip(), _LONGEST_TEXT) + "\n",
        "notes": _within(notes, 2 * _LONGEST_PART),
        "changes": _part("Its files have changed since it was written:", commits),
        "failures": failures,
        "endings": _ENDINGS,
    }
    return re.sub(r"\{(\w+)\}", lambda name: values.get(name[1], name[0]), template).replace("\0", "")


def _part(heading: str, items: list[str]) -> str:
    lines = "\n".join(f"- {item}" for item in items)
    return f"\n{heading}\n{_within(lines, _LONGEST_PART)}\n" if items else ""


def _within(text: str, size: int) -> str:
    raw = text.encode()
    return text if len(raw) <= size else raw[:size].decode(errors="ignore") + "\n[The rest is left out here.]"
