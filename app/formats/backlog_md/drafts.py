"""Capturing, promoting, deferring and archiving drafts, and starting a task's file, as the tool's commands do."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass

from app.errors import BadInputError
from app.formats.backlog_edits import BlankTask, DecisionChoice, NewItem, SchemaVersions, Settlement
from app.formats.backlog_md import blocks
from app.formats.backlog_md.config import BacklogConfig
from app.formats.backlog_md.entity import BacklogMdDraft
from app.formats.backlog_md.ids import file_name_for, free_draft_id, free_task_id, free_task_ids, id_test, require_free
from app.formats.backlog_md.links import IdLinks
from app.formats.backlog_md.markers import MARKER
from app.formats.backlog_md.references import citations_moved, entities_naming, repointed, was_written_for, with_edits
from app.formats.backlog_md.task import BacklogMdTask
from app.formats.commit_plan import CommitPlan, WholeRepo, free_path
from app.markdown.editing import set_field
from app.markdown.splice import splice
from app.markdown.yaml_text import as_entry, as_value
from app.model.findings import listing


@dataclass(frozen=True)
class Drafts:
    config: BacklogConfig

    noun = "draft"
    keeps_settled = False
    decisions = (
        DecisionChoice("promote", "Promote", "The task's title, if not the draft's"),
        DecisionChoice("defer", "Defer", key="s"),
        DecisionChoice("archive", "Archive", key="r"),
    )

    @property
    def active_branch_days(self) -> int:
        return self.config.active_branch_days

    def versions_to_write(self, newest_task: int | None, newest_item: int | None) -> SchemaVersions:
        return SchemaVersions(1, 1)

    def new_task_id(self, repo: WholeRepo, item: BacklogMdDraft, elsewhere: Collection[str]) -> str:
        return free_task_id(self.config, repo, elsewhere, item.value("parent_task_id"))

    def new_item_id(self, repo: WholeRepo, title: str, elsewhere: Collection[str]) -> str:
        return free_draft_id(self.config, repo, elsewhere)

    def next_task_ids(self, repo: WholeRepo, title: str, parent: str, elsewhere: Collection[str]) -> Iterator[str]:
        return free_task_ids(self.config, repo, elsewhere, parent)

    def id_test(self, repo: WholeRepo, elsewhere: Collection[str]) -> Callable[[str], bool]:
        return id_test(self.config, repo, elsewhere)

    def blank_task(self, repo: WholeRepo, new: BlankTask) -> tuple[str, bytes]:
        config, created = self.config, f"{new.moment:%Y-%m-%d %H:%M}"
        text = _front_matter(new.id, new.title, config.default_status, created, assignees=config.default_assignees)
        if items := [f"- [ ] #{number} {item}" for number, item in enumerate(config.definition_of_done, 1)]:
            text += "\n" + blocks.DEFINITION_OF_DONE.around("\n".join(items)) + "\n"
        return f"{config.folder}/tasks/{file_name_for(new.id, new.title)}", text.encode()

    def capture(self, repo: WholeRepo, new: NewItem) -> CommitPlan:
        require_free(self.config, repo, new.id)
        path = f"{self.config.folder}/drafts/{file_name_for(new.id, new.title)}"
        return CommitPlan(f"docs(backlog): capture {new.id}", f"{new.id} joins the drafts.", {path: _blank_draft(new)})

    def settle(self, repo: WholeRepo, item: BacklogMdDraft, settlement: Settlement) -> CommitPlan:
        if settlement.decision == "promote":
            return self._promote(repo, item, settlement)
        if settlement.decision == "archive":
            return self._archive(repo, item)
        # The tool drops keys that it does not know, so its own date has to record the review.
        day = settlement.day.isoformat()
        after = item.raw if item.last_reviewed == day else _with_fields(item, {"updated_date": day})
        outcome = "It stays a draft, and goes to the back of the queue."
        return CommitPlan(f"docs(backlog): defer {item.id}", outcome, {item.path: after})

    def _promote(self, repo: WholeRepo, item: BacklogMdDraft, settlement: Settlement) -> CommitPlan:
        """The next draft may get this one's id, so whatever names it follows to the task."""
        new_id, written = settlement.new_id, item.value("status")
        require_free(self.config, repo, new_id)
        status = self.config.default_status if written.lower() in ("", "draft") else written
        title = settlement.target or item.title
        fields = {"id": new_id, "status": status} | ({"title": title} if title != item.value("title") else {})
        path = f"{self.config.folder}/tasks/{file_name_for(new_id, title)}"
        files = {item.path: None, path: _with_fields(item, fields)}
        naming = self._others_naming(repo, item)
        following = [task for task in naming if not task.is_in_progress and not task.is_closed]
        edits = {task.path: repointed(task, item.id, new_id) for task in following}
        files |= with_edits(repo, edits, citations_moved(repo, item, path))
        outcome = f"{item.id} becomes {new_id}, in `{status}`."
        if following:
            outcome += f" The references in {listing(task.id for task in following)} follow it."
        outcome += _still_naming([task for task in naming if task.is_in_progress], item)
        return CommitPlan(f"docs(backlog): promote {item.id} to {new_id}", outcome, files)

    def _archive(self, repo: WholeRepo, item: BacklogMdDraft) -> CommitPlan:
        path = free_path(repo, f"{self.config.folder}/archive/drafts", item.basename)
        files = {item.path: None, path: item.raw, **with_edits(repo, {}, citations_moved(repo, item, path))}
        outcome = f"{item.id} moves to `{self.config.folder}/archive/drafts/`."
        outcome += _still_naming([task for task in self._others_naming(repo, item) if not task.is_closed], item)
        return CommitPlan(f"docs(backlog): archive {item.id}", outcome, files)

    def _others_naming(self, repo: WholeRepo, item: BacklogMdDraft) -> list[BacklogMdTask]:
        """Only what has named the id since this draft had it: earlier drafts have had it too."""
        if repo.tasks_named(item.id) or len(IdLinks(self.config).items_named(item.id, repo.backlog_paths)) > 1:
            return []  # A reference may mean the other file that has this id.
        return [
            task for task in entities_naming(repo, item) if task.path != item.path and was_written_for(repo, task, item)
        ]


