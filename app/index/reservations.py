"""What only the database knows of why a task cannot start: its claims, holds and pull requests."""

from datetime import UTC, datetime

from app.db.plain_sql import Reader, rows
from app.eligibility.situation import Situation
from app.index.dismissed import read_dismissed
from app.snapshot.repo_state import RepoState
from app.work.work import Work

_HELD = """
    SELECT path, reason FROM holds JOIN tasks USING (project_id, identity)
    WHERE holds.project_id = :project AND ended_at IS NULL
"""
RESERVED = {
    "claimed": """
        SELECT path, agent FROM claims JOIN tasks USING (project_id, identity)
        WHERE claims.project_id = :project AND ended_at IS NULL AND expires_at > :at
    """,
    "held": f"{_HELD} AND kind != 'review'",
    "review": f"{_HELD} AND kind = 'review'",
    "submitted": """
        SELECT submitted_files.path, subject FROM submissions
        JOIN proposals ON proposals.id = proposal_id JOIN submitted_files ON submission_id = submissions.id
        WHERE project_id = :project AND state = 'submitted'
    """,
}
"""A query for each cause. It gives the paths of tasks, each with a detail."""
_ALL = " UNION ALL ".join(f"SELECT '{cause}', * FROM ({query}) AS reserved" for cause, query in RESERVED.items())


def read_situation(reader: Reader, project_id: int, state: RepoState, work: Work) -> Situation:
    """All that `blockers_of` needs: a project's repository, with its claims, holds and dismissals."""
    found = rows(reader, _ALL, project=project_id, at=datetime.now(UTC))
    reserved = {(cause, path): detail for cause, path, detail in found}
    return Situation.of(state, work, reserved, read_dismissed(reader, project_id, work))
