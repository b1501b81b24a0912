from collections.abc import Iterator
from difflib import get_close_matches

from app.checks.context import CheckContext
from app.checks.rule import Rule
from app.formats.sdlc import schema
from app.formats.sdlc.rules.frontmatter_keys import NAME, invalid_values, misnamed_status, unknown_keys
from app.formats.sdlc.task import SdlcTask
from app.formats.status_words import meaning_of_word
from app.formats.vocabulary import DROPPED
from app.markdown.editing import set_field
from app.markdown.frontmatter import Node
from app.markdown.quoting import single_quoted
from app.model.findings import Finding, Fix, listing
from app.model.stage import Stage


def check(context: CheckContext[SdlcTask]) -> Iterator[Finding]:
    task = context.task
    if fault := task.fault:
        fixes = [Fix("quote", "Put the value in quotes", fault.repair, safe=not task.is_closed)] if fault.repair else []
        yield Finding(NAME, fault.offset, "yaml", fault.cause, fixes, "Correct the file in an editor.")
        return
    if not task.is_closed and task.excess:
        yield Finding(NAME, task.frontmatter.body_start, "size", task.excess, advice="Split the task.")
    yield from misnamed_status(task)
    yield from _status(task)
    yield from _unquoted_links(task)
    twins = [c.path for c in context.repo.tasks_named(task.id) if c.path != task.path and c.id == task.id]
    if twins:
        message = f"The id `{task.id}` also belongs to {listing(f'`{path}`' for path in twins)}."
        advice = "Give one of the files a new id and a name to match, or delete it."
        yield Finding(NAME, task.offset_of("id"), task.id, message, advice=advice)
    if task.is_closed:
        return
    yield from invalid_values(task)
    yield from unknown_keys(task)
    absent = [key for key in ("id", "created", "impact", "complexity") if not task.value(key)]
    if absent:
        message = f"The front matter has no {listing((f'`{key}`' for key in absent), 'or')}."
        yield Finding(NAME, 0, " ".join(absent), message, advice="Add what is missing.", blocking=False)


def _status(task: SdlcTask) -> Iterator[Finding]:
    key, written = task.status_key, task.written_status
    offset = task.offset_of(key)
    if task.status not in schema.STATUSES:
        last_word = [s for s in schema.STATUSES if s.rpartition("/")[2] == task.status.rpartition("/")[2]]
        guesses = [*last_word, *get_close_matches(task.status, schema.STATUSES, 2)] or [schema.PROPOSED]
        likely = [*last_word, *get_close_matches(task.status, schema.STATUSES, cutoff=0.8)] if written else guesses
        # Closing takes a note, so it is no fix here. Any other status would revive the work.
        meaning = meaning_of_word(task.status.rpartition("/")[2])
        if schema.is_closed(guesses[0]) or meaning in (Stage.CLOSED, DROPPED):
            guesses = []
        fixes = [
            Fix(
                f"set:{guess}", f"Set `{key}` to `{guess}`", [set_field(task, key, guess)], is_risky=guess not in likely
            )
            for guess in dict.fromkeys(guesses)
            if not schema.is_closed(guess)
        ]
        message = f"`{written}` is not a status." if written else f"The front matter has no `{key}`."
        yield Finding(NAME, offset, written, message, fixes, "Set one of the schema's statuses.")
    elif written != written.lower():
        fix = Fix(
            "lower-case", f"Write `{written.lower()}`", [set_field(task, key, written.lower())], safe=not task.is_closed
        )
        yield Finding(NAME, offset, written, f"The status `{written}` must be in lower case.", [fix])


def _unquoted_links(task: SdlcTask) -> Iterator[Finding]:
    for key in ("depends_on", "parent_key", "related"):
        field = task.field(key)
        links = _bare_links(task, field.value) if field and not task.is_closed else []
        if field and links:
            # `depends_on: [[T-AB12]]` must become a list of one link, not a string.
            whole_list = key != "parent_key" and links == [field.value]
            quoted = ((link.span, single_quoted(task.text(link.span))) for link in links)
            edits = [span.replace(f"[{text}]" if whole_list else text) for span, text in quoted]
            message = f"Without quotes, YAML reads the wikilink in `{key}` as a nested list."
            yield Finding(
                NAME, links[0].span.start, key, message, [Fix("quote", "Quote the wikilink", edits, safe=True)]
            )


def _bare_links(task: SdlcTask, node: Node) -> list[Node]:
    text = task.text(node.span)
    if node.inline and text.startswith("[[") and [f"[[{s.text}]]" for s in node.scalars()] == [text]:
        return [node]
    return [link for child in node.children for link in _bare_links(task, child)]


RULE = Rule(
    NAME,
    check,
    on_every_file=True,
    what="The file cannot be read (broken YAML, a repeated key, conflict markers, not UTF-8, over 1 MB), "
    "is too large to check (500 table rows, 1,000 list items, 3,000 code spans or paths, 500 dependencies), "
    "its status is unknown, not in lower case or under another schema's key, or its id is another file's too. "
    "In an unfinished task, `type`, `impact`, `complexity`, `autonomy`, `kind`, `session`, `priority` or "
    "`need_human_review` has a value that the schema lacks. An unknown key, or a missing `id`, `created`, "
    "`impact` or `complexity`, is only a note. This is the one check that closed tasks and parents get. An "
    "error in taskmend itself while it reads or checks a task is reported in this class too.",
    why="A task whose front matter does not validate is never picked.",
    fix="Safe: the letter case of a status or another listed value, and quotes around a value that breaks YAML "
    "or a wikilink that YAML reads as a list. On a closed task they are only suggested.",
    summary=("the front matter has a fault", "the front matter has {} faults"),
    before="title: Logs: add a summary\nstatus: Open/Ready",
    after="title: 'Logs: add a summary'\nstatus: open/ready",
)
