import re
from collections.abc import Iterator
from dataclasses import replace

from app.checks.candidates import another_path, repointings
from app.checks.cited_lines import following_lines, parted_lines
from app.checks.context import CheckContext, evidence_of
from app.checks.path_history import PathHistory
from app.checks.rule import Rule
from app.checks.stale_paths import Reliance, StalePath
from app.model.findings import Finding
from app.model.task import Task

NAME = "renamed-path"

_NUMBERED_ID = re.compile(r"\b[A-Za-z]+-[0-9]+(?:\.[0-9]+)*")
_ONLY_A_CRITERION = "only prose cites it, in a criterion whose sense the move may have changed"


def check(context: CheckContext[Task]) -> Iterator[Finding]:
    for stale in context.stale_paths:
        if stale.history.targets and stale.reliance is not Reliance.PASSING:
            yield _finding(context, stale)


def _names_task(context: CheckContext[Task], history: PathHistory) -> bool:
    names = "|".join(re.escape(name) for name in {context.task.id, context.task.basename})
    commits = [commit for step in history.steps for commit in (step.commit, context.repo.landing(step.commit.id))]
    words = (word for commit in commits if commit for word in _NUMBERED_ID.findall(commit.message))
    # The format knows the other spellings of an id: `task-7` may be `TASK-007`.
    if any(card.path == context.task.path for word in words for card in context.repo.tasks_named(word)):
        return True
    return any(commit and re.search(rf"(?<!\w)(?:{names})(?!\w)", commit.message) for commit in commits)


def _finding(context: CheckContext[Task], stale: StalePath) -> Finding:
    cited, history, is_criterion = stale.cited, stale.history, stale.reliance is Reliance.CRITERION
    doubts = [*history.doubts, *stale.doubts, *([_ONLY_A_CRITERION] if is_criterion else [])]
    parted = parted_lines(context, cited, history)
    doubts += [each.doubt for each in parted[:1]]
    if _names_task(context, history):
        doubts.append("the commit that moved it names this task, whose work may be done")
    statement = stale.statement or f"`{cited.shown}` has moved to `{context.spelled(history.targets[0])}`"
    fixes = [*following_lines(context, cited, history, parted), *repointings(context, cited, history.targets)]
    if len(fixes) == 1 and not doubts:
        fixes = [replace(fixes[0], safe=True)]
    return Finding(
        NAME,
        stale.offset,
        cited.path,
        f"{statement}, but {'; and '.join(doubts)}." if doubts else f"{statement}.",
        fixes,
        advice="Cite its new path.",
        evidence=evidence_of(history),
        ask=another_path(context, cited),
        cause=context.cause(history),
        rests_on_review=stale.rests_on_review,
        terms=history.targets,
    )


RULE = Rule(
    NAME,
    check,
    what="The task relies on a file, directory or glob that git history shows was moved.",
    why="An agent would look for code that is not there, or build it again in the old place.",
    fix="Safe if history gives exactly one target and it exists. The fix keeps `#symbol` and `:line`, and leaves "
    "fenced code, the sections that record what happened, and sentences that also name the new path. It is only "
    "suggested if [the move or the wording is in doubt](gate.md#moves), no more than a criterion cites the path, "
    "a cited symbol or line did not go along, or the move may be the task's own work.",
    summary=("a cited path has moved", "{} cited paths have moved"),
    before="Round in lib/export.py:12",
    after="Round in src/reports/export.py:12",
)
