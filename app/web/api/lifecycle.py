from typing import Literal

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from app.backlog import items, planning
from app.backlog.recipes import Decision
from app.db.index_rows import BacklogRow
from app.db.paging import paginate_list
from app.followups import planning as follow_up_planning
from app.followups.listing import Kind, find_follow_up, follow_ups
from app.insights.figures import Insights, insights_at
from app.tasks.search import similar_to
from app.web.access import PROPOSERS
from app.web.api.proposals import Posting, posted
from app.web.api.shapes import PREFIX, Listing, Proposal
from app.web.api.tasks import Hit, hit_of
from app.web.dependencies import Db, Paging, TheProject

router = APIRouter(prefix=PREFIX, tags=["Backlog, follow-ups and insights"])


class Item(BaseModel):
    id: str
    path: str
    title: str
    status: str = Field(description="`untriaged` if the file has none.")
    result: str
    created: str
    last_reviewed: str
    tags: list[str]
    uncommitted: bool
    problem: str | None = Field(description="Why the file cannot be read, if it cannot.")
    problem_line: int | None

    @classmethod
    def of(cls, row: BacklogRow) -> "Item":
        same = {name: getattr(row, name) for name in Item.model_fields.keys() - {"id", "uncommitted"}}
        return cls(**same, id=row.item_id, uncommitted=row.is_uncommitted)


class WholeItem(Item):
    text: str
    similar: list[Hit]


class NewItem(Posting):
    title: str = Field(min_length=1, max_length=300)
    text: str = ""
    tags: list[str] = Field(default_factory=list)


class Settlement(Posting):
    decision: Decision
    target: str = Field(
        "", description="A new task's title, the task to link, the duplicated item, or how it was delivered."
    )


class FollowUp(BaseModel):
    id: str
    kind: str
    task: str
    path: str
    line: int
    text: str
    link: str
    state: str = Field(description="`owed` or `captured`; for friction `no-follow-up`, `maybe-covered` or `dangling`.")


class Resolution(Posting):
    action: Literal["verify", "capture"]
    words: str = Field("", max_length=300, description="What was seen, or the backlog item's title.")


@router.get("/backlog")
def list_backlog(project: TheProject, db: Db, window: Paging, status: str = "") -> Listing[Item]:
    """Every item, oldest first. `status=untriaged` is the queue."""
    return Listing.of(items.items(db, project, status, window).map(Item.of))


@router.post("/backlog", status_code=201, openapi_extra=PROPOSERS)
def capture(request: Request, project: TheProject, db: Db, body: NewItem) -> Proposal:
    """Propose a new backlog item."""
    return posted(request, project, planning.capturing(db, project, body.title, body.text, body.tags), body)


@router.get("/backlog/{item_id}")
def get_item(project: TheProject, db: Db, item_id: str) -> WholeItem:
    """One item, with the tasks and items that are most like it."""
    row = items.find_item(db, project, item_id)
    similar = list(map(hit_of, similar_to(db, project, row.path, row.title)))
    return WholeItem(**dict(Item.of(row)), text=project.state.saved.backlog_item(row.path).body_text, similar=similar)


@router.post("/backlog/{item_id}/decisions", status_code=201, openapi_extra=PROPOSERS)
def settle(request: Request, project: TheProject, db: Db, item_id: str, body: Settlement) -> Proposal:
    """Propose promoting, linking, deferring or closing an item."""
    item = items.find_item(db, project, item_id)
    return posted(request, project, planning.settling(db, project, item, body.decision, body.target), body)


@router.get("/followups")
def list_follow_ups(project: TheProject, db: Db, window: Paging, kind: Kind | None = None) -> Listing[FollowUp]:
    """Checks that a person still owes, and friction with no follow-up."""
    return Listing.of(paginate_list(follow_ups(db, project, kind), window).map(lambda each: FollowUp(**each._asdict())))


@router.post("/followups/{follow_up_id}/resolutions", status_code=201, openapi_extra=PROPOSERS)
def resolve(request: Request, project: TheProject, db: Db, follow_up_id: str, body: Resolution) -> Proposal:
    """Propose marking a check verified, or capturing a backlog item from a follow-up."""
    follow_up = find_follow_up(db, project, follow_up_id)
    return posted(request, project, follow_up_planning.resolving(db, project, follow_up, body.action, body.words), body)


@router.get("/insights")
def insights(project: TheProject, db: Db) -> Insights:
    """Tasks by stage over time, time spent in a stage, and each class's record of fixes."""
    return insights_at(project, project.row(db).revision)
