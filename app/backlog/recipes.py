"""Proposals that settle a backlog item, or capture a new one."""

from datetime import date
from typing import Literal

from app.backlog.ids import used_ids
from app.backlog.names import basename_of, items_named
from app.errors import BadInputError, StaleError
from app.formats.sdlc.backlog import FIRST_WITH_STATE, SdlcBacklogItem
from app.formats.sdlc.blank import blank_item, blank_task, slug_of
from app.formats.sdlc.names import link_target
from app.index.snapshot import Snapshot
from app.markdown.editing import drop_fields, set_field
from app.markdown.splice import splice
from app.model.entity import UNTRIAGED
from app.proposals.recipe import Context, Draft, NewContent, NothingToProposeError, Recipe
from app.proposals.store import one_line

Decision = Literal["promote", "link", "defer", "duplicate", "delivered", "abandoned"]


class Settle(Recipe):
    path: str
    decision: Decision
    day: date
    target: str = ""
    """The task to link to, the item that it duplicates, how it was delivered, or a new task's title."""
    new_id: str = ""
    task_version: int = 0
    item_version: int = 0
    """The schema that the repository's items are to have."""

    def derive(self, context: Context) -> Draft:
        snapshot = context.snapshot
        if self.path not in snapshot.backlog_paths:
            raise StaleError(f"{self.path} is no longer a backlog item on the branch.")
        item = snapshot.backlog_item(self.path)
        assert isinstance(item, SdlcBacklogItem)
        if item.fault or item.status != UNTRIAGED:
            raise NothingToProposeError(item.fault.cause if item.fault else f"{item.id} is `{item.status}` already.")
        name, created = f"backlog/{item.basename}", []
        if self.decision == "defer":
            fields, subject, outcome = {}, f"defer {name}", "It stays untriaged, and goes to the back of the queue."
        elif self.decision in ("promote", "link"):
            created = [self._new_task(item, snapshot)] if self.decision == "promote" else []
            task = basename_of(created[0].path) if created else self._existing_task(snapshot)
            fields = {**self._status(item, "promoted/task"), "result": f"[[{task}]]"}
            subject = f"promote {name} to task/{task}"
            outcome = f"{self.new_id} is made, as a draft to fill in." if created else f"It is linked to {task}."
        else:
            fields = {**self._status(item, f"closed/{self.decision}"), **self._result(item, snapshot)}
            subject, outcome = f"close {name} as {self.decision}", f"{item.id} becomes `closed/{self.decision}`."
        outdated = ["result"] if self.decision == "abandoned" else []
        if "state" in fields and item.status_key == "status":
            outdated.append("status")
        after = SdlcBacklogItem(item.path, splice(item.raw, drop_fields(item, *outdated)))
        for key, value in {"last_reviewed": self.day.isoformat(), **fields}.items():
            after = SdlcBacklogItem(item.path, splice(after.raw, [set_field(after, key, value)]))
        if after.raw == item.raw:
            raise NothingToProposeError(f"{item.id} was reviewed today already, and its file records only the day.")
        files = [NewContent(item.path, snapshot.blob(item.path), item.raw, after.raw), *created]
        return Draft("backlog", item.id, item.path, f"docs(planning): {subject}", outcome, files)

    def _status(self, item: SdlcBacklogItem, status: str) -> dict[str, str]:
        """Once a repository has moved on to `state`, its plugin refuses `status`, so the item moves on too."""
        if not item.version < FIRST_WITH_STATE <= self.item_version:
            return {item.status_key: status}
        return {"state": status} | ({"schema_version": str(self.item_version)} if item.declared_version else {})

    def _new_task(self, item: SdlcBacklogItem, snapshot: Snapshot) -> NewContent:
        title = one_line(self.target) or item.title
        content = blank_task(
            self.task_version, self.new_id, title, self.day, item.frontmatter.items("tags"), item.basename
        )
        return _created(snapshot, snapshot.format.task_folders[0], self.new_id, title, content)

    def _existing_task(self, snapshot: Snapshot) -> str:
        cards = snapshot.catalog.named(link_target(self.target))
        if len(cards) != 1:
            raise BadInputError(f"“{self.target}” does not name one task." if self.target else "Name the task.")
        return cards[0].basename

    def _result(self, item: SdlcBacklogItem, snapshot: Snapshot) -> dict[str, str]:
        target = one_line(self.target)
        if self.decision == "abandoned":
            return {}
        if self.decision == "delivered":
            if not target:
                raise BadInputError("Say how it was delivered.")
            return {"result": target}
        named = [other for other in items_named(snapshot, target) if other != item.basename]
        if len(named) != 1:
            raise BadInputError(
                f"“{target}” does not name one other backlog item." if target else "Name the other item."
            )
        return {"result": f"[[{named[0]}]]"}


class Capture(Recipe):
    new_id: str
    title: str
    text: str = ""
    tags: tuple[str, ...] = ()
    day: date
    version: int

    def item(self, snapshot: Snapshot) -> NewContent:
        if not (title := one_line(self.title)):
            raise BadInputError("A backlog item needs a title.")
        content = blank_item(self.version, self.new_id, title, self.day, self.tags, self.text)
        if fault := SdlcBacklogItem("item.md", content).fault:
            raise BadInputError(fault.cause)
        in_use = (
            snapshot.backlog_paths[0].rpartition("/")[0]
            if snapshot.backlog_paths
            else snapshot.format.backlog_folders[0]
        )
        return _created(snapshot, in_use, self.new_id, title, content)

    def derive(self, context: Context) -> Draft:
        file = self.item(context.snapshot)
        subject = f"docs(backlog): capture {slug_of(self.title)}"
        return Draft("capture", self.new_id, file.path, subject, f"{self.new_id} joins the untriaged items.", [file])


def _created(snapshot: Snapshot, folder: str, new_id: str, title: str, content: bytes) -> NewContent:
    if new_id in used_ids(snapshot):
        raise StaleError(f"The id {new_id} has been taken since the preview.")
    return NewContent(f"{folder}/{new_id}-{slug_of(title)}.md", None, None, content)
