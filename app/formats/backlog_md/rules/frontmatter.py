import re
from collections.abc import Iterator
from difflib import SequenceMatcher

from app.checks.context import CheckContext
from app.checks.copies import finished_original
from app.checks.rule import Rule
from app.formats.backlog_md.config import split_id
from app.formats.backlog_md.entity import id_in_file_name
from app.formats.backlog_md.rules.misread import NAME, misreadings
from app.formats.backlog_md.task import BacklogMdTask
from app.formats.status_words import meaning_of_word, word_of
from app.formats.vocabulary import DROPPED
from app.markdown.editing import set_field
from app.markdown.frontmatter import BOM
from app.markdown.splice import Span
from app.model.findings import Finding, Fix, listing
from app.model.stage import Stage

_BLANK_START = re.compile(rb"\s+(?=---)")
_LIKENESS_OF_A_TYPO = 0.75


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
    title = "Put the value in quotes" if any(edit.text.strip() for edit in repair) else "Start the list on a new line"
    fixes = [Fix("quote", title, repair, safe=not task.is_closed)] if repair else []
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
        advice = "Leave only one file with that id. The triage desk can, and the references follow."
        if original := finished_original(context.repo, task):
            message = f"It is a leftover copy of `{original.path}`, which is finished."
            advice = "Remove the leftover copy. The triage desk can."
        variant = "copy" if original else ""
        yield Finding(NAME, offset, task.id, message, advice=advice, variant=variant, is_mended_on_the_desk=True)


def _starts_with_id(task: BacklogMdTask) -> bool:
    """As in `task-12-some-title.md`."""
    return bool(re.match(rf"{re.escape(task.id)}(?![\d.])", task.basename, re.IGNORECASE))


def _status(task: BacklogMdTask) -> Iterator[Finding]:
    if task.has_known_status:
        return
    written = task.status
    likely, config = _likely_statuses(task), task.config
    fixes = [
        Fix(f"set:{each}", f"Set `status` to `{each}`", [set_field(task, "status", each)], is_risky=each not in likely)
        for each in dict.fromkeys((*likely, config.default_status, config.done_status))
    ]
    message = f"`{written}` is not one of the project's statuses." if written else "The front matter has no `status`."
    yield Finding(NAME, task.offset_of("status"), written, message, fixes, "Choose the status that it means.")


def _likely_statuses(task: BacklogMdTask) -> list[str]:
    """Best first. Any sign that the work is over puts a finished status first, so that it is not done again.

    A word that we cannot read gives none, as it may mean that the work is over.
    """
    config, written = task.config, task.status
    mistyped = [status for status in config.statuses if _may_be_mistyped(word_of(written), word_of(status))]
    meaning = meaning_of_word(written)
    if not meaning and not mistyped:
        first = meaning_of_word(next(iter(re.findall(r"[^\W_]+", written)), ""))
        meaning = None if first is Stage.READY else first  # “Ready to merge” and “Open PR” are past the start.
    if meaning == DROPPED:
        return [*(status for status in config.statuses if config.reading_of(status).is_dropped), config.done_status]
    if meaning is Stage.CLOSED or (not meaning and not mistyped and task.has_met_its_criteria):
        return [config.done_status]
    if meaning:
        return [status for status in config.statuses if config.stage_of(status) is meaning]
    return mistyped if written else [config.default_status]


def _may_be_mistyped(word: str, wanted: str) -> bool:
    """“Undone”, “None” and “To Drop” are much like a status, and mean something else."""
    is_close = word[:1] == wanted[:1] and (len(word) <= len(wanted) + 1)
    return is_close and SequenceMatcher(None, word, wanted).ratio() >= _LIKENESS_OF_A_TYPO


RULE = Rule(
    NAME,
    check,
    on_every_file=True,
    what="Backlog.md would drop or misread the task: its YAML is broken or missing, a list is a single value, "
    "an id such as `7.10` or a title with ` #` has no quotes, a key has capitals, a dependency is empty, the file's "
    "name, the status or the due date is wrong, section markers are nested, or another task has its id.",
    why="The tool says nothing of it. The task vanishes from the board, or starts before what it depends on.",
    fix="Safe: quotes, and making a list. Suggested: a status that means the same, an id, a key in lower case, and "
    "removing an empty dependency, a wrong due date or nested markers.",
    summary=("the front matter has a fault", "the front matter has {} faults"),
    before="title: Logs: add a summary\ndependencies: task-2",
    after="title: 'Logs: add a summary'\ndependencies: ['task-2']",
)
