"""The linter's findings for the skills that a repository holds."""

from functools import lru_cache

from app.index.snapshot import Snapshot
from app.skills.lint import SkillFinding, lint_skills, skill_paths


@lru_cache(maxsize=1)
def linted(snapshot: Snapshot) -> tuple[int, list[SkillFinding]]:
    """How many skills there are, and their findings."""
    paths = [path for path in snapshot.tree.files if snapshot.blob(path)]
    return len(skill_paths(paths)), lint_skills(paths, lambda path: snapshot.tree.read_path(path) or b"")
