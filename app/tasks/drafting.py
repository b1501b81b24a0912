"""Editing a task's text: a draft that is kept up to date with the branch, or replacing one passage."""

import re
from dataclasses import dataclass

from app.checks.result import CheckResult, Reported
from app.errors import BadInputError, RefusedError
from app.markdown.diffs import unified
from app.markdown.editing import retyped
from app.markdown.merging import clash_lines, keep_ours, merge
from app.markdown.splice import splice
from app.model.task import Task
from app.project.handle import Project
from app.proposals.mend import Rewrite
from app.proposals.store import current_context
from app.tasks.lookup import current_name

_LINE_END = re.compile(r"\r?\n")


@dataclass(frozen=True)
class TextDraft:
    task: Task
    blob: str
    """The version on the branch, or in the pull request, on which `text` is based."""
    text: str
    accept: bool = False
    merged_diff: str = ""
    """What was committed since the draft began, and has been merged into `text`."""

    @property
    def clashes(self) -> list[int]:
        """The lines with conflict marks. Marks that the task itself quotes do not count."""
        lines = clash_lines(self.text)
        return lines if len(lines) > len(clash_lines(self.task.raw.decode())) else []

    @property
    def recipe(self) -> Rewrite | None:
        if self.clashes or not (self.accept or retyped(self.task, self.text)):
            return None
        return Rewrite(path=self.task.path, text=self.text, base_blob=self.blob, from_browser=True, accept=self.accept)


def open_draft(project: Project, name: str) -> TextDraft:
    snapshot = current_context(project).snapshot
    task = snapshot.task(snapshot.catalog.find(current_name(snapshot, name)).path)
    if not task.is_editable:
        raise RefusedError(f"{task.path} cannot be edited here. {task.fault.cause if task.fault else ''}")
    return TextDraft(task, snapshot.tree.files[task.path].blob, task.raw.decode("utf-8-sig"))


def resume_draft(project: Project, name: str, text: str, base: str, *, accept: bool, overrule: str = "") -> TextDraft:
    """Bring a draft up to date with the branch.

    `overrule` is the version whose clashing lines the operator replaces.
    """
    current = open_draft(project, name)
    task, merged_diff = current.task, ""
    if base != current.blob:
        earlier = project.format.read_task(task.path, project.repository.read(base))
        merged_diff = unified(task.path, earlier.raw, task.raw).decode(errors="replace")
        text = merge(earlier, text, task)
    return TextDraft(task, current.blob, keep_ours(text) if overrule == current.blob else text, accept, merged_diff)


def findings_in(project: Project, draft: TextDraft) -> list[Reported]:
    snapshot, raw = current_context(project).snapshot, splice(draft.task.raw, retyped(draft.task, draft.text))
    result = CheckResult(snapshot.format.read_task(draft.task.path, raw), snapshot)
    result.mend(lambda _: None)
    return result.reported


def with_passage_replaced(task: Task, old: str, new: str) -> str:
    """The task's text with one passage replaced. Line endings do not count, and the new lines get the file's own."""
    if not task.is_editable:
        raise RefusedError(f"{task.id} cannot be edited here. {task.fault.cause if task.fault else ''}")
    if not old:
        raise BadInputError("The passage to replace is empty. Quote the text that should change.")
    text = task.raw.decode()
    plain, sought = _LINE_END.sub("\n", text), _LINE_END.sub("\n", old)
    if (start := plain.find(sought)) < 0:
        raise RefusedError(f"That passage is not in {task.id}. Read the task again, and quote it exactly.")
    if plain.find(sought, start + 1) >= 0:
        raise BadInputError(f"That passage is in {task.id} more than once. Quote more of the text around it.")
    before, after = text[: _offset_in(text, start)], text[_offset_in(text, start + len(sought)) :]
    return before + _LINE_END.sub(task.newline, new) + after


def _offset_in(text: str, plain_offset: int) -> int:
    """Where an offset that counts each CRLF as one character falls in the text itself."""
    offset = plain_offset
    for ending in re.finditer("\r\n", text):
        if ending.start() >= offset:
            break
        offset += 1
    return offset
