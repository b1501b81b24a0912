import re
from collections.abc import Iterator
from difflib import get_close_matches

from app.checks.context import CheckContext
from app.checks.rule import Rule
from app.formats.backlog_md.cited import LIST_FIELDS
from app.formats.backlog_md.config import split_id
from app.formats.backlog_md.entity import id_in_file_name
from app.formats.backlog_md.task import BacklogMdTask
from app.markdown.editing import set_field
from app.markdown.frontmatter import BOM
from app.markdown.quoting import single_quoted
from app.markdown.splice import Span, trimmed, whole_lines
from app.model.findings import Finding, Fix, listing
from app.model.stage import Stage

NAME = "frontmatter"

_LOSES_A_ZERO = re.compile(r"[0-9]+\.[0-9]*0")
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
    for found in (_status, _cut_title, _scalar_lists, _numbers, _nested_markers):
        yield from found(task)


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


def _cut_title(task: BacklogMdTask) -> Iterator[Finding]:
    field = task.field("title")
    if not field or field.value.shape != "text" or task.text(field.value.span) != field.value.text:
        return
    start, end = field.value.span
    line = trimmed(task.raw, (start, whole_lines(task.raw, field.value.span).end))
    if lost := task.text(Span(end, max(end, line.end))).strip():
        # `# words` may be a comment that was meant; `#12` is not.
        fix = Fix(
            "quote", "Put the title in quotes", [line.replace(single_quoted(task.text(line)))], safe=lost[1:2].isalnum()
        )
        yield Finding(NAME, start, "title", f"Without quotes, YAML cuts “{lost}” off the title.", [fix])


def _scalar_lists(task: BacklogMdTask) -> Iterator[Finding]:
    for key in (task.dependencies_key, "labels", *LIST_FIELDS):
        field = task.field(key)
        if (
            field
            and field.value.shape == "text"
            and (text := field.value.text.strip()).lower() not in ("", "null", "~")
        ):
            entries = [entry.strip() for entry in text.split(",") if entry.strip()]
            edit = field.value.span.replace(f"[{', '.join(map(single_quoted, entries))}]")
            # A comma in a path or an address may be a part of it, and “none” is no entry.
            safe = (len(entries) == 1 or key not in LIST_FIELDS) and text.lower() not in ("none", "n/a")
            fixes = [
                Fix("make-list", "Make it a list", [edit], safe=safe),
                Fix("empty", "Empty it", [field.value.span.replace("[]")]),
            ]
            message = f"`{key}` is not a list, so Backlog.md reads it as empty."
            yield Finding(NAME, field.value.span.start, key, message, fixes)


def _numbers(task: BacklogMdTask) -> Iterator[Finding]:
    fields = filter(None, map(task.field, ("id", task.dependencies_key, "parent_task_id")))
    for node in (node for field in fields for node in field.value.scalars()):
        if _LOSES_A_ZERO.fullmatch(task.text(node.span)):
            fix = Fix("quote", "Put it in quotes", [node.span.replace(single_quoted(node.text))], safe=True)
            message = f"Without quotes, YAML reads `{node.text}` as the number {float(node.text):g}, another task."
            yield Finding(NAME, node.span.start, node.text, message, [fix])


def _nested_markers(task: BacklogMdTask) -> Iterator[Finding]:
    if nested := task.outline.nested_markers:
        message = "A section's markers stand inside that same section, so Backlog.md misreads where it ends."
        fix = Fix("remove-markers", "Remove the inner markers", [line.replace("") for line in nested])
        yield Finding(NAME, nested[0].start, "markers", message, [fix])


RULE = Rule(
    NAME,
    check,
    on_every_file=True,
    what="Backlog.md would drop or misread the task: its YAML is broken or missing, a list is a single value, "
    "an id such as `7.10` or a title with ` #` has no quotes, the file's name or the status is wrong, section "
    "markers are nested, or another task has its id.",
    why="The tool says nothing of it. The task vanishes from the board, or starts before what it depends on.",
    fix="Safe: quotes, and making a list. Suggested: a status, an id, and removing nested markers.",
    summary=("the front matter has a fault", "the front matter has {} faults"),
    before="title: Logs: add a summary\ndependencies: task-2",
    after="title: 'Logs: add a summary'\ndependencies: ['task-2']",
)
