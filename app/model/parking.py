"""The `[agents]` settings, by which a project's owner keeps tasks from agents."""

import re
import textwrap
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Literal, NamedTuple

from app.errors import BadInputError
from app.markdown.frontmatter import Frontmatter, Node

Values = tuple[str | bool, ...]
"""Each is a text that may hold `*`, or a truth value."""
_TextOf = Callable[[Node], str]

_PUT_OFF = (
    *("on-hold", "blocked", "deferred", "postponed", "parked", "paused", "someday", "someday-maybe", "icebox"),
    *("wontfix", "wont-do", "not-ready", "do-not-start", "not-planned", "not-now", "later", "future", "shelved"),
    *("backburner", "waiting"),
)
_FOR_PEOPLE = (
    *("human-only", "humans-only", "needs-human", "requires-human", "human-required", "ready-for-human", "owner-only"),
    *("manual-only", "no-agent", "no-agents", "not-for-agents"),
    *("needs-triage", "needs-info", "needs-clarification", "needs-decision", "needs-discussion", "needs-refinement"),
)
# A label may go on to give the reason. Any other word may make it a topic, as in `blocked-users`.
_WITH_A_REASON = re.compile(r"(blocked|waiting|deferred|parked)(?::|[-_ ](?:by|on|for|until|upstream|external)\b)")
_STATE = re.compile(r"(?:state|status) ?[:/]+ ?(.+)")
_READY = re.compile(r"ready(?:.(?:to.start|for.(?:dev|development|work|agents?)))?")
_PUT_OFF_LETTERS = {label.replace("-", "") for label in _PUT_OFF}
_PARKING_LETTERS = {label.replace("-", "") for label in (*_PUT_OFF, *_FOR_PEOPLE)}
_LONGEST_VALUE = 200
_YAML_TRUE = {"true", "yes", "on"}
_YAML_FALSE = {"false", "no", "off"}
_YAML_NULL = {"null", "~"}


class Parking(NamedTuple):
    """Why a task is kept from agents."""

    setting: Literal["skip", "only"]
    key: str
    value: str
    """For `skip`, what the task has under that key. For `only`, what it would need there."""
    puts_off: bool = False
    """Whether the work is put off for everyone, and not merely kept for a person."""

    @property
    def clause(self) -> str:
        if self.setting == "only":
            return f"agents may have only tasks with `{self.key}: {self.value}`"
        return f"it has `{self.key}: {textwrap.shorten(self.value, _LONGEST_VALUE, placeholder='…')}`"


@dataclass(frozen=True)
class AgentRules:
    only: tuple[tuple[str, Values], ...] = ()
    skip: tuple[tuple[str, Values], ...] = ()
    """As the project wrote it. A key that it leaves out has its default."""
    allow_empty: bool = False
    labels_key: str = "labels"

    @property
    def skipped_labels(self) -> Values:
        """The labels that park a task, for Next up to list."""
        return dict(self.skip).get(self.labels_key, (*_PUT_OFF, *_FOR_PEOPLE))

    def parking(
        self,
        frontmatter: Frontmatter,
        text_of: _TextOf = lambda node: node.text.strip(),
        uses_ready_label: Callable[[], bool] = lambda: False,
    ) -> Parking | None:
        """What parks the task, if anything does. Of several reasons, one that puts the work off comes first.

        `text_of` gives a value as it was written, where a format has masked part of it from the YAML parser.
        `uses_ready_label` says whether the project has a label such as `state:ready`, so that other states are not.
        """
        reasons = (*self._reasons(frontmatter, text_of), *self._other_states(frontmatter, uses_ready_label))
        return max(reasons, key=lambda each: each.puts_off, default=None)

    def _other_states(self, frontmatter: Frontmatter, uses_ready_label: Callable[[], bool]) -> list[Parking]:
        wanted = dict(self.only).get(self.labels_key, ())
        states = [label for label in frontmatter.items(self.labels_key) if _STATE.match(label.casefold())]
        is_let_in = any(is_ready_state(each) or any(_matches(each.casefold(), v) for v in wanted) for each in states)
        is_parked = states and not is_let_in and self.labels_key not in dict(self.skip) and uses_ready_label()
        return [Parking("skip", self.labels_key, states[0])] if is_parked else []

    def _reasons(self, frontmatter: Frontmatter, text_of: _TextOf) -> Iterator[Parking]:
        skip = {"dispatchable": (False,), **dict(self.skip)}
        if self.labels_key not in skip:
            for label in frontmatter.items(self.labels_key):
                if _meaning(label) in _PARKING_LETTERS:
                    yield Parking("skip", self.labels_key, label, puts_off(label))
        if "blocked" not in skip and (reason := _why_blocked(frontmatter)):
            yield Parking("skip", "blocked", reason, puts_off=True)
        for key, values in skip.items():
            for text in _matching(frontmatter, key, values, text_of):
                yield Parking("skip", key, text, key == "blocked" or puts_off(text))
        for key, values in self.only:
            if not _matching(frontmatter, key, values, text_of):
                yield Parking("only", key, " or ".join(str(each).lower() for each in values))


