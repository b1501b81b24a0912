"""Flagging, confirming and closing. The tool drops front matter that it does not know, so we keep nothing there."""

import re
from collections.abc import Callable, Sequence
from datetime import date

from app.checks.rules import outdated_framing
from app.formats.backlog_md.gaps import gap_recorded, gap_removed
from app.formats.backlog_md.task import CONFIRMATION, FLAG_LABEL, BacklogMdTask
from app.formats.task_edits import Changes
from app.markdown.editing import change_items
from app.markdown.splice import Edit, insert
from app.model.findings import Finding
from app.model.stage import Stage


class BacklogMdEdits:
    def status_choices(self, task: BacklogMdTask, passes_checks: Callable[[], bool]) -> Sequence[str]:
        config = task.config
        statuses = (status for status in config.statuses if config.stage_of(status) is not Stage.IN_PROGRESS)
        return *statuses, *([] if task.is_flagged else [FLAG_LABEL])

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


def flag_lifted(task: BacklogMdTask) -> list[Edit]:
    labels = [label for label in task.tags if label.lower() == FLAG_LABEL]
    return [change_items(task, "labels", remove=labels), *gap_removed(task)]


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
