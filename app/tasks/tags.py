"""The tags that a project's tasks have."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.db.index_rows import TaskRow
from app.index.project_view import ProjectRef


def tags_in_use(session: Session, project: ProjectRef) -> list[str]:
    """In lower case, as the filter compares them."""
    tag_lines = session.scalars(select(TaskRow.tag_lines).filter_by(project_id=project.id).distinct())
    return sorted({tag for lines in tag_lines for tag in lines.split("\n") if tag})
