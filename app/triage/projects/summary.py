"""A project in figures."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field
from sqlalchemy import func, select
from sqlalchemy.orm import Session

from app.db.index_rows import BacklogRow, ProjectRow
from app.db.paging import Window
from app.index.stages import Part, progress_of, require
from app.project.handle import Project
from app.tasks import pool, queues


class IndexStatus(BaseModel):
    state: Literal["complete", "building", "refreshing"] = Field(
        description="While it is `refreshing`, an older index answers, and its findings may be out of date."
    )
    tasks_checked: int
    tasks: int = Field(description="0 in a first index, until every task's file has been read.")

    @classmethod
    def of(cls, row: ProjectRow) -> "IndexStatus":
        if (build := progress_of(row)) is None:
            return cls(state="complete", tasks_checked=row.task_count, tasks=row.task_count)
        return cls(
            state="refreshing" if build.is_refresh else "building", tasks_checked=build.checked, tasks=build.total
        )


class ProjectSummary(BaseModel):
    slug: str
    name: str
    source: str
    branch: str
    commit: str | None = Field(description="The commit that the index describes.")
    problem: str | None = Field(description="Why the repository cannot be read, if it cannot.")
    settings_mistakes: list[str]
    tasks: int
    backlog: int
    startable: int = Field(description="How many tasks an agent could start now.")
    queues: dict[str, int]
    proposed: int = Field(description="How many posted proposals wait for approval.")
    unpushed: int = Field(description="How many approved commits no remote has.")
    fetched_at: datetime | None
    fetch_error: str | None
    index: IndexStatus

    @classmethod
    def of(cls, session: Session, project: Project) -> "ProjectSummary":
        row = project.row(session)
        if not row.problem:
            require(session, project, Part.QUEUE)
        same = ("slug", "name", "source", "branch", "commit", "problem", "fetched_at", "fetch_error")
        return cls(
            **{name: getattr(row, name) for name in same},
            settings_mistakes=row.mistakes,
            tasks=row.task_count,
            backlog=session.scalar(select(func.count(BacklogRow.id)).filter_by(project_id=project.id)) or 0,
            startable=pool.startable_count(session, project),
            queues=queues.lane_counts(session, project),
            proposed=queues.posted(session, project, Window(1)).total,
            unpushed=len(row.unpushed),
            index=IndexStatus.of(row),
        )
