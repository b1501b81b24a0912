"""Skills that an agent runs on a task, and the marker lines on which they end."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Literal, NamedTuple

Outcome = Literal["success", "blocked", "needs-definition", "already-done", "failed", "invalid", "unavailable"]

# No value takes angle brackets, so a template that was printed unfilled matches nothing.
_WORD = r"[^\s<>]+"
_PATTERNS = {
    "n": r"(?P<number>[0-9]{1,9})",
    "count": r"(?P<count>[0-9]{1,9})",
    "url": rf"(?P<url>https?://{_WORD})",
    "task": r"(?P<task>\w[^\s<>`\"=]{0,254})",
    "owner/name": r"[^\s<>/]+/[^\s<>]+",
    "step": r"[^:<>]+",
    "reason": r"(?P<reason>.*)",
    "text": r".+",
    "anything": r"(?:[:\s]\s*+(?:reason=)?(?P<reason>.*))?",
}
SEVERAL_WORDS = ("reason", "text", "step", "anything")
"""The placeholders that take more than one word."""
_PLACEHOLDER = re.compile(r"<([^<>/][^<>]*)>")


class SkillRole(StrEnum):
    WORK = "work"
    """Its success means that the task's work is done."""
    GATE = "gate"
    """It judges or defines the task, and does none of its work."""
    OTHER = "other"
    """Its verdict is about something else, such as a pull request."""


@dataclass(frozen=True)
class MarkerShape:
    template: str
    """The whole line, with `<placeholders>`."""
    outcome: Outcome
    was_turned_away: bool = False
    """The run never got to try, as when another holds the lease."""
    counts_failures: bool = False
    """It is a success only if its `<count>` is 0."""

    def placeholders(self) -> Iterator[re.Match[str]]:
        """A tag that the template also closes, as in `<promise>DONE</promise>`, is plain text."""
        return (each for each in _PLACEHOLDER.finditer(self.template) if f"</{each[1]}>" not in self.template)

    @property
    def lead(self) -> str:
        """The text before the first placeholder."""
        return self.template[: next((each.start() for each in self.placeholders()), None)].rstrip()

    @property
    def token(self) -> str:
        """What a message calls it: the words before a colon or a field."""
        return re.split(r":| [\w-]+=", self.lead)[0]

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        parts, position = [], 0
        for placeholder in self.placeholders():
            parts += [re.escape(self.template[position : placeholder.start()]), _pattern_of(placeholder[1])]
            position = placeholder.end()
        return re.compile("".join(parts) + re.escape(self.template[position:]))


class Skill(NamedTuple):
    name: str
    role: SkillRole
    shapes: tuple[MarkerShape, ...]
    reports_success_twice: bool = False
    """In two lines, of which only one names the task."""


class SkillSet(NamedTuple):
    """Skills that may call each other, so that one's marker can be mistaken for another's."""

    skills: tuple[Skill, ...] = ()
    marker_start: str = ""
    """A pattern for the start of a line that is meant as a marker, whole or not."""
    gap_keys: tuple[str, ...] = ("reason",)
    """A line below a marker that starts with one of these and a colon says what the task lacks."""

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(skill.name for skill in self.skills)

    def named(self, name: str) -> Skill | None:
        return next((skill for skill in self.skills if skill.name == name), None)


NO_SKILLS = SkillSet()


def _pattern_of(placeholder: str) -> str:
    if "|" in placeholder:
        return f"(?:{'|'.join(map(re.escape, placeholder.split('|')))})"
    return _PATTERNS.get(placeholder, _WORD)
