"""The tasks that one commit broke, settled together."""

from fastapi import APIRouter, Request
from starlette.responses import Response

from app.proposals.mend import Mend
from app.proposals.recipe import Recipe
from app.triage.causes import group
from app.web.dependencies import Db, TheProject
from app.web.pages.common import PREFIX, offer
from app.web.pages.decision import closings
from app.web.rendering import render

router = APIRouter(prefix=PREFIX)
_MOST_AT_ONCE = 100


@router.get("/causes/{commit_id}")
def cause(
    request: Request, project: TheProject, db: Db, commit_id: str, drafts: bool = False, mode: str = ""
) -> Response:
    broken, form = group(db, project, commit_id, drafts=drafts), request.query_params
    members = [member.task.path for member in broken.members]
    has_safe_fixes = any(member.lane == "approve" for member in broken.members)
    mode = mode if mode in ("fix", "retarget", "close") else "fix" if has_safe_fixes else "retarget"
    paths = (form.getlist("task") if "chosen" in form else members)[:_MOST_AT_ONCE]
    old, new = form.get("from", broken.path).strip(), form.get("to", "").strip()
    recipes: list[Recipe] = []
    if mode == "close":
        recipes += closings(project, paths, form)
    elif mode == "fix" or (old and new):
        recipes += [Mend(path=path, retarget=(old, new) if mode == "retarget" else None) for path in paths]
    context = {"group": broken, "drafts": drafts, "mode": mode, "form": form, "paths": paths, "old": old}
    offered = offer(project, recipes)
    return render(request, db, project, "triage/cause.html", "causes", **context, offer=offered)
