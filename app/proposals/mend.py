"""Proposals that mend a task: its safe fixes, the operator's choices, or new text."""

import re
from collections.abc import Iterator, Sequence
from datetime import date

from pydantic import Field

from app.checks.candidates import is_citable
from app.checks.context import CheckContext
from app.checks.gate import examine, lift_flag_if_clear
from app.checks.result import CheckResult, Chooser, Reported, safe_fixes
from app.checks.rules import recorded_gap
from app.errors import BadInputError, StaleError
from app.markdown.editing import retyped
from app.markdown.splice import Edit, Span
from app.model.findings import CITE, Ask, Finding, Fix
from app.model.locations import is_under, read_location
from app.model.task import Task
from app.proposals.recipe import Context
from app.proposals.status import apply_changes
from app.proposals.task_recipe import TaskChange, TaskRecipe
from app.trailers import FIX

LEAVE = "leave"
"""The choice that applies no fix."""
_LEAVES_THE_ROOT = re.compile(r"^(?:~?[/\\]|[A-Za-z]:[/\\])|://|(?:^|[/\\])\.\.(?:[/\\]|$)")


class Mend(TaskRecipe):
    """Mend one task. With nothing but a path, this is the proposal made of the task's safe fixes."""

    choices: dict[str, str] = Field(default_factory=dict)
    """By a finding's key, the tag of the fix to apply, or `LEAVE`."""
    values: dict[str, str] = Field(default_factory=dict)
    """By a finding's key, the operator's own path or words."""
    retarget: tuple[str, str] | None = None
    reviewed_on: date | None = None
    reviewed: tuple[str, ...] = ()
    """The keys of the findings that the review answers; by default, all."""
    accept: bool = False

    def check_result(self, task: Task, context: Context) -> CheckResult:
        """The task with these choices applied. It is checked once in each context."""
        key = self.model_dump_json(), task.raw
        if key not in context.checked:
            context.checked[key] = self._check(task, context)
        return context.checked[key]

    def _check(self, task: Task, context: Context) -> CheckResult:
        result = CheckResult(task, context.snapshot)
        choose = self._chooser(result.context, context.rejected(task.id))
        explaining = []
        retarget = [_from_root(result.context, typed) for typed in self.retarget or ()]
        if retarget:
            explaining = _findings_before(task, context)
            result.edit(_retargeted(result.context, *retarget))
        result.mend(choose, explaining)
        if self.reviewed_on and not result.task.fault:
            explaining += [r.finding for r in result.reported if r.finding.rule != recorded_gap.NAME]
            doubts = (r for r in result.reported if r.finding.rests_on_review and not r.applied)
            result.confirmed = [r for r in doubts if not self.reviewed or r.key in self.reviewed]
            findings = [reported.finding for reported in result.confirmed]
            apply_changes(result, context.snapshot.format.edits.confirm(result.task, findings, self.reviewed_on))
            result.mend(choose, explaining)
        _refuse_missing_paths(result, _paths_after(explaining, *retarget) if retarget else [])
        _settle_flag(result, accept=self.accept)
        return result

    def change(self, task: Task, context: Context) -> TaskChange:
        result = self.check_result(task, context)
        classes = ",".join(sorted({reported.finding.rule for reported, _ in result.fixed}))
        notes = [f"{reported.finding.message} {fix.title}." for reported, fix in result.fixed]
        if self.reviewed_on:
            notes.append("Reviewed, and found to be still right.")
        if self.accept and task.is_flagged:
            subject = f"accept {task.basename} as defined"
        elif self.retarget:
            subject = f"retarget {self.retarget[0]} to {self.retarget[1]} in {task.basename}"
        elif not classes:
            subject = f"confirm {task.basename} is still right"
        elif self.reviewed_on or not all(fix.safe for _, fix in result.fixed):
            subject = f"resolve {classes} for {task.basename}"
        else:
            return TaskChange(FIX, f"chore(tasks): auto-fix {classes} for {task.basename}", result, notes)
        return TaskChange("decision", f"chore(tasks): {subject}", result, notes)

    def objection(self, task: Task, context: Context) -> str | None:
        # A closed task is offered front matter fixes only, and only if a person picks them.
        return None if task.is_closed and self.choices else super().objection(task, context)

    def _chooser(self, check_context: CheckContext[Task], rejected: frozenset[str]) -> Chooser:
        by_default = safe_fixes(rejected)

        def choose(reported: Reported) -> Fix | None:
            finding, value = reported.finding, self.values.get(reported.key, "").strip()
            if finding.ask and value:
                return _answered(finding.ask, _from_root(check_context, value) if finding.ask.kind == "path" else value)
            if reported.key not in self.choices:
                return by_default(reported)
            choice = self.choices[reported.key]
            chosen = next((fix for fix in finding.fixes if fix.tag == choice), None)
            if chosen is None and finding.ask and finding.takes_a_path and choice.startswith(CITE):
                return _answered(finding.ask, _from_root(check_context, choice.removeprefix(CITE)))
            return by_default(reported) if chosen and chosen.safe else chosen

        return choose


