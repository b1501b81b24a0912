"""What the tools give. An agent pays for every word, so lists and texts are cut, and say so."""

from collections.abc import Iterable
from typing import Any, Self

from pydantic import BaseModel, Field

from app.agents.results import CitedFileCommit, Claim, ClaimedTask, Run
from app.tasks.surroundings import EarlierWork, Relative
from app.wire import Finding, Hit, Proposal, SimilarTask, Task

TEXT_AT_ONCE = 16_000
MOST_DETAILS = 20
_MOST_EVIDENCE = 2
_LONGEST_LINE = 400
_LONGEST = {"diff": 4000} | dict.fromkeys(("title", "summary", "hold", "outcome"), _LONGEST_LINE)
"""By field, the most characters of prose to give."""
_NEXT_OFFSET = "If the text is cut short, pass this to `get_task` as `offset` for the rest. Otherwise null."


def clipped(text: str, longest: int = _LONGEST_LINE) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"


def part_of(text: str, offset: int = 0) -> tuple[str, int | None]:
    """As much of a task's text as one answer takes, and the offset of the rest."""
    end = offset + TEXT_AT_ONCE
    return text[offset:end], end if end < len(text) else None


class Brief(BaseModel):
    """Some fields of one of the shapes in `app.wire`, with its prose cut short."""

    @classmethod
    def of(cls, whole: Task | Proposal, **others: Any) -> Self:
        """The brief form of `whole`. `others` are the fields that it lacks, or that are to differ from it."""
        fields = {name: getattr(whole, name) for name in cls.model_fields.keys() - others.keys()} | others
        cut = {name: clipped(fields[name], most) for name, most in _LONGEST.items() if fields.get(name)}
        return cls(**fields | cut)


class TaskLine(Brief):
    id: str
    path: str
    title: str
    status: str
    impact: str


class QueuedTask(TaskLine):
    queue: str
    summary: str = Field(description="What the checks find wrong, in a sentence.")
    hold: str | None = Field(description="Why a run or an agent left it for a person, if one did.")


class TaskText(TaskLine):
    verdict: str = Field(description="`ready`, `mechanical` or `judgement`. `check_task` gives the findings.")
    blob: str | None = Field(description="The `base_blob` for `propose_change`. Null for uncommitted text.")
    text: str | None = Field(description="The file, from `offset` on. Null if it is not text that can be shown.")
    next_offset: int | None = Field(description=_NEXT_OFFSET)
    waits_on: list[str] = Field(description="Its first unfinished dependencies.")
    parent: Relative | None
    subtasks: list[Relative]
    earlier_work: list[EarlierWork]
    legal_statuses: list[str] = Field(description="The statuses that `propose_change` may give it.")


def brief_finding(finding: Finding) -> Finding:
    evidence = list(map(clipped, finding["evidence"][:_MOST_EVIDENCE]))
    message, suggestion = clipped(finding["message"]), clipped(finding["suggestion"])
    return {**finding, "message": message, "suggestion": suggestion, "evidence": evidence}


def brief_hit(hit: Hit) -> Hit:
    return hit.model_copy(update={"title": clipped(hit.title)})


class Checked(BaseModel):
    id: str
    verdict: str = Field(description="`ready`; `mechanical`, if safe fixes would mend it; or `judgement`.")
    startable: bool
    reasons: list[str] = Field(description="Why it cannot start: faults, dependencies, a claim, a hold.")
    causes: list[str] = Field(description="The kinds of those reasons, as codes such as `waits` or `gate`.")
    findings: list[Finding] = Field(description="Blocking ones first.")
    more_findings: int = Field(description="How many are left out.")


class Claimed(Claim):
    """A renewal gives the claim alone, and leaves the other fields empty."""

    path: str = ""
    title: str = ""
    blob: str = ""
    text: str = Field("", description="The task's file, at the branch's tip.")
    next_offset: int | None = Field(None, description=_NEXT_OFFSET)
    notes: list[str] = Field([], description="Findings that do not block the task.")
    commits: list[CitedFileCommit] = Field([], description="To its cited files since it was last verified.")
    more_commits: int = Field(0, description="How many older such commits are left out.")
    parent: Relative | None = None
    subtasks: list[Relative] = Field([])
    earlier_work: list[EarlierWork] = Field([])
    failures: list[str] = Field([], description="Why the attempts just before this one failed.")
    fetch_error: str | None = Field(None, description="Set if the remote could not be fetched.")

    @classmethod
    def granted(cls, claimed: ClaimedTask) -> "Claimed":
        text, next_offset = part_of(claimed.text)
        commits = [
            each.model_copy(update={"subject": clipped(each.subject), "paths": each.paths[:MOST_DETAILS]})
            for each in claimed.commits[:MOST_DETAILS]
        ]
        return cls(
            **claimed.model_dump(include={*Claim.model_fields, "path", "blob", "fetch_error"}),
            title=clipped(claimed.title),
            text=text,
            next_offset=next_offset,
            notes=list(map(clipped, claimed.notes[:MOST_DETAILS])),
            commits=commits,
            more_commits=claimed.more_commits + len(claimed.commits) - len(commits),
            parent=claimed.parent,
            subtasks=claimed.subtasks,
            earlier_work=claimed.earlier_work,
            failures=list(map(clipped, claimed.failures)),
        )


def brief_run(run: Run) -> Run:
    """A run with its marker and cause cut short, as they are quoted from its output and may be of any length."""
    texts = {name: clipped(text) for name in ("marker", "cause") if (text := getattr(run, name))}
    return run.model_copy(update={**texts, "problems": list(map(clipped, run.problems[:MOST_DETAILS]))})


class Proposed(Brief):
    id: str
    task: str
    state: str = Field(description="`pending` until a person decides. `rejected` if they turned this change down.")
    subject: str
    outcome: str = Field(description="What the task would be like once the change is approved.")
    diff: str = Field(description="Its start, if it is long.")


class ProposedTask(Proposed):
    findings: list[Finding] = Field(description="What the checks would find in it.")
    similar: list[SimilarTask] = Field(description="The nearest tasks first, finished ones too.")

    @classmethod
    def filed(cls, proposal: Proposal, similar: Iterable[SimilarTask]) -> "ProposedTask":
        findings = list(map(brief_finding, proposal.findings[:MOST_DETAILS]))
        brief = [each.model_copy(update={"title": clipped(each.title)}) for each in similar]
        return cls.of(proposal, findings=findings, similar=brief)
