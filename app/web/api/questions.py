from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from app.triage import questions
from app.triage.questions import MOST_AT_ONCE, QuestionDetail
from app.web.api.shapes import PREFIX, Body
from app.web.dependencies import Db, Paging, Reader, TheProject
from app.wire import Listing, Proposal

router = APIRouter(prefix=PREFIX, tags=["Questions"])
Drafts = Annotated[bool, Query(description="The questions of drafts with faults, in place of the queue's.")]


class Choice(BaseModel):
    answer: str = Field(description="What to send to give this answer.")
    title: str
    given_for: str | None = Field(description="The task in which a person last gave this answer.")


class Question(BaseModel):
    id: str
    class_: str = Field(alias="class")
    message: str
    blocking: bool
    commit: str | None = Field(description="The commit that caused it.")
    evidence: list[str]
    tasks: list[str]
    frees: int = Field(description="How many of them an agent could start once it is answered.")
    choices: list[Choice]
    takes_a_path: bool = Field(description="Whether `cite:PATH` is an answer, for any path.")

    @classmethod
    def of(cls, detail: QuestionDetail) -> "Question":
        question, finding = detail.question, detail.finding
        return cls(
            id=question.id,
            **{"class": finding.rule},
            message=question.message,
            blocking=question.blocks,
            commit=finding.cause.commit.id if finding.cause else None,
            evidence=list(map(str, finding.evidence)),
            tasks=[task.id for task in question.tasks],
            frees=question.frees,
            choices=[Choice(**choice._asdict()) for choice in detail.choices],
            takes_a_path=detail.takes_a_path,
        )


class Answer(Body):
    answer: str = Field(min_length=1, max_length=2000)
    tasks: list[str] | None = Field(
        None, max_length=MOST_AT_ONCE, description="By default, each that it fits and in which it settles nothing else."
    )


class AnswerPreview(BaseModel):
    proposals: list[Proposal] = Field(description="One for each task, with that task's safe fixes.")
    left_out: list[str] = Field(description="The question's other tasks.")
    still_open: list[str] = Field(description="The tasks that keep the question after this answer, and need an edit.")
    obstacles: list[str]


@router.get("/questions")
def list_questions(
    caller: Reader, project: TheProject, db: Db, window: Paging, drafts: Drafts = False
) -> Listing[Question]:
    """Each open question once. Those that free the most tasks come first."""
    return Listing.of(questions.list_questions(caller, db, project, window, drafts=drafts).map(Question.of))


@router.post("/questions/{question_id}/preview")
def preview_answer(
    caller: Reader, project: TheProject, db: Db, question_id: str, body: Answer, drafts: Drafts = False
) -> AnswerPreview:
    """The proposals that an answer gives. Make them a batch, to approve them together."""
    question = questions.get_question(caller, db, project, question_id, drafts=drafts).question
    preview = questions.preview_answer(caller, project, question, body.answer, body.tasks)
    return AnswerPreview(
        proposals=[Proposal.of(row, project.row(db)) for row in preview.offer.proposals],
        left_out=[task.id for task in question.tasks if task.path not in preview.chosen],
        still_open=[each.task.id for each in preview.tasks if each.stays_open],
        obstacles=preview.offer.obstacles,
    )
