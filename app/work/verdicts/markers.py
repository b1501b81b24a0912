"""The verdict of a skill that ends on a marker line."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice, takewhile
from typing import NamedTuple

from app.model.skills import MarkerShape, Skill, SkillSet
from app.text import code, excerpt, sentence
from app.work.verdicts.model import Verdict, pull_request_in

_WRAPPING = "`*_ \t"
_DETAIL_LINES = 3
_COUNT_LINES = 10


class Collision(Verdict):
    """The run stopped on the marker of a skill that it had called."""


class _Marker(NamedTuple):
    line: str
    shape: MarkerShape
    fields: dict[str, str | None]

    @property
    def pull_request(self) -> int | None:
        number = self.fields.get("number")
        return int(number) if number else pull_request_in(self.fields.get("url") or "")


@dataclass(frozen=True)
class MarkerReader:
    skill: Skill
    skill_set: SkillSet

    def read(self, text: str) -> Verdict:
        lines = text.split("\n")
        last_first = self._marker_lines(lines)
        if not (last := next(last_first, None)):
            example = next(shape.template for shape in self.skill.shapes if shape.outcome == "success")
            problem = f"The output has no marker line. `{self.skill.name}` ends on one such as `{example}`."
            return Verdict("invalid", [problem], cause=problem)
        index, line = last
        if not (marker := _match(self.skill, line)):
            return self._collision(line) or self._malformed(line)
        verdict = _stated(marker, self._gaps_in(lines[index + 1 : index + 1 + _DETAIL_LINES]))
        if verdict.outcome != "success":
            return verdict
        earlier = (_match(self.skill, line) for _, line in last_first)
        if "count" in marker.fields:
            counts = takewhile(lambda found: found and "count" in found.fields, islice(earlier, _COUNT_LINES))
            return _with_counts(verdict, [marker, *filter(None, counts)])
        return _with_partner(verdict, marker, next(earlier, None)) if self.skill.reports_success_twice else verdict

    def shape_of(self, line: str) -> MarkerShape | None:
        marker = _match(self.skill, line)
        return marker.shape if marker else None

    def _marker_lines(self, lines: list[str]) -> Iterator[tuple[int, str]]:
        """Lines that start like a marker, whole or not, from the last to the first."""
        marker_start = re.compile(self.skill_set.marker_start)
        for index in reversed(range(len(lines))):
            if marker_start.match(line := _unwrapped(lines[index].strip())):
                yield index, line

    def _gaps_in(self, lines: list[str]) -> Iterator[str]:
        fields = (line.lstrip().partition(":") for line in lines)
        return (value for key, _, value in fields if value and key in self.skill_set.gap_keys)

    def _collision(self, line: str) -> Verdict | None:
        """The verdict if the line is another skill's marker. It leaves out that skill's pull request and task."""
        found = ((other, _match(other, line)) for other in self.skill_set.skills)
        # Any program may print `ERROR: …`, so it is no evidence of a skill.
        owners = [f"`{other.name}`" for other, marker in found if marker and marker.shape.token != "ERROR"]
        if not owners:
            return None
        cause = (
            f"Marker collision: the run stopped on an inner skill's marker, {code(line)}, "
            f"which belongs to {' or '.join(owners)} and is not a verdict of `{self.skill.name}`."
        )
        return Collision("invalid", [cause], marker=line, cause=cause)

    def _malformed(self, line: str) -> Verdict:
        name, shapes = self.skill.name, self.skill.shapes
        alike = [shape for shape in shapes if line.startswith(shape.token)] or shapes[:1]
        expected = " or ".join(f"`{shape.template}`" for shape in alike)
        problem = f"The last marker line, {code(line)}, is not a whole marker of `{name}`, such as {expected}."
        return Verdict("invalid", [problem], marker=line, cause=problem)


def _unwrapped(line: str) -> str:
    """The line without markup around it. Models often set their last line as code, or in bold."""
    return line.strip(_WRAPPING) if line.startswith(tuple(_WRAPPING)) else line


def _match(skill: Skill, line: str) -> _Marker | None:
    for shape in skill.shapes:
        if match := shape.pattern.fullmatch(line):
            return _Marker(line, shape, match.groupdict())
    return None


def _stated(marker: _Marker, gaps: Iterator[str]) -> Verdict:
    outcome, number = marker.shape.outcome, marker.pull_request
    verdict = Verdict(outcome, marker=marker.line, pull_request=number, task=marker.fields.get("task"))
    if outcome == "success":
        return replace(verdict, unverified=[f"That pull request #{number} exists."] if number else [])
    reason = excerpt(marker.fields.get("reason") or (next(gaps, "") if outcome == "needs-definition" else "")).strip()
    if reason.startswith('"') and reason.endswith('"'):
        reason = reason[1:-1]
    lead = "The work was done already" if outcome == "already-done" else f"The run ended on `{marker.shape.token}`"
    return replace(verdict, cause=sentence(f"{lead}: {reason}" if reason else f"The run ended on {code(marker.line)}"))


def _with_counts(verdict: Verdict, counts: list[_Marker]) -> Verdict:
    """The verdict, failed if any count line has a failure. Together those lines are one report."""
    failures = next((count for count in counts if count.shape.counts_failures), None)
    if failures and int(failures.fields["count"] or 0):
        return replace(verdict, outcome="failed", cause=f"Some follow-ups were not classified: {code(failures.line)}.")
    return verdict


def _with_partner(verdict: Verdict, marker: _Marker, partner: _Marker | None) -> Verdict:
    """The verdict of a success that is reported in two lines, of which only one names the task."""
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
