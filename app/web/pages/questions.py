"""The open questions, and answering one for every task that it concerns."""

from fastapi import APIRouter, Request
from starlette.responses import Response

from app.db.paging import Window
from app.errors import BadInputError
from app.model.findings import CITE
from app.proposals.operations import Offer
from app.triage import questions
from app.triage.questions import AnswerPreview
from app.web.dependencies import Db, Reader, TheProject
from app.web.rendering import PREFIX, render

router = APIRouter(prefix=PREFIX)


@router.get("/questions")
def list_questions(
    caller: Reader, request: Request, project: TheProject, db: Db, drafts: bool = False, cursor: str | None = None
) -> Response:
    page = questions.list_questions(caller, db, project, Window(30, cursor), drafts=drafts)
    return render(request, db, project, "questions/list.html", "questions", page=page, drafts=drafts)


@router.get("/questions/{question_id}")
def question(
    caller: Reader, request: Request, project: TheProject, db: Db, question_id: str, drafts: bool = False
) -> Response:
    detail, form = questions.get_question(caller, db, project, question_id, drafts=drafts), request.query_params
    typed = form.get("value.path", "").strip()
    answer = CITE + typed.strip("`").rstrip("/") if typed else form.get("answer", "")
    # The ticks were set for the answer that was shown with them. Another answer starts from its own defaults.
    names = form.getlist("task") if form.get("shown") == answer else None
    try:
        preview = questions.preview_answer(caller, project, detail.question, answer, names) if answer else None
    except BadInputError as refusal:
        preview = AnswerPreview([], set(), Offer(obstacles=[str(refusal)]))
    chosen = {"answer": answer, "typed": typed, "preview": preview, "drafts": drafts}
    return render(request, db, project, "questions/question.html", "questions", **vars(detail), **chosen)