def puts_off(label: str) -> bool:
    """Whether a label plainly says that nobody is to do the work now."""
    return _meaning(label) in _PUT_OFF_LETTERS


def is_ready_state(label: str) -> bool:
    state = _STATE.match(label.casefold())
    return bool(state and _READY.fullmatch(state[1]))


def read_agent_rules(table: object) -> AgentRules:
    if not isinstance(table, Mapping):
        raise BadInputError("`agents` must be a table. Start it with a line `[agents]`.")
    if unknown := sorted(table.keys() - {"only", "skip", "allow_empty"}):
        raise BadInputError(f"`agents.{unknown[0]}` is not a setting. There are: only, skip, allow_empty.")
    if not isinstance(allow_empty := table.get("allow_empty", False), bool):
        raise BadInputError("`agents.allow_empty` must be true or false.")
    return AgentRules(_conditions(table, "only"), _conditions(table, "skip"), allow_empty)


def _conditions(table: Mapping[str, object], setting: str) -> tuple[tuple[str, Values], ...]:
    conditions = table.get(setting, {})
    if not isinstance(conditions, Mapping):
        raise BadInputError(f'`agents.{setting}` must give front matter keys, such as {{ labels = ["docs"] }}.')
    for key, values in conditions.items():
        if not isinstance(values, list) or not all(isinstance(each, str | int) for each in values):
            raise BadInputError(f'`agents.{setting}.{key}` must be a list of values, such as ["docs"] or [false].')
        if setting == "only" and not values:
            raise BadInputError(f"`agents.only.{key}` is empty, so no task could match it.")
    return tuple(
        (key.casefold(), tuple(each if isinstance(each, bool) else str(each) for each in values))
        for key, values in conditions.items()
    )


def _matching(frontmatter: Frontmatter, key: str, values: Values, text_of: _TextOf) -> list[str]:
    keys = (written for written in frontmatter.fields if written.casefold() == key)
    texts = (text_of(node) for written in keys for node in frontmatter.entries(written))
    return [text for text in texts if any(_matches(text.casefold(), value) for value in values)]


def _matches(text: str, value: str | bool) -> bool:
    if isinstance(value, bool):
        return text in (_YAML_TRUE if value else _YAML_FALSE)
    return fnmatchcase(text, value.strip().casefold().replace("[", "[[]").replace("?", "[?]"))


def _meaning(label: str) -> str:
    """`On Hold`, `on_hold` and `status:on-hold` all give `onhold`. The slash in `someday/maybe` marks no scope."""
    if with_reason := _WITH_A_REASON.match(label.casefold()):
        return with_reason[1]
    scope, _, name = label.casefold().replace("/", ":").rpartition(":")
    is_about_the_task = scope.strip(": ") in ("", "status", "state", "triage", "agent", "agents")
    return "".join(filter(str.isalpha, name if is_about_the_task else scope + name))


def _why_blocked(frontmatter: Frontmatter) -> str:
    """`blocked` may hold a truth value, a reason, a list, or a mapping such as `{reason: …}`."""
    field = frontmatter.fields.get("blocked")
    if field is None:
        return ""
    nodes = field.value.children[1::2] if field.value.shape == "mapping" else (field.value,)
    texts = (scalar.text.strip() for node in nodes for scalar in node.scalars())
    return next((text for text in texts if text and text.casefold() not in _YAML_FALSE | _YAML_NULL), "")