class Rewrite(TaskRecipe):
    text: str
    base_blob: str
    from_browser: bool = False
    """A browser's text has lost the file's line endings and BOM. An agent's is taken as it is."""
    accept: bool = False
    amends: str = ""
    """The posted proposal of which this is a person's edit. It lends its author and reason."""

    def change(self, task: Task, context: Context) -> TaskChange:
        if context.snapshot.tree.files[task.path].blob != self.base_blob:
            raise StaleError(f"{task.id} has changed since the version on which this text is based.")
        result = CheckResult(task, context.snapshot)
        result.edit(retyped(task, self.text) if self.from_browser else [Span(0, len(task.raw)).replace(self.text)])
        if result.task.raw != task.raw or self.accept:
            # The author of new text needs its own line numbers.
            result = CheckResult(result.task, context.snapshot)
            result.mend(lambda _: None, _findings_before(task, context))
            if task.is_flagged:
                _settle_flag(result, accept=self.accept)
            result.original = task
        return TaskChange("edit", f"chore(tasks): edit {task.basename}", result)

    def objection(self, task: Task, context: Context) -> str | None:
        if task.is_unreadable and not task.is_editable:
            return f"{task.id} cannot be edited here. {task.fault.cause if task.fault else ''}"
        return super().objection(task, context)


def _findings_before(task: Task, context: Context) -> list[Finding]:
    return [r.finding for r in examine(task, context.snapshot).reported if r.finding.rule != recorded_gap.NAME]


def _paths_after(findings: Sequence[Finding], typed_old: str, typed_new: str) -> list[str]:
    """The new prefix, and what it makes of the paths that were at fault."""
    old, new = _checked_path(typed_old).rstrip("/"), _checked_path(typed_new).rstrip("/")
    faulty = (finding.subject for finding in findings if finding.blocking and finding.takes_a_path)
    return [new, *(new + path[len(old) :] for path in faulty if is_under(path, old))]


def _refuse_missing_paths(result: CheckResult, retargeted: Sequence[str]) -> None:
    """Refuse a typed path that does not exist. Where no check reports it, it would pass for a planned file."""
    own_fixes = (fix for each, fix in result.fixed if fix not in each.finding.fixes)
    typed = [fix.tag.removeprefix(CITE) for fix in own_fixes if fix.tag.startswith(CITE)]
    context, reported = result.context, [each.finding.subject for each in result.open_findings]
    for spelling in (*typed, *retargeted):
        path = _path_in(spelling)
        is_expected = context.creates(path) or context.other_creators(path)
        if not (context.resolves(path) or is_expected or any(path == s or is_under(s, path) for s in reported)):
            raise BadInputError(f"There is no such file or directory as `{path}`.")


def _settle_flag(result: CheckResult, *, accept: bool) -> None:
    task = result.task
    if not accept or not task.is_flagged or task.fault:
        lift_flag_if_clear(result)
        return
    result.reported = [r for r in result.reported if r.finding.rule != recorded_gap.NAME]
    # The operator may overrule the checks, but a failing task is not made ready.
    result.edit(result.repo.format.lift_flag(result.context, passes=not result.open_findings))


def _answered(ask: Ask, value: str) -> Fix:
    if ask.kind == "path":
        path = _checked_path(value)
        return Fix(CITE + path.rstrip("/"), f"Cite `{path}`", ask.edits(path))
    words = value if ask.kind == "lines" else " ".join(value.split())
    return Fix("fill-in", "Fill it in", ask.edits(words))


def _checked_path(typed: str) -> str:
    path = typed.strip().strip("`").removeprefix("./")
    if not path.strip("/") or not is_citable(path):
        raise BadInputError(f"“{typed}” cannot be written as a path in a task.")
    if _LEAVES_THE_ROOT.search(path):
        raise BadInputError(f"“{typed}” is not a path inside the repository. Give it from the root, with no `..`.")
    return path


def _path_in(location: str) -> str:
    """The path alone, without any line or symbol after it."""
    return read_location(location.encode(), Span(0, len(location.encode()))).path


def _from_root(check_context: CheckContext[Task], typed: str) -> str:
    """A typed path, from the repository's root. In a subfolder's project, it may be typed as its tasks write it."""
    if folder := check_context.task.project_folder:
        inside = f"{folder}/{_checked_path(typed)}"
        if check_context.is_known(_path_in(inside)):
            return inside
    return typed


def _retargeted(check_context: CheckContext[Task], typed_old: str, typed_new: str) -> list[Edit]:
    task = check_context.task
    old, new = _checked_path(typed_old).rstrip("/"), _checked_path(typed_new).rstrip("/")
    if task.fault:
        raise BadInputError(f"Mend the front matter of {task.id} before you retarget it.")
    if old == new:
        raise BadInputError(f"Both prefixes are `{old}`, so there is nothing to retarget.")
    if not (edits := list(_prefix_edits(check_context, old, new))):
        raise BadInputError(f"{task.id} cites no path that starts with `{old}`, so there is nothing to retarget.")
    return edits


def _prefix_edits(check_context: CheckContext[Task], old: str, new: str) -> Iterator[Edit]:
    """The edits that replace a path prefix. Prefixes are whole segments, so `src` does not match `src2/`."""
    for cited in check_context.task.cited_paths:
        if cited.path == old or is_under(cited.path, old):
            yield from check_context.repoint(cited, new + cited.path[len(old) :])
    cited_spans = {citation.location.span for citation in check_context.task.citations}
    for place in check_context.task.listed_locations:
        if place.span not in cited_spans and (place.path == old or is_under(place.path, old)):
            yield Span(place.span.start, place.span.start + len(old.encode())).replace(new)