def _still_naming(tasks: list[BacklogMdTask], item: BacklogMdDraft) -> str:
    return f" {listing(task.id for task in tasks)} will still name {item.id}." if tasks else ""


def _with_fields(draft: BacklogMdDraft, fields: dict[str, str]) -> bytes:
    for key, value in fields.items():
        draft = BacklogMdDraft(draft.path, splice(draft.raw, [set_field(draft, key, value)]), draft.config)
    return draft.raw


def _blank_draft(new: NewItem) -> bytes:
    if marker := MARKER.search(new.text):
        raise BadInputError(f"Backlog.md would take `{marker[0]}` for one of its own markers. Leave it out.")
    text = "\n".join(new.text.strip().splitlines())
    body = f"\n{blocks.DESCRIPTION.around(text)}\n" if text else ""
    return (_front_matter(new.id, new.title, "Draft", str(new.day), labels=new.tags) + body).encode()


def _front_matter(
    entity_id: str, title: str, status: str, created: str, *, assignees: Sequence[str] = (), labels: Sequence[str] = ()
) -> str:
    def listed(entries: Sequence[str]) -> str:
        return "".join(f"\n  - {as_entry(entry, inline=False)}" for entry in entries) or " []"

    return (
        f"---\nid: {entity_id}\ntitle: {as_value('title', title)}\nstatus: {as_value('status', status)}\n"
        f"assignee:{listed(assignees)}\ncreated_date: '{created}'\nlabels:{listed(labels)}\ndependencies: []\n---\n"
    )
