import re
from collections.abc import Iterator
from difflib import get_close_matches

from app.checks.context import CheckContext
from app.checks.rule import Rule
from app.formats.backlog_md.config import split_id
from app.formats.backlog_md.entity import id_in_file_name
from app.formats.backlog_md.rules.misread import NAME, misreadings
from app.formats.backlog_md.task import BacklogMdTask
from app.markdown.editing import set_field
from app.markdown.frontmatter import BOM
from app.markdown.splice import Span
from app.model.findings import Finding, Fix, listing
from app.model.stage import Stage

_BLANK_START = re.compile(rb"\s+(?=---)")


def check(context: CheckContext[BacklogMdTask]) -> Iterator[Finding]:
    task = context.task
    if task.fault:
        yield _unreadable(task)
        return
    yield from _identity(context)
    if task.is_closed:
        return
    if task.excess:
        yield Finding(NAME, task.frontmatter.body_start, "size", task.excess, advice="Split the task.")
    yield from _status(task)
    yield from misreadings(task)


def _unreadable(task: BacklogMdTask) -> Finding:
    assert task.fault
    cause, offset, repair = task.fault
    fixes = [Fix("quote", "Put the value in quotes", repair, safe=not task.is_closed)] if repair else []
    if blank := _BLANK_START.match(task.raw, len(BOM) * task.raw.startswith(BOM)):
        fixes = [Fix("remove-blank-lines", "Remove the blank lines above it", [Span(*blank.span()).replace("")])]
    return Finding(NAME, offset, "yaml", cause, fixes, "Correct the file: Backlog.md drops it without a word.")


def _identity(context: CheckContext[BacklogMdTask]) -> Iterator[Finding]:
    task, key_of = context.task, context.task.config.id_key
    offset, named = task.offset_of("id"), id_in_file_name(task.file_name)
    if not task.has_proper_name:
        message = f"Backlog.md reads only files named `{task.config.prefix}-….md`, so it does not see this one."
        yield Finding(NAME, 0, "file name", message, advice="Rename the file with `git mv`.")
    elif not task.value("id"):
        fix = Fix("set-id", f"Set `id` to `{named}`", [set_field(task, "id", named)])
        yield Finding(NAME, 0, "id", "The front matter has no `id`, so Backlog.md cannot find the task.", [fix])
    elif not task.is_closed and key_of(task.id) != key_of(named) and not _starts_with_id(task):
        message = f"The id is `{task.id}`, but the file's name says `{named}`."
        is_free = split_id(named)[1] and not context.repo.tasks_named(named)
        fixes = [Fix("set-id", f"Set `id` to `{named}`", [set_field(task, "id", named)])] if is_free else []
        yield Finding(NAME, offset, "file name", message, fixes, "Rename the file, or correct the id.")
    # Two closed tasks with one id hold nothing up, unless a task depends on that id, which then says so.
    twins = [card for card in context.repo.tasks_named(task.id) if card.path != task.path]
    if twins and not task.is_closed:
        message = f"The id `{task.id}` also belongs to {listing(f'`{card.path}`' for card in twins)}."
        yield Finding(
            NAME,
            offset,
            task.id,
            message,
            advice="Give the newer task a free id. The triage desk can, with the references to it.",
            is_mended_on_the_desk=True,
        )


def _starts_with_id(task: BacklogMdTask) -> bool:
    """As in `task-12-some-title.md`."""
    return bool(re.match(rf"{re.escape(task.id)}(?![\d.])", task.basename, re.IGNORECASE))


def _status(task: BacklogMdTask) -> Iterator[Finding]:
    if task.has_known_status:
        return
    config, written = task.config, task.status
    unfinished = [status for status in config.statuses if config.stage_of(status) is not Stage.CLOSED]
    alike = [status for status in unfinished if config.stage_of(status) is task.stage]
    guesses = dict.fromkeys((*get_close_matches(written, unfinished, 2), *alike, config.default_status))
    fixes = [Fix(f"set:{guess}", f"Set `status` to `{guess}`", [set_field(task, "status", guess)]) for guess in guesses]
    message = f"`{written}` is not one of the project's statuses." if written else "The front matter has no `status`."
    yield Finding(NAME, task.offset_of("status"), written, message, fixes)


RULE = Rule(
    NAME,
    check,
    on_every_file=True,
    what="Backlog.md would drop or misread the task: its YAML is broken or missing, a list is a single value, "
    "an id such as `7.10` or a title with ` #` has no quotes, a key has capitals, a dependency is empty, the file's "
    "name, the status or the due date is wrong, section markers are nested, or another task has its id.",
    why="The tool says nothing of it. The task vanishes from the board, or starts before what it depends on.",
    fix="Safe: quotes, and making a list. Suggested: a status, an id, a key in lower case, and removing an empty "
    "dependency, a wrong due date or nested markers.",
    summary=("the front matter has a fault", "the front matter has {} faults"),
    before="title: Logs: add a summary\ndependencies: task-2",
    after="title: 'Logs: add a summary'\ndependencies: ['task-2']",
)
