from fastapi import APIRouter
from pydantic import BaseModel, Field

from app.db.index_rows import BacklogRow
from app.db.paging import paginate_list
from app.formats.backlog_edits import DecisionName
from app.proposals.operations import post
from app.tasks import backlog, followups
from app.tasks.cleanup import MOST_DAYS, cleanup_for
from app.tasks.followups import Action, FollowUpKind
from app.tasks.insights import Insights, get_insights
from app.web.api.shapes import PREFIX, Posting
from app.web.dependencies import Db, Paging, Proposer, Reader, TheProject
from app.wire import Hit, Listing, Proposal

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
    decision: DecisionName = Field(
        description="A Backlog.md draft takes `promote`, `defer` or `archive`; an sdlc item, all but `archive`."
    )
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
    action: Action
    words: str = Field("", max_length=300, description="What was seen, or the backlog item's title.")


class Tidying(Posting):
    days: int = Field(ge=0, le=MOST_DAYS, description="How long a task must have been finished.")


@router.post("/cleanups", status_code=201)
def tidy_up(caller: Proposer, project: TheProject, db: Db, body: Tidying) -> Proposal:
    """Propose moving old finished tasks to `completed/`, in one commit. 404 in a format without that folder."""
    recipe = cleanup_for(db, project, body.days)
    return Proposal.after_write(project, post(caller, project, recipe, body.author, body.reason))


@router.get("/backlog")
def list_backlog(caller: Reader, project: TheProject, db: Db, window: Paging, status: str = "") -> Listing[Item]:
    """Every item, oldest first. `status=untriaged` is the queue."""
    return Listing.of(backlog.list_items(caller, db, project, status, window).map(Item.of))


@router.post("/backlog", status_code=201)
def capture(caller: Proposer, project: TheProject, db: Db, body: NewItem) -> Proposal:
    """Propose a new backlog item."""
    recipe = backlog.capture_recipe(db, project, body.title, body.text, body.tags)
    return Proposal.after_write(project, post(caller, project, recipe, body.author, body.reason))


@router.get("/backlog/{item_id}")
def get_item(caller: Reader, project: TheProject, db: Db, item_id: str) -> WholeItem:
    """One item, with the tasks and items that are most like it."""
    details = backlog.get_item(caller, db, project, item_id)
    return WholeItem(**dict(Item.of(details.row)), text=details.text, similar=list(map(Hit.of, details.similar)))


@router.post("/backlog/{item_id}/decisions", status_code=201)
def settle(caller: Proposer, project: TheProject, db: Db, item_id: str, body: Settlement) -> Proposal:
    """Propose promoting, linking, deferring, closing or archiving an item."""
    recipe = backlog.settle_recipe(db, project, item_id, body.decision, body.target)
    return Proposal.after_write(project, post(caller, project, recipe, body.author, body.reason))


@router.get("/followups")
def list_follow_ups(
    caller: Reader, project: TheProject, db: Db, window: Paging, kind: FollowUpKind | None = None
) -> Listing[FollowUp]:
    """Checks that a person still owes, and friction with no follow-up. 404 in a format without post-mortems."""
    found = followups.list_follow_ups(caller, db, project, kind)
    return Listing.of(paginate_list(found, window).map(lambda each: FollowUp(**each._asdict())))


@router.post("/followups/{follow_up_id}/resolutions", status_code=201)
def resolve(caller: Proposer, project: TheProject, db: Db, follow_up_id: str, body: Resolution) -> Proposal:
    """Propose marking a check verified, or capturing a backlog item from a follow-up."""
    follow_up = followups.get_follow_up(caller, db, project, follow_up_id)
    recipe = followups.resolution_recipe(db, project, follow_up, body.action, body.words)
    return Proposal.after_write(project, post(caller, project, recipe, body.author, body.reason))


@router.get("/insights")
def insights(caller: Reader, project: TheProject, db: Db) -> Insights:
    """Tasks by stage over time, time spent in a stage, and each class's record of fixes."""
    return get_insights(caller, db, project)
