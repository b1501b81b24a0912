"""A flag's reason is kept as one of the tool's comments, so that `backlog task view` shows it."""

from app.formats.backlog_md.sections import GAP_AUTHOR, GAP_OPENING, Part
from app.formats.backlog_md.task import FLAG_LABEL, BacklogMdTask
from app.markdown.editing import change_items
from app.markdown.splice import Edit, Span, insert

_OPENING = ("## Comments", "", "<!-- COMMENTS:BEGIN -->")
_END = "<!-- COMMENTS:END -->"


def gap_recorded(task: BacklogMdTask, gap: str) -> list[Edit]:
    """In place of any earlier one. `gap` is one line that holds none of the tool's markers."""
    newline, comment = task.newline, (f"author: {GAP_AUTHOR}", "---", f"{GAP_OPENING} {gap}", "---")
    text = newline.join((*comment, ""))
    earlier = [whole for whole, _ in task.spans_of(Part.GAP)]
    removed = [span.replace("") for span in earlier]
    end = next((span.start for span in task.body.comments if task.text(span).strip() == _END), None)
    if end is None:
        above, below = (newline, newline) if task.raw.endswith(b"\n") else (newline * 2, "")
        return [*removed, insert(len(task.raw), above + newline.join((*_OPENING, *comment, _END)) + below)]
    if earlier and earlier[-1].end == end:
        return [*removed[:-1], earlier[-1].replace(text)]
    return [*removed, insert(end, newline * task.raw.endswith(f"---{newline}".encode(), 0, end) + text)]


def gap_removed(task: BacklogMdTask) -> list[Edit]:
    return [_with_what_it_needed(task, whole).replace("") for whole, _ in task.spans_of(Part.GAP)]


def flag_lifted(task: BacklogMdTask) -> list[Edit]:
    labels = [label for label in task.tags if label.lower() == FLAG_LABEL]
    return [change_items(task, "labels", remove=labels), *gap_removed(task)]


def _with_what_it_needed(task: BacklogMdTask, gap: Span) -> Span:
    """The whole section if this is its only comment, or else the blank line between it and the one before."""
    raw, newline = task.raw, task.newline.encode()
    opening, end = task.newline.join(("", *_OPENING, "")).encode(), _END.encode()
    if raw.endswith(opening, 0, gap.start) and raw.startswith(end, gap.end):
        start, stop = gap.start - len(opening), gap.end + len(end)
        return Span(start, stop + len(newline)) if raw.startswith(newline, stop) else Span(start - len(newline), stop)
    follows_another = raw.endswith(b"---" + newline * 2, task.frontmatter.body_start, gap.start)
    return Span(gap.start - len(newline) * follows_another, gap.end)
