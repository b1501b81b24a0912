"""Linting every skill of a tree. Nothing here touches a disk: the caller gives the paths and reads the files."""

from collections.abc import Callable, Collection

from app.agents.skills.calls import call_graph
from app.agents.skills.collisions import collisions
from app.agents.skills.grants import missing_grants
from app.agents.skills.invariants import broken_invariants
from app.agents.skills.library import Library
from app.agents.skills.page import SkillFinding


def lint_skills(paths: Collection[str], read: Callable[[str], bytes]) -> list[SkillFinding]:
    """Reads only the skills, their invariants, and the procedures that they call."""
    library = Library(paths, read)
    graph = call_graph(library)
    findings = {
        *(SkillFinding(p.path, p.line(p.fault.offset), "unreadable", "error", p.fault.cause) for p in graph if p.fault),
        *collisions(graph),
        *missing_grants(graph),
        *(finding for skill in library.skills for finding in broken_invariants(skill, library)),
    }
    return sorted(findings, key=lambda finding: (finding.path, finding.line, finding.severity, finding.message))
