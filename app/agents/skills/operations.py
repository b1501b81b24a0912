"""The linter's findings for the skills that a project holds."""

from typing import NamedTuple

from app.access.callers import Caller, Role
from app.agents.skills.library import skill_paths
from app.agents.skills.lint import lint_skills
from app.agents.skills.page import SkillFinding
from app.errors import NotFoundError
from app.project.handle import Project
from app.snapshot.snapshot import Snapshot


class LintedSkills(NamedTuple):
    skills: int
    findings: list[SkillFinding]


def lint_project_skills(caller: Caller, project: Project) -> LintedSkills:
    caller.require(Role.READ)
    if not project.state.head.settings.has_skills:
        raise NotFoundError(f"The {project.format.name} format has no skills, and this project declares none.")
    snapshot = project.state.committed
    return project.remembered("skill findings", snapshot, lambda: _linted(snapshot))


def _linted(snapshot: Snapshot) -> LintedSkills:
    paths = [path for path in snapshot.tree.files if snapshot.blob(path)]
    return LintedSkills(len(skill_paths(paths)), lint_skills(paths, lambda path: snapshot.tree.read_path(path) or b""))
