"""Stuck tasks as plain data, for pages, the API and the command."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from app.db.paging import Page, Window, paginate_list
from app.model.leases import Lease
from app.model.task import TaskCard
from app.proposals.operations import Offer
from app.triage.stuck.evidence import evidence_of, summary_of, timeline_of, unnamed_conflicts_of
from app.triage.stuck.reasons import LOOKS_FINISHED, REASONS, Diagnosis
from app.triage.stuck.remedies import Link, Remedy, advice_for, label_of, remedies_for, warning_for
from app.triage.stuck.survey import Survey
from app.work.activity import Event


class RemedyChoice(NamedTuple):
    name: Remedy
    label: str
    warning: str


@dataclass(frozen=True)
class StuckTask:
    card: TaskCard
    title: str
    reason: str
    summary: str
    cause: str | None
    last_progress: datetime
    timeline: list[Event]
    conflicts: list[str]
    """Files, if they are too many for the summary."""
    evidence: list[str]
    """The summary, cause, conflicts and timeline, a line each."""
    worktree: Path | None
    remedies: list[RemedyChoice]
    """Best first."""
    advice: str

    @property
    def reason_label(self) -> str:
        return REASONS[self.reason]

    @property
    def looks_finished(self) -> bool:
        return self.reason in LOOKS_FINISHED

    @classmethod
    def of(cls, stuck: Diagnosis) -> "StuckTask":
        words = stuck.settings.format.vocabulary
        return cls(
            card=stuck.facts.card,
            title=stuck.facts.title,
            reason=stuck.reason or "",
            summary=summary_of(stuck),
            cause=stuck.cause,
            last_progress=stuck.last_progress,
            timeline=timeline_of(stuck),
            conflicts=unnamed_conflicts_of(stuck),
            evidence=evidence_of(stuck),
            worktree=stuck.facts.worktree,
            remedies=[RemedyChoice(r, label_of(r, words), warning_for(stuck, r)) for r in remedies_for(stuck)],
            advice=advice_for(stuck),
        )


@dataclass(frozen=True)
class StuckList:
    page: Page[StuckTask]
    moving: int
    """How many more are under way."""
    left_over: list[tuple[Lease, TaskCard | None]]
    """Leases on tasks that are closed or gone."""
    unknown: list[str]

    @classmethod
    def of(cls, survey: Survey, window: Window | None) -> "StuckList":
        page = paginate_list(survey.stuck, window) if window else Page(survey.stuck, len(survey.stuck), None)
        return cls(page.map(StuckTask.of), len(survey.moving), survey.left_over, survey.unknown)


@dataclass(frozen=True)
class RecoveryPreview:
    card: TaskCard
    task: StuckTask | None = None
    """None if it is not stuck."""
    remedy: Remedy | None = None
    offer: Offer | None = None
    advice: str = ""
    link: Link | None = None
    marks: Sequence[str] = ()
    """Those of the evidence that a person may overrule."""
