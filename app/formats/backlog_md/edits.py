"""Changes to a task. The tool drops front matter that it does not know, so we keep nothing there."""

import re
from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from app.checks.rules import outdated_framing
from app.checks.view import RepoView
from app.formats.backlog_md import blocks
from app.formats.backlog_md.config import BacklogConfig
from app.formats.backlog_md.gaps import flag_lifted, gap_recorded
from app.formats.backlog_md.markers import MARKER
from app.formats.backlog_md.milestones import milestones_in
from app.formats.backlog_md.references import citations_following
from app.formats.backlog_md.sections import Part
from app.formats.backlog_md.task import CONFIRMATION, FLAG_LABEL, BacklogMdTask
from app.formats.commit_plan import WholeRepo
from app.formats.criteria import relisted
from app.formats.task_edits import Changes
from app.markdown.editing import change_items, drop_fields, retyped, with_newlines_of
from app.markdown.splice import Edit, Span, insert, splice, whole_lines
from app.markdown.yaml_text import as_entry
from app.model.findings import Finding
from app.model.stage import Stage
from app.model.task import TaskCard

_NUMBER = re.compile(rb"(?:#\d+[ \t]+)?\Z")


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
        return Changes([blocks.DESCRIPTION.write(task, task.outline, text, _start_of(task, *Part))])

    def set_summary(self, task: BacklogMdTask, text: str) -> Changes:
        return Changes([blocks.SUMMARY.write(task, task.outline, text, len(task.raw))])

    def set_criteria(self, task: BacklogMdTask, texts: Sequence[str]) -> Changes:
        blocks.require_inert("\n".join(texts), "\n".join(task.criteria_texts))
        if not task.criteria:
            listed = _gathered(task, [_new_criterion(text) for text in texts])
        elif not _is_shown(listed := _edited(task, relisted(task, texts, _new_criterion))):
            listed = _gathered(listed, ["-" + listed.text(each.span)[1:].rstrip() for each in listed.criteria])
        return Changes(retyped(task, splice(listed.raw, _numbered(listed)).decode()))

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


def _start_of(task: BacklogMdTask, *parts: Part) -> int:
    """Where the first section of one of these kinds starts, or else the end of the file."""
    return next((section.start for section in task.outline.sections if section.part in parts), len(task.raw))


def _new_criterion(text: str) -> str:
    """Words that start like `#12 is fixed` need a number before them, or they would lose their own to `_numbered`."""
    return f"- [ ] #0 {text}" if re.match(r"#\d+ ", text) else f"- [ ] {text}"


def _edited(task: BacklogMdTask, edits: Sequence[Edit]) -> BacklogMdTask:
    return BacklogMdTask(task.path, splice(task.raw, edits), task.config)


def _criteria_markers(task: BacklogMdTask) -> list[Span]:
    """The tool's own, also where they are astray, and any that someone has made up in their place."""

    def marks_criteria(comment: Span) -> bool:
        text, part = task.text(comment), task.part_at(comment.start)
        is_marker = text == blocks.CRITERIA.end if part is Part.OTHER else part is Part.CRITERIA and MARKER.match(text)
        return bool(is_marker) and not any(each.span.holds(comment.start) for each in task.criteria)

    return list(filter(marks_criteria, task.body.comments))


def _is_shown(task: BacklogMdTask) -> bool:
    """The tool shows only items with a dash and, if there are markers, only those in one pair below the heading."""
    block, markers = blocks.CRITERIA, _criteria_markers(task)
    if not all(task.raw.startswith(b"-", each.span.start) for each in task.criteria):
        return False
    if not markers or not task.criteria:
        return True
    return (
        [task.text(each) for each in markers] == [block.begin, block.end]
        and task.text(Span(0, markers[0].start)).rstrip().lower().endswith(f"## {block.heading}".lower())
        and all(markers[0].end <= each.span.start < markers[1].start for each in task.criteria)
    )


def _gathered(task: BacklogMdTask, items: Sequence[str]) -> BacklogMdTask:
    """The task with these criteria in place of its own, in one section as the tool writes it."""
    old = (*_criteria_markers(task), *(each.span for each in task.criteria))
    bare = _edited(task, [whole_lines(task.raw, each).replace("") for each in old])
    text = "\n".join((blocks.CRITERIA.read(bare, bare.outline), *items)).replace("\r\n", "\n").strip()
    place = _start_of(bare, Part.DEFINITION_OF_DONE, Part.PLAN, Part.RECORD)
    return _edited(bare, [blocks.CRITERIA.write(bare, bare.outline, text, place)])


def _numbered(task: BacklogMdTask) -> list[Edit]:
    """Between its markers the tool reads only numbered criteria. Elsewhere it shows a number as part of the words."""
    places = (_NUMBER.search(task.raw, each.span.start, each.words.start) for each in task.criteria)
    numbers = [Span(*place.span()) for place in places if place]
    if blocks.CRITERIA.begin.encode() not in task.raw and all(span.start == span.end for span in numbers):
        return []
    return [span.replace(f"#{number} ") for number, span in enumerate(numbers, 1)]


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
