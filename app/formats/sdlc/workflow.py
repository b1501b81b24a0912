"""How the plugin's runs name their branches and commits, and say that they are blocked."""

import re

from app.formats.sdlc.names import id_in
from app.formats.sdlc.orchestrator_log import SdlcOrchestratorLog
from app.model.task import TaskCard

_BRANCH = re.compile(r"(?:task|feat|feature|fix)/(?:[^/]++/)*+([^/]++)|taskmend-run/([^/]++)/[^/]++")
# An older task has no id, and goes by its file's name, which starts with a date.
_DATED_NAME = re.compile(r"\d{4}-\d\d-\d\d(?:-[a-z0-9]++)++")
_PLANNING_SUBJECTS = ("docs(tasks)", "chore(tasks)", "docs(planning)")
_STATED_BLOCK = re.compile(rb"<blocked>(.{1,2000}?)</blocked>", re.DOTALL)


class SdlcWorkflow:
    settings_files = ("sdlc.local.yaml", "sdlc.yaml")
    has_skills = True
    orchestrator_log = SdlcOrchestratorLog()
    works_on_branches = True
    ticks_show_progress = False
    id_pattern = re.compile(rf"(?<!\w)(?:[A-Z]++-[0-9A-Z]{{4}}(?:-[a-z0-9]++)*+|{_DATED_NAME.pattern})(?!\w)")

    def names_of(self, task: TaskCard) -> set[str]:
        return {task.id, id_in(task.basename) or task.basename}

    def id_in(self, name: str) -> str | None:
        return id_in(name) or (name if _DATED_NAME.fullmatch(name) else None)

    def tasks_of_branch(self, branch: str) -> set[str]:
        match = _BRANCH.fullmatch(branch)
        return {id_in(name) or name for name in match.groups() if name} if match else set()

    def tasks_in_message(self, message: str) -> set[str]:
        """The plugin's own subjects name a task only to say that its file was edited."""
        found = () if message.startswith(_PLANNING_SUBJECTS) else self.id_pattern.findall(message)
        return {id_in(name) or name for name in found}

    def is_blocked(self, task: TaskCard) -> bool:
        return task.status == "in-progress/blocked"

    def stated_block(self, raw: bytes) -> str:
        stated = _STATED_BLOCK.search(raw)
        return " ".join(stated[1].decode(errors="replace").split()) if stated else ""
