"""Applying fixes in memory and checking again, so that one proposal settles faults that hide each other."""

import logging
from bisect import insort
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from app.checks import missing_history
from app.checks.context import CheckContext
from app.checks.rule import FinalRule, Rule
from app.checks.view import RepoView
from app.errors import TaskmendError
from app.markdown.splice import Edit, fits_among, offset_before, splice
from app.model.findings import Finding, Fix, digest
from app.model.task import Task

_MOST_OF_A_CLASS = 600
"""Of the findings that get no fix. The others are mended in one pass, however many they are."""

Chooser = Callable[["Reported"], Fix | None]
"""Picks the fix to apply for a finding, if any."""


class Reported(NamedTuple):
    """A finding, placed in the file as it was before any fix."""

    finding: Finding
    line: int
    key: str
    """Names the finding in a form, whichever other fixes are applied."""
    fingerprints: Mapping[str, str]
    """By tag, each fix's class, old text and new text: what a rejection remembers."""
    applied: Fix | None = None

    def fingerprint(self, fix: Fix) -> str:
        return self.fingerprints.get(fix.tag, "")

    @property
    def is_open(self) -> bool:
        return self.finding.blocking and self.applied is None


@dataclass
class CheckResult:
    """A task's text as it is edited, with the way back to the original's lines."""

    original: Task
    repo: RepoView
    context: CheckContext[Task] = field(init=False)
    reported: list[Reported] = field(default_factory=list)
    confirmed: list[Reported] = field(default_factory=list)
    """Findings that a person answered by saying that the task is still right."""
    _applied: dict[str, Reported] = field(default_factory=dict)
    _trail: list[list[Edit]] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.context = CheckContext(self.original, self.repo)

    @property
    def task(self) -> Task:
        return self.context.task

    @property
    def open_findings(self) -> list[Reported]:
        return [reported for reported in self.reported if reported.is_open]

    @property
    def rests_on_review(self) -> bool:
        return any(reported.finding.rests_on_review and not reported.applied for reported in self.reported)

    @property
    def fixed(self) -> list[tuple[Reported, Fix]]:
        return [(reported, reported.applied) for reported in self.reported if reported.applied]

    def edit(self, edits: Iterable[Edit]) -> None:
        if ordered := sorted(edits):
            self._trail.append(ordered)
            self.context = self.context.with_text(splice(self.task.raw, ordered))

    def afresh(self) -> "CheckResult":
        """A new result for the original text, which need not parse or look up again what this one has."""
        result = CheckResult(self.original, self.repo)
        result.context = self.context.with_text(self.original.raw)
        return result

    def mend(self, choose: Chooser, explaining: Sequence[Finding] = ()) -> None:
        """Apply the chosen fixes, and report them with the findings that remain.

        `explaining` are faults that an earlier edit has cleared; they still account for a recorded gap.
        """
        with self.errors_as_findings():
            while (remaining := self._pass(choose)) is None:
                pass
            self.reported = [*self._applied.values(), *remaining]
            if self.task.fault is None:
                findings = [*explaining, *(reported.finding for reported in self.reported)]
                for rule in self.repo.format.rules:
                    if isinstance(rule, FinalRule):
                        self.reported += map(self._report, rule.check(self.context, findings))
            self.reported.sort(key=lambda reported: (not reported.finding.blocking, reported.line))

    @contextmanager
    def errors_as_findings(self) -> Iterator[None]:
        """An unforeseen error takes back what was done meanwhile, and leaves the task to a person."""
        before = self.context, list(self.reported), dict(self._applied), list(self._trail)
        try:
            yield
        except (TaskmendError, OSError):  # A refusal, or trouble with git or the disk, is not this task's fault.
            raise
        except Exception as error:
            logging.getLogger(__name__).debug("Checking %s failed", self.task.path, exc_info=True)
            self.context, self.reported, self._applied, self._trail = before
            message = f"taskmend failed to check this task: {error!r:.200}."
            advice = "Check it yourself, and report the error with this file."
            rule = next(rule for rule in self._rules() if rule.on_every_file)
            self.reported.insert(0, self._report(Finding(rule.name, 0, "error", message, advice=advice)))

    def _pass(self, choose: Chooser) -> list[Reported] | None:
        """Run the rules until one has fixes to apply, and give None; or give all that they found."""
        found: list[Reported] = []
        for rule in self._rules():
            edits: list[Edit] = []
            most = len(found) + _MOST_OF_A_CLASS
            findings = missing_history.despite_missing_objects(
                rule.check(self.context), self.context, blocks=rule.blocks
            )
            for reported in map(self._report, findings):
                # Each finding gets one try, so a fix that does not clear it cannot loop.
                fix = None if reported.key in self._applied else choose(reported)
                if fix and fix.edits and all(fits_among(edits, edit) for edit in fix.edits):
                    for edit in fix.edits:
                        insort(edits, edit)
                    self._applied[reported.key] = reported._replace(applied=fix)
                else:
                    found.append(reported)
                if len(found) == most:
                    break
            if edits:
                self.edit(edits)
                return None
        return found

    def _rules(self) -> Sequence[Rule]:
        task, repo = self.task, self.repo
        is_exempt = task.fault or task.is_closed or task.excess
        is_gated = not (is_exempt or (repo.format.parents_only_group and repo.is_parent(task.path)))
        rules = (rule for rule in (*self.repo.format.rules, missing_history.RULE) if isinstance(rule, Rule))
        return [rule for rule in rules if is_gated or rule.on_every_file]

    def _report(self, finding: Finding) -> Reported:
        offset = finding.offset
        for edits in reversed(self._trail):
            offset = offset_before(edits, offset)
        key = digest(finding.rule, offset, finding.subject, finding.variant)
        fingerprints = {fix.tag: self._fingerprint(finding, fix) for fix in finding.fixes}
        return Reported(finding, self.original.line(offset), key, fingerprints)

    def _fingerprint(self, finding: Finding, fix: Fix) -> str:
        changes = sorted({(self.task.raw[edit.start : edit.end], edit.text) for edit in fix.edits})
        return digest(finding.rule, finding.subject, changes)


def safe_fixes(rejected: frozenset[str] = frozenset()) -> Chooser:
    def choose(reported: Reported) -> Fix | None:
        fix = reported.finding.safe_fix
        return fix if fix and reported.fingerprint(fix) not in rejected else None

    return choose
