"""What the words around a cited path say of it. Following a move would turn “delete `a/b.py`” against the new file."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from app.formats.backlog_md.task import BacklogMdTask
from app.markdown.splice import Span, whole_lines
from app.model.citations import CitedPath

_REMOVING = r"(?:remov|delet|purg|retir|deprecat|archiv|eliminat)(?:e|es|ing)|drops?|rm|clean(?:s|ing)? ?up|get rid of"
_REMOVED = r"(?:remov|delet|purg|retir|deprecat|archiv)ed?|gone|no longer exists?|(?:does|must|should) not exist"
_MOVING = r"(?:mov|renam|relocat|migrat|replac|consolidat|merg)(?:e|es|ing)|converts?|splits?|port|mv|keep"
_MOVED = r"(?:mov|renam|relocat|migrat|replac|consolidat|merg)ed?|→|->|=>"

_OPENING = r"(?:\[[^\]]*\]\()?[`*\[(<\"']*(?:\.\.?/)*"
_CLOSING = r"[^\s`,]*[`*\])\"']*"
_ANOTHER_PATH = r"[^\s,/.]*+[/.][^\s,]*[^\s,.]"
_AND = r"(?:,| and| or|, and|, or) "
_REFERENCES = r"(?:references?|mentions?|links?|imports?) (?:to|of)"
# In “remove the flag from `a/b.py`” the file stays.
_ITS_OBJECT = (
    rf"[:*_]* (?:(?!(?:from|in|inside|within|to|into|for|on|at|with|of)\b)[\w'-]+:? ){{0,4}}"
    rf"(?:{_REFERENCES} )?(?:{_ANOTHER_PATH}{_AND})*{_OPENING}$"
)
_ITS_VERB = (
    rf"{_CLOSING}(?:{_AND}{_ANOTHER_PATH})* ?(?:directory|folder|file)? ?[(:—–-]? ?[*_]*"
    r"(?:(?:is|are|was|were|be|has|have|been|can|must|should|will|to) )*"
)
_AS_AN_OLD_NAME = re.compile(
    r"\b(?:old|former|formerly(?: \w+){0,2}|previously(?: \w+){0,2}|used to(?: \w+){1,2}|still(?: \w+){1,2}"
    rf"|(?:moved|renamed)(?: from)?|(?:stale|update|fix)(?: \w+){{0,2}} {_REFERENCES})"
    rf"(?: (?:path|file|folder|directory|location))?:? {_OPENING}$",
    re.IGNORECASE,
)
_BULLET = r"(?:[-*+]|\d+[.)]) +"
_NEAR = 200


class _Setting(NamedTuple):
    """The words around one mention, each on one line."""

    before: str
    after: str
    lead_in: str = ""
    """What introduces the list, if the path opens one of its items."""
    cells: tuple[str, ...] = ()
    """Those of its row, if it is in a table."""


def asks_for_removal(task: BacklogMdTask, cited: CitedPath) -> bool:
    return any(_asks(setting, _REMOVING, _REMOVED) for setting in _settings(task, cited))


def asks_for_removal_or_a_move(task: BacklogMdTask, cited: CitedPath) -> bool:
    return any(_asks(each, f"{_REMOVING}|{_MOVING}", f"{_REMOVED}|{_MOVED}") for each in _settings(task, cited))


def calls_it_old(task: BacklogMdTask, cited: CitedPath) -> bool:
    """As does a follow-up to the move: “the manual still mentions `a/b.py`”."""
    return any(_AS_AN_OLD_NAME.search(setting.before) for setting in _settings(task, cited))


def _asks(setting: _Setting, verbs: str, outcomes: str) -> bool:
    # In “`a/b.py`: remove the flag” the verb has an object of its own.
    no_other_object = r"(?!\w| (?!to\b|or\b|and\b|from\b|into\b|by\b)(?<=e )\w)"
    return bool(
        re.search(rf"\b(?:{verbs}){_ITS_OBJECT}", setting.before, re.IGNORECASE)
        or any(
            re.match(rf"{_ITS_VERB}(?:{outcomes}){no_other_object}", words, re.IGNORECASE)
            for words in (setting.after, *(f" {cell}" for cell in setting.cells))
        )
        or re.search(rf"\b(?:{verbs}|{outcomes})\b", setting.lead_in, re.IGNORECASE)
    )


def _settings(task: BacklogMdTask, cited: CitedPath) -> Iterator[_Setting]:
    before, found, after = task.title.partition(cited.path)
    if found:
        yield _Setting(before[-_NEAR:], after[:_NEAR])
    for start, end in (mention.location.span for mention in cited.mentions):
        # A sentence may be wrapped over several lines.
        sentence, line = task.body.sentence_at(start), whole_lines(task.raw, (start, end))
        before = task.text(Span(max(min(sentence.start, line.start), task.frontmatter.body_start), start))[-_NEAR:]
        after = task.text(Span(end, max(sentence.end, line.end)))[:_NEAR]
        item = re.fullmatch(rf"(\s*){_BULLET}(?:\[.\] +)?{_OPENING}", task.text(Span(line.start, start)))
        row = task.text(line).strip()
        yield _Setting(
            re.sub(r"\s+", " ", before),
            re.sub(r"\s+", " ", re.split(rf"\n\s*(?:\n|{_BULLET}|[#|<])", after)[0]),
            _lead_in(task, line.start, len(item[1])) if item else "",
            tuple(cell.strip()[:_NEAR] for cell in row.split("|")) if row.startswith("|") else (),
        )


def _lead_in(task: BacklogMdTask, offset: int, indent: int) -> str:
    """The heading, or the line that ends in a colon, above a list. For a list within a list, that is its item."""
    above = reversed(task.text(Span(task.frontmatter.body_start, offset)).splitlines()[-100:])
    in_the_list = re.compile(rf"\s*$|\s{{{indent}}}(?:\s|{_BULLET})")
    line = next((line for line in above if not in_the_list.match(line)), "")
    if line.startswith("#") or line.rstrip("* ").endswith(":"):
        return line
    return ""
