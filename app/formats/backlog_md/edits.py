"""Changes to a task. The tool drops front matter that it does not know, so we keep nothing there."""

import re
from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from app.checks.rules import outdated_framing
from app.checks.view import RepoView
from app.formats.backlog_md import blocks
from app.formats.backlog_md.config import BacklogConfig
from app.formats.backlog_md.criteria_edits import criteria_replaced
from app.formats.backlog_md.gaps import flag_lifted, gap_recorded
from app.formats.backlog_md.milestones import milestones_in
from app.formats.backlog_md.references import citations_following
from app.formats.backlog_md.sections import Part
from app.formats.backlog_md.task import CONFIRMATION, FLAG_LABEL, BacklogMdTask
from app.formats.commit_plan import WholeRepo
from app.formats.task_edits import Changes
from app.markdown.editing import change_items, drop_fields, with_newlines_of
from app.markdown.splice import Edit, insert
from app.markdown.yaml_text import as_entry
from app.model.findings import Finding
from app.model.stage import Stage
from app.model.task import TaskCard


class BacklogMdEdits(NamedTuple):
    config: BacklogConfig

    def status_choices(self, task: BacklogMdTask) -> Sequence[str]:
        """The label flags only a task that has not started."""
        return *self.config.statuses, *([FLAG_LABEL] if task.stage in (Stage.PLANNING, Stage.READY) else [])

    def set_status(self, task: BacklogMdTask, status: str) -> Changes:
        return Changes(fields={"status": status})

    def return_to_ready(self, task: BacklogMdTask) -> Changes:
        return self.set_status(task, task.config.ready_status)

    def flag(self, task: BacklogMdTask, gap: str) -> Changes:
        reason = gap_recorded(task, _inert(" ".join(gap.split())))
        return Changes([change_items(task, "labels", add=[FLAG_LABEL]), *reason])

    def confirm(self, task: BacklogMdTask, findings: Sequence[Finding], day: date) -> Changes:
        # A doubt about the whole task is answered by confirming the deleted paths that raised it.
        named = (each.terms if each.rule == outdated_framing.NAME else [each.subject] for each in findings)
        subjects = dict.fromkeys(subject for each in named for subject in each)
        comments = [CONFIRMATION.format(day=day, path=_inert(subject)) for subject in subjects]
        return Changes([_at_the_top(task, task.newline.join(comments))] if comments else [])

    def close(self, task: BacklogMdTask, status: str, note: str, day: date, pull_request: str) -> Changes:
        """The note goes in the commit message alone: the sections that record what happened are never edited."""
        return Changes(flag_lifted(task) if task.is_flagged else [], {"status": status})

    def set_title(self, task: BacklogMdTask, title: str) -> Changes:
        return Changes(fields={"title": title})

    def set_description(self, task: BacklogMdTask, text: str) -> Changes:
        return Changes([blocks.DESCRIPTION.write(task, task.outline, text, task.start_of(*Part))])

    def set_summary(self, task: BacklogMdTask, text: str) -> Changes:
        return Changes([blocks.SUMMARY.write(task, task.outline, text, len(task.raw))])

    def set_criteria(self, task: BacklogMdTask, texts: Sequence[str]) -> Changes:
        return Changes(criteria_replaced(task, texts))

    def set_assignees(self, task: BacklogMdTask, names: Sequence[str]) -> Changes:
        field = task.field("assignee")
        if not field or task.assignees == task.frontmatter.items("assignee"):
            return Changes(fields={"assignee": list(names)})
        # An `@` on the key's own line is hidden from the editor, so the list is written as the tool writes one.
        entries = "".join(f"\n  - {as_entry(name, inline=False)}" for name in names) or " []"
        return Changes([field.lines.replace(with_newlines_of(task, f"assignee:{entries}\n"))])

    def set_milestone(self, task: BacklogMdTask, milestone: str) -> Changes:
        return Changes(fields={"milestone": milestone}) if milestone else Changes(drop_fields(task, "milestone"))

    def milestones(self, repo: RepoView) -> dict[str, str]:
        return milestones_in(self.config, repo)

    def reference_to(self, card: TaskCard) -> str:
        return card.id

    def citations_following(self, repo: WholeRepo, moves: Mapping[str, str]) -> dict[str, bytes]:
        return citations_following(self.config, repo, moves)


def _at_the_top(task: BacklogMdTask, block: str) -> Edit:
    """Before the first section. In a file without markers, the tool takes text at the end for its last section's."""
    text = block + task.newline * 2
    if sections := task.outline.sections:
        return insert(sections[0].start, text)
    gap_above = task.newline * (1 if task.raw.endswith(b"\n") else 2)
    return insert(len(task.raw), gap_above + text)


def _inert(text: str) -> str:
    """The tool finds its markers and headings anywhere, even in the middle of a line."""
    return re.sub(r"<!--|-->", lambda mark: mark[0].replace("--", "- -"), text).replace("## ", r"#\# ")
