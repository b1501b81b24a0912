"""Editing a task's text: in the editor, whose draft follows the branch, or by an agent's proposal."""

import re
from dataclasses import dataclass

from sqlalchemy.orm import Session

from app.access.callers import Caller, Role
from app.checks.report import FindingJson, finding_json
from app.checks.result import CheckResult, Reported
from app.db.decision_rows import ProposalRow
from app.errors import BadInputError, RefusedError
from app.markdown.diffs import unified
from app.markdown.editing import retyped
from app.markdown.merging import clash_lines, keep_ours, merge
from app.markdown.splice import splice
from app.model.task import Task
from app.project.handle import Project
from app.proposals import store
from app.proposals.mend import Rewrite
from app.proposals.operations import Offer, offer, post
from app.proposals.recipe import Recipe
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


@dataclass(frozen=True)
class TextPreview:
    draft: TextDraft
    origin: str
    """The posted proposal from which the draft began, if any."""
    findings: list[FindingJson]
    offer: Offer


def open_text(caller: Caller, session: Session, project: Project, name: str, proposal_id: str = "") -> TextPreview:
    """Start from the task's text, or from a proposal's, so that a refused approval loses nothing."""
    caller.require(Role.READ)
    row = store.find(session, project, proposal_id) if proposal_id else None
    recipe = Recipe.load(row.recipe) if row else None
    if row is None or not isinstance(recipe, Rewrite):
        return _preview(caller, project, _open_draft(project, name), "")
    draft = _resume_draft(project, name, recipe.text, recipe.base_blob, accept=recipe.accept)
    return _preview(caller, project, draft, row.id if row.is_posted else recipe.amends)


def preview_text(
    caller: Caller, project: Project, name: str, *, text: str, base_blob: str, accept: bool, overrule: str, origin: str
) -> TextPreview:
    """Preview text that a person typed, merged with whatever was committed since `base_blob`."""
    caller.require(Role.PROPOSE)
    draft = _resume_draft(project, name, text, base_blob, accept=accept, overrule=overrule)
    return _preview(caller, project, draft, origin)


def propose_text(
    caller: Caller, project: Project, name: str, *, text: str, base_blob: str, author: str, reason: str
) -> ProposalRow:
    """Post a task's whole new text. It is refused unless `base_blob` is the version on the branch."""
    caller.require(Role.PROPOSE)
    project.sync()
    recipe = Rewrite(path=project.state.saved.catalog.find(name).path, text=text, base_blob=base_blob)
    return post(caller, project, recipe, author, reason)


def propose_passage(
    caller: Caller, project: Project, name: str, *, old: str, new: str, author: str, reason: str
) -> ProposalRow:
    """Post a change to one passage, which must occur exactly once in the version on the branch."""
    caller.require(Role.PROPOSE)
    project.sync()
    snapshot = project.state.committed
    task = snapshot.task(snapshot.catalog.find(name).path)
    text, blob = _with_passage_replaced(task, old, new), snapshot.tree.files[task.path].blob
    return post(caller, project, Rewrite(path=task.path, text=text, base_blob=blob), author, reason)


def _preview(caller: Caller, project: Project, draft: TextDraft, origin: str) -> TextPreview:
    recipe = draft.recipe
    offered = offer(caller, project, [recipe.model_copy(update={"amends": origin})] if recipe else [])
    findings = offered.proposals[0].remaining if offered.proposals else map(finding_json, _findings_in(project, draft))
    return TextPreview(draft, origin, list(findings), offered)


def _open_draft(project: Project, name: str) -> TextDraft:
    snapshot = current_context(project).snapshot
    task = snapshot.task(snapshot.catalog.find(current_name(snapshot, name)).path)
    if not task.is_editable:
        raise RefusedError(f"{task.path} cannot be edited here. {task.fault.cause if task.fault else ''}")
    return TextDraft(task, snapshot.tree.files[task.path].blob, task.raw.decode("utf-8-sig"))


def _resume_draft(project: Project, name: str, text: str, base: str, *, accept: bool, overrule: str = "") -> TextDraft:
    """Bring a draft up to date with the branch.

    `overrule` is the version whose clashing lines the operator replaces.
    """
    current = _open_draft(project, name)
    task, merged_diff = current.task, ""
    if base != current.blob:
        earlier = project.format.read_task(task.path, project.repository.read(base))
        merged_diff = unified(task.path, earlier.raw, task.raw).decode(errors="replace")
        text = merge(earlier, text, task)
    return TextDraft(task, current.blob, keep_ours(text) if overrule == current.blob else text, accept, merged_diff)


def _findings_in(project: Project, draft: TextDraft) -> list[Reported]:
    snapshot, raw = current_context(project).snapshot, splice(draft.task.raw, retyped(draft.task, draft.text))
    result = CheckResult(snapshot.format.read_task(draft.task.path, raw), snapshot)
    result.mend(lambda _: None)
    return result.reported


def _with_passage_replaced(task: Task, old: str, new: str) -> str:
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
