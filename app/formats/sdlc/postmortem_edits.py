"""Changing one bullet of a post-mortem, and wording the backlog item that is captured from one."""

import re
import textwrap
from collections.abc import Callable, Iterable, Sequence
from datetime import date

from app.formats.sdlc.names import id_in
from app.formats.sdlc.postmortem import DEFERRED_LABEL
from app.markdown.body import own_text_end
from app.markdown.document import basename_of
from app.markdown.splice import Edit, insert
from app.model.loose_ends import DEFERRED, LooseEnd
from app.model.task import Task

_VERIFIED = "user-verified"


class SdlcPostmortems:
    def link_checker(self, paths: Iterable[str]) -> Callable[[str], bool]:
        """A wikilink may name any markdown file by its basename, its id or its slug."""
        names = set()
        for basename in (basename_of(path) for path in paths if path.endswith(".md")):
            names |= {basename, id_in(basename) or basename, basename.removeprefix(f"{id_in(basename)}-")}
        return lambda link: bool(link) and (id_in(link) or link) in names

    def mark_verified(self, task: Task, end: LooseEnd, day: date, note: str) -> Sequence[Edit]:
        # With the label in it, the note would make the check owed again.
        note = DEFERRED_LABEL.sub(b"deferred", note.encode()).decode()
        stamp = _appended(task, end, f"(Verified on {day}{': ' + note if note else ''})")
        return [*(label.replace(_VERIFIED) for label in end.labels), stamp]

    def link_to_item(self, task: Task, end: LooseEnd, item_path: str) -> Sequence[Edit]:
        return [_appended(task, end, f"→ [[{basename_of(item_path)}]]")]

    def item_title(self, kind: str, text: str, task_id: str) -> str:
        if kind == DEFERRED:
            label = re.match(r"AC-\d+", text)
            return f"Verify {label[0] if label else 'a deferred check'} of {task_id}"
        return textwrap.shorten(text.partition(" — ")[0].replace("`", ""), 100, placeholder="…")

    def item_text(self, text: str, task_basename: str) -> str:
        return f"From the post-mortem of [[{task_basename}]]:\n\n> {text}"


def _appended(task: Task, end: LooseEnd, words: str) -> Edit:
    return insert(own_text_end(task.raw, end.span), " " + words)
