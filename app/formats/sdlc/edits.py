"""Changes to a task, as the plugin expects to find them."""

import re
from collections.abc import Mapping, Sequence
from datetime import date
from itertools import count

from app.checks.view import RepoView
from app.errors import BadInputError
from app.formats.commit_plan import WholeRepo
from app.formats.criteria import relisted
from app.formats.sdlc import schema
from app.formats.sdlc.blank import title_heading
from app.formats.sdlc.statuses import set_status
from app.formats.sdlc.task import SdlcTask
from app.formats.task_edits import Changes
from app.markdown.editing import append_item, drop_fields, insert_block, with_newlines_of
from app.markdown.splice import Edit, Span, trimmed
from app.model.findings import Finding
from app.model.stage import Stage
from app.model.task import TaskCard

_LABEL = re.compile(r"AC-(\d{1,6}): *")
_STUB = re.compile(r"_TBD\b.*_")


class SdlcEdits:
    def status_choices(self, task: SdlcTask) -> Sequence[str]:
        return schema.STATUSES

    def set_status(self, task: SdlcTask, status: str) -> Changes:
        # The stamp vouches for a task that may be worked on, the gap explains a flagged one, and the note a closed one.
        outdated = [*(schema.STAMPS if schema.stage_of(status) is Stage.PLANNING else ()), "definition_gap"]
        outdated += ["completion_note", "resolution"] if task.is_closed else []
        return Changes([*set_status(task, status), *drop_fields(task, *outdated)])

    def return_to_ready(self, task: SdlcTask) -> Changes:
        return Changes(set_status(task, schema.READY))

    def flag(self, task: SdlcTask, gap: str) -> Changes:
        return Changes([*set_status(task, schema.FLAGGED), *drop_fields(task, *schema.STAMPS)], {"definition_gap": gap})

    def confirm(self, task: SdlcTask, findings: Sequence[Finding], day: date) -> Changes:
        return Changes(fields={"last_reviewed": day.isoformat()})

    def close(self, task: SdlcTask, status: str, note: str, day: date, pull_request: str) -> Changes:
        if not note:
            raise BadInputError("Closing a task needs a completion note.")
        edits = [*set_status(task, status), *drop_fields(task, "definition_gap", "relevance_note", *schema.STAMPS)]
        if pull_request and pull_request not in task.pull_requests:
            edits.append(append_item(task, "prs", pull_request))
        return Changes(edits, {"last_reviewed": day.isoformat(), "completion_note": note})

    def set_title(self, task: SdlcTask, title: str) -> Changes:
        """A `title` key must equal the heading."""
        heading = next((each for each in task.body.headings if each.level == 1), None)
        if heading:
            edit = trimmed(task.raw, heading.span).replace(title_heading(title))
        else:
            edit = insert_block(task, task.frontmatter.body_start, title_heading(title))
        return Changes([edit], {"title": title} if task.value("title") else {})

    def set_description(self, task: SdlcTask, text: str) -> Changes:
        return Changes([_section_written(task, schema.GOAL, text)])

    def set_summary(self, task: SdlcTask, text: str) -> Changes:
        if not text and task.is_closed:
            raise BadInputError("A closed task needs its completion note.")
        return Changes(fields={"completion_note": text}) if text else Changes(drop_fields(task, "completion_note"))

    def set_criteria(self, task: SdlcTask, texts: Sequence[str]) -> Changes:
        labelled = _labelled(texts, task.criteria_texts)
        if task.listed_criteria:
            return Changes(relisted(task, labelled))
        section = task.section(schema.CRITERIA)
        words = task.text(section.content).replace("\r\n", "\n").strip() if section else ""
        items = "\n".join(f"- [ ] {text}" for text in labelled)
        text = f"{words}\n\n{items}" if words and not _STUB.fullmatch(words) else items
        return Changes([_section_written(task, schema.CRITERIA, text)])

    def set_assignees(self, task: SdlcTask, names: Sequence[str]) -> Changes:
        raise BadInputError("An sdlc task has no assignees.")

    def set_milestone(self, task: SdlcTask, milestone: str) -> Changes:
        raise BadInputError("An sdlc task has no milestone field.")

    def milestones(self, repo: RepoView) -> dict[str, str]:
        return {}

    def reference_to(self, card: TaskCard) -> str:
        return f"[[{card.basename}]]"

    def citations_following(self, repo: WholeRepo, moves: Mapping[str, str]) -> dict[str, bytes]:
        """A link names no folder."""
        return {}


def _section_written(task: SdlcTask, name: str, text: str) -> Edit:
    """A section that the task lacks goes to its usual place."""
    section = task.section(name)
    if section is None:
        later = schema.SECTION_ORDER[schema.SECTION_ORDER.index(name) :]
        place = next((each.heading.start for each in task.sections if each.name in later), len(task.raw))
        return insert_block(task, place, f"## {name}\n\n{text}")
    words = trimmed(task.raw, section.content)
    if words.start < words.end:
        return words.replace(with_newlines_of(task, text))
    below = "\n\n" if section.content.end < len(task.raw) else "\n"
    blank = Span(trimmed(task.raw, section.heading).end, section.content.end)
    return blank.replace(with_newlines_of(task, f"\n\n{text}{below}"))


def _labelled(texts: Sequence[str], earlier: Sequence[str]) -> list[str]:
    """Post-mortems cite a criterion by its label, so each keeps the one that it has, and a new one gets the next."""
    labels = [label for text in (*earlier, *texts) if (label := _LABEL.match(text))]
    if earlier and not labels:
        return list(texts)
    known = {label.string[label.end() :]: label.string for label in labels} | {text: text for text in earlier}
    numbers = count(max((int(label[1]) for label in labels), default=0) + 1)
    return [text if _LABEL.match(text) else known.get(text) or f"AC-{next(numbers)}: {text}" for text in texts]
