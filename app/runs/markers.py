"""The verdict of a skill that ends on a marker line."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, takewhile
from typing import NamedTuple

from app.runs.model import Verdict
from app.runs.shapes import SHAPES, TOKEN, Shape
from app.runs.text import code, excerpt, pull_request_in, sentence

COLLISION = "Marker collision"

_KNOWN_TOKENS = {shape.token for shapes in SHAPES.values() for shape in shapes}
_SKILL_PREFIXES = (*(f"{skill.upper()}-" for skill in SHAPES), "ENSURE-READY-", "PR-RESPONSE-", "LEASE-", "SPAWNED-")
_UNKNOWN_MARKER = re.compile(r"[A-Z]{2,}+(?:-[A-Z]{2,}+)++:? [a-z_]++=")
_STATED_GAP = re.compile(r"\s*+(?:definition_gap|reason|classes):(.+)")
_WRAPPING = "`*_ \t"
_DETAIL_LINES = 3
_COUNT_LINES = 10


class _Marker(NamedTuple):
    line: str
    shape: Shape
    fields: dict[str, str | None]

    @property
    def pull_request(self) -> int | None:
        number = self.fields.get("number")
        return int(number) if number else pull_request_in(self.fields.get("url") or "")


def read_markers(skill: str, text: str) -> Verdict:
    lines = text.split("\n")
    last_first = _marker_lines(lines)
    if not (last := next(last_first, None)):
        example = SHAPES[skill][0].template
        problem = f"The output has no marker line. `{skill}` ends on one such as `{example}`."
        return Verdict("invalid", [problem], cause=problem)
    index, line = last
    if not (marker := _match(skill, line)):
        return _collision(skill, line) or _malformed(skill, line)
    verdict = _stated(marker, lines[index + 1 : index + 1 + _DETAIL_LINES])
    if verdict.outcome != "success":
        return verdict
    earlier = (_match(skill, line) for _, line in last_first)
    if "count" in marker.fields:
        counts = takewhile(lambda found: found and "count" in found.fields, islice(earlier, _COUNT_LINES))
        return _with_counts(verdict, [marker, *filter(None, counts)])
    return _with_partner(verdict, marker, next(earlier, None)) if skill == "task-work" else verdict


def _marker_lines(lines: list[str]) -> Iterator[tuple[int, str]]:
    """Lines that start like a marker, whole or not, from the last to the first."""
    for index in reversed(range(len(lines))):
        line = _unwrapped(lines[index].strip())
        if (token := TOKEN.match(line)) and _starts_like_a_marker(line, token[0]):
            yield index, line


def _unwrapped(line: str) -> str:
    """Models often set their last line as code, or in bold."""
    return line.strip(_WRAPPING) if line.startswith(tuple(_WRAPPING)) else line


def _starts_like_a_marker(line: str, token: str) -> bool:
    is_whole_word = not re.match(r"\w", line[len(token) : len(token) + 1])
    is_known = token in _KNOWN_TOKENS and is_whole_word
    return is_known or line.startswith(_SKILL_PREFIXES) or bool(_UNKNOWN_MARKER.match(line))


def _match(skill: str, line: str) -> _Marker | None:
    for shape in SHAPES[skill]:
        if match := shape.pattern.fullmatch(line):
            return _Marker(line, shape, match.groupdict())
    return None


def _stated(marker: _Marker, lines_below: list[str]) -> Verdict:
    outcome, number = marker.shape.outcome, marker.pull_request
    verdict = Verdict(outcome, marker=marker.line, pull_request=number, task=marker.fields.get("task"))
    if outcome == "success":
        return replace(verdict, unverified=[f"That pull request #{number} exists."] if number else [])
    gaps = (match[1] for match in map(_STATED_GAP.match, lines_below) if match and outcome == "needs-definition")
    reason = excerpt(marker.fields.get("reason") or next(gaps, "")).strip()
    if reason.startswith('"') and reason.endswith('"'):
        reason = reason[1:-1]
    cause = f"The run ended on `{marker.shape.token}`: {reason}" if reason else f"The run ended on {code(marker.line)}"
    return replace(verdict, cause=sentence(cause))


def _with_counts(verdict: Verdict, counts: list[_Marker]) -> Verdict:
    """The count lines are one report, so a failure counts wherever among them it stands."""
    failures = next((count for count in counts if count.shape.token == "CLASSIFICATION-FAILED"), None)
    if failures and int(failures.fields["count"] or 0):
        return replace(verdict, outcome="failed", cause=f"Some follow-ups were not classified: {code(failures.line)}.")
    return verdict


def _with_partner(verdict: Verdict, marker: _Marker, partner: _Marker | None) -> Verdict:
    """task-work reports success in two lines, and only one of them names the task."""
    if not partner or partner.shape.outcome != "success" or partner.shape == marker.shape:
        return verdict
    numbers = [number for number in (marker.pull_request, partner.pull_request) if number]
    doubts = [f"Which pull request is meant: the line before names #{numbers[1]}."] if len(set(numbers)) > 1 else []
    return replace(
        verdict,
        unverified=[*verdict.unverified, *doubts],
        pull_request=next(iter(numbers), None),
        task=verdict.task or partner.fields.get("task"),
    )


def _collision(skill: str, line: str) -> Verdict | None:
    """The pull request and task in such a marker are the other skill's, so the verdict names neither."""
    # Any program may print `ERROR: …`, so it is no evidence of a skill.
    owners = [other for other in SHAPES if (found := _match(other, line)) and found.shape.token != "ERROR"]
    if not owners:
        return None
    names = " or ".join(f"`{owner}`" for owner in owners)
    cause = (
        f"{COLLISION}: the run stopped on an inner skill's marker, {code(line)}, "
        f"which belongs to {names} and is not a verdict of `{skill}`."
    )
    return Verdict("invalid", [cause], marker=line, cause=cause)


def _malformed(skill: str, line: str) -> Verdict:
    alike = [shape for shape in SHAPES[skill] if line.startswith(shape.token)] or SHAPES[skill][:1]
    expected = " or ".join(f"`{shape.template}`" for shape in alike)
    problem = f"The last marker line, {code(line)}, is not a whole marker of `{skill}`, such as {expected}."
    return Verdict("invalid", [problem], marker=line, cause=problem)
