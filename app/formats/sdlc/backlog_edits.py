"""Capturing and settling backlog items, and starting a task's file. A settled item stays, with a `result`."""

from collections.abc import Callable, Collection, Iterator

from app.errors import BadInputError, StaleError
from app.formats.backlog_edits import BlankTask, DecisionChoice, NewItem, SchemaVersions, Settlement
from app.formats.commit_plan import CommitPlan, WholeRepo
from app.formats.sdlc import schema
from app.formats.sdlc.backlog import FIRST_WITH_STATE, SdlcBacklogItem
from app.formats.sdlc.blank import blank_item, blank_task, slug_of
from app.formats.sdlc.ids import new_ids, used_ids
from app.formats.sdlc.links import Wikilinks
from app.formats.sdlc.names import link_target
from app.markdown.document import basename_of
from app.markdown.editing import drop_fields, set_field
from app.markdown.splice import splice


class SdlcBacklogEdits:
    noun = "backlog item"
    keeps_settled = True
    active_branch_days = 30
    decisions = (
        DecisionChoice("promote", "Promote", "The task's title, if not the item's"),
        DecisionChoice("link", "Link to a task", "The task's id", names="task"),
        DecisionChoice("defer", "Defer", key="s"),
        DecisionChoice("duplicate", "Duplicate", "The other item's id", names="backlog"),
        DecisionChoice("delivered", "Delivered", "How it was delivered"),
        DecisionChoice("abandoned", "Abandon", key="r"),
    )

    def versions_to_write(self, newest_task: int | None, newest_item: int | None) -> SchemaVersions:
        """The plugin renamed `status` in tasks and items at once, so the tasks show what it expects of an item."""
        if newest_task is None:
            return SchemaVersions(schema.NEWEST, newest_item or FIRST_WITH_STATE)
        least = FIRST_WITH_STATE if newest_task >= schema.NEWEST else 1
        return SchemaVersions(newest_task or schema.NEWEST, max(newest_item or 1, least))

    def new_task_id(self, repo: WholeRepo, item: SdlcBacklogItem, elsewhere: Collection[str]) -> str:
        return next(self.next_task_ids(repo, item.basename, "", elsewhere))

    def new_item_id(self, repo: WholeRepo, title: str, elsewhere: Collection[str]) -> str:
        return next(new_ids("B", title, used_ids(repo, elsewhere)))

    def next_task_ids(self, repo: WholeRepo, title: str, parent: str, elsewhere: Collection[str]) -> Iterator[str]:
        return new_ids("T", title, used_ids(repo, elsewhere))

    def id_test(self, repo: WholeRepo, elsewhere: Collection[str]) -> Callable[[str], bool]:
        in_use = used_ids(repo, elsewhere)
        return lambda new_id: new_id not in in_use

    def blank_task(self, repo: WholeRepo, new: BlankTask) -> tuple[str, bytes]:
        path = _path_for(repo.format.task_folders[0], new.id, new.title)
        return path, blank_task(new.version, new.id, new.title, new.moment.date())

    def capture(self, repo: WholeRepo, new: NewItem) -> CommitPlan:
        in_use = repo.backlog_paths[0].rpartition("/")[0] if repo.backlog_paths else repo.format.backlog_folders[0]
        content = blank_item(new.version, new.id, new.title, new.day, new.tags, new.text)
        files = {_new_path(repo, in_use, new.id, new.title): content}
        return CommitPlan(f"docs(backlog): capture {slug_of(new.title)}", f"{new.id} joins the untriaged items.", files)

    def settle(self, repo: WholeRepo, item: SdlcBacklogItem, settlement: Settlement) -> CommitPlan:
        decision, name = settlement.decision, f"backlog/{item.basename}"
        created = _new_task(repo, item, settlement) if decision == "promote" else {}
        if decision == "defer":
            fields, subject, outcome = {}, f"defer {name}", "It stays untriaged, and goes to the back of the queue."
        elif decision in ("promote", "link"):
            task = basename_of(*created) if created else _existing_task(repo, settlement.target)
            fields = {**_status(item, "promoted/task", settlement), "result": f"[[{task}]]"}
            subject = f"promote {name} to task/{task}"
            outcome = f"{settlement.new_id} is made, as a draft to fill in." if created else f"It is linked to {task}."
        else:
            fields = {**_status(item, f"closed/{decision}", settlement), **_result(repo, item, settlement)}
            subject, outcome = f"close {name} as {decision}", f"{item.id} becomes `closed/{decision}`."
        outdated = ["result"] if decision == "abandoned" else []
        if "state" in fields and item.status_key == "status":
            outdated.append("status")
        after = SdlcBacklogItem(item.path, splice(item.raw, drop_fields(item, *outdated)))
        for key, value in {"last_reviewed": settlement.day.isoformat(), **fields}.items():
            after = SdlcBacklogItem(item.path, splice(after.raw, [set_field(after, key, value)]))
        return CommitPlan(f"docs(planning): {subject}", outcome, {item.path: after.raw, **created})


def _status(item: SdlcBacklogItem, status: str, settlement: Settlement) -> dict[str, str]:
    """Once a repository has moved on to `state`, its plugin refuses `status`, so the item moves on too."""
    version = settlement.versions.item
    if not item.version < FIRST_WITH_STATE <= version:
        return {item.status_key: status}
    return {"state": status} | ({"schema_version": str(version)} if item.declared_version else {})


def _result(repo: WholeRepo, item: SdlcBacklogItem, settlement: Settlement) -> dict[str, str]:
    target = settlement.target
    if settlement.decision == "abandoned":
        return {}
    if settlement.decision == "delivered":
        if not target:
            raise BadInputError("Say how it was delivered.")
        return {"result": target}
    named = [path for path in Wikilinks().items_named(target, repo.backlog_paths) if path != item.path]
    if len(named) != 1:
        raise BadInputError(f"“{target}” does not name one other backlog item." if target else "Name the other item.")
    return {"result": f"[[{basename_of(named[0])}]]"}


def _existing_task(repo: WholeRepo, target: str) -> str:
    cards = repo.tasks_named(link_target(target))
    if len(cards) != 1:
        raise BadInputError(f"“{target}” does not name one task." if target else "Name the task.")
    return cards[0].basename


def _new_task(repo: WholeRepo, item: SdlcBacklogItem, settlement: Settlement) -> dict[str, bytes]:
    title, task_id = settlement.target or item.title, settlement.new_id
    content = blank_task(settlement.versions.task, task_id, title, settlement.day, item.tags, item.basename)
    return {_new_path(repo, repo.format.task_folders[0], task_id, title): content}


def _new_path(repo: WholeRepo, folder: str, entity_id: str, title: str) -> str:
    if entity_id in used_ids(repo):
        raise StaleError(f"The id {entity_id} has been taken since the preview.")
    return _path_for(folder, entity_id, title)


def _path_for(folder: str, entity_id: str, title: str) -> str:
    return f"{folder}/{entity_id}-{slug_of(title)}.md"
