"""The linter's findings for the skills that a project holds."""

from functools import lru_cache
from typing import NamedTuple

from app.access.callers import Caller, Role
from app.errors import NotFoundError
from app.index.project import Project
from app.index.snapshot import Snapshot
from app.skills.lint import SkillFinding, lint_skills, skill_paths


class LintedSkills(NamedTuple):
    skills: int
    findings: list[SkillFinding]


def has_skills(project: Project) -> bool:
    """Whether its format comes with skills, or it has declared its own."""
    settings = project.state.head.settings
    return settings.format.workflow.has_skills or bool(settings.skills.names)


def lint_project_skills(caller: Caller, project: Project) -> LintedSkills:
    caller.require(Role.READ)
    if not has_skills(project):
        raise NotFoundError(f"The {project.format.name} format has no skills, and this project declares none.")
    return _linted(project.state.committed)


@lru_cache(maxsize=1)
def _linted(snapshot: Snapshot) -> LintedSkills:
    paths = [path for path in snapshot.tree.files if snapshot.blob(path)]
    return LintedSkills(len(skill_paths(paths)), lint_skills(paths, lambda path: snapshot.tree.read_path(path) or b""))
