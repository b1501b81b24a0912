"""Every stuck task of a repository, with what could not be known. It needs no database."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime

from app.errors import ForgeError
from app.forges.choice import forge_of
from app.forges.protocol import PullRequest
from app.git.branches import tasks_of_ref
from app.git.leases import copy_refspec
from app.model.leases import Lease
from app.model.runs import UnreadRun
from app.model.task import TaskCard
from app.snapshot.repo_state import RepoState
from app.triage.stuck.reasons import REASONS, Diagnosis, EndedRun
from app.work.activity import Activity
from app.work.facts import Facts
from app.work.orchestrator_log import log_events
from app.work.task_facts import ReviewWait, TaskFacts
from app.work.verdicts.verdict import SKILLS, read_verdict
from app.work.work_files import merged_no_work


@dataclass(frozen=True)
class Records:
    """What only the database knows of work on tasks: runs, claims and waits for review, each by task id."""

    last_runs: Mapping[str, EndedRun] = field(default_factory=dict)
    claimed_by: Mapping[str, str] = field(default_factory=dict)
    """The agent of each live claim."""
    review_waits: Mapping[str, ReviewWait] = field(default_factory=dict)
    claims_ended: Mapping[str, datetime] = field(default_factory=dict)
    """When the last claim on a task in progress ended, or will unless it is renewed."""


@dataclass(frozen=True)
class ForgeAnswer:
    pull_requests: Sequence[PullRequest] = ()
    gap: str | None = None
    """Why the forge's view is not known."""
    was_asked: bool = False


@dataclass(frozen=True)
class Survey:
    stuck: list[Diagnosis]
    moving: list[Diagnosis]
    """Tasks that are under way and not stuck."""
    left_over: list[tuple[Lease, TaskCard | None]]
    unknown: list[str]

    @property
    def finished(self) -> list[Diagnosis]:
        """The stuck tasks that look finished."""
        return [each for each in self.stuck if each.looks_finished]

    def about(self, path: str) -> Diagnosis | None:
        return next((each for each in (*self.stuck, *self.moving) if each.facts.card.path == path), None)


def ask_forge(state: RepoState) -> ForgeAnswer:
    forge = forge_of(state.branch, state.head.settings)
    if forge.why_unasked:
        return ForgeAnswer(gap=f"No forge was asked about pull requests. {forge.why_unasked}")
    try:
        return ForgeAnswer(forge.pull_requests(), was_asked=True)
    except ForgeError as error:
        return ForgeAnswer(gap=f"{forge.name} could not be asked about pull requests. {error}", was_asked=True)


def survey(state: RepoState, facts: Facts, records: Records, forge: ForgeAnswer) -> Survey:
    workflow = state.head.settings.format.workflow
    log = workflow.orchestrator_log
    anomalies = {run.task: run for run in log.unread_runs(log_events(state))} if log else {}
    now = datetime.now(UTC)
    diagnoses = []
    for each in facts.under_way:
        names = workflow.names_of(each.card)
        ended = [
            *filter(None, map(records.last_runs.get, {each.card.id, *names})),
            *(_as_run(anomalies[name]) for name in names & anomalies.keys()),
        ]
        last = max(ended, key=lambda run: run.at, default=None)
        pull_request = _its_pull_request(each, forge, facts)
        has_landed = pull_request is not None and _has_landed(pull_request, state)
        activity = facts.activity.get(each.card.path, Activity())
        claimants = (records.claimed_by.get(card.id) for card in (each.card, *activity.subtasks))
        diagnoses.append(
            Diagnosis(
                facts=each,
                activity=activity,
                run=last,
                claimed_by=next(filter(None, claimants), None),
                claim_ended=records.claims_ended.get(each.card.id),
                last_work=_last_work(each, activity, state),
                review_wait=records.review_waits.get(each.card.id),
                forge=pull_request,
                has_landed=has_landed,
                has_forge=forge.was_asked,
                settings=state.head.settings,
                now=now,
            )
        )
    order = list(REASONS)
    stuck = sorted((s for s in diagnoses if s.reason), key=lambda s: (order.index(s.reason or ""), s.facts.card.path))
    moving = [each for each in diagnoses if not each.reason]
    return Survey(stuck, moving, facts.left_over, [*_unfetched(state), *filter(None, [forge.gap])])


def _last_work(task: TaskFacts, activity: Activity, state: RepoState) -> datetime | None:
    on_target = state.committed.history.log.get(activity.work_on_target, ())[:1]
    commits = (*on_target, *(task.work.commits if task.work else ()))
    return max((commit.moment for commit in commits), default=None)


def _as_run(run: UnreadRun) -> EndedRun:
    cause = read_verdict(run.skill, run.last_line).cause if run.skill in SKILLS else None
    cause = cause or f"The orchestrator could not read its last line: {run.last_line}"
    return EndedRun(run.at, run.skill, "invalid", cause, None, "the orchestrator's log")


def _its_pull_request(task: TaskFacts, forge: ForgeAnswer, facts: Facts) -> PullRequest | None:
    """The pull request that holds the task's work: an open one before others, then the newest."""
    workflow = facts.snapshot.format.workflow
    number = task.pull_request.number if task.pull_request else None
    names, branch = workflow.names_of(task.card), task.work.name if task.work else None
    ours = [
        p
        for p in forge.pull_requests
        if p.number == number or p.branch == branch or tasks_of_ref(workflow, f"refs/heads/{p.branch}") & names
    ]
    ours = [each for each in ours if _may_hold_the_work(each, facts)]
    return max(ours, key=lambda p: (p.state == "OPEN", p.number or 0), default=None)


def _may_hold_the_work(pull_request: PullRequest, facts: Facts) -> bool:
    merged_as = facts.snapshot.history.log.get(pull_request.merge_commit or "")
    return merged_as is None or not merged_no_work(facts.snapshot.history, facts.files, merged_as[0])


def _has_landed(pull_request: PullRequest, state: RepoState) -> bool:
    """Whether a pull request's work is on the target branch. A merge into another task's branch is not enough."""
    if pull_request.merge_commit:
        return pull_request.state == "MERGED" and state.committed.history.landing(pull_request.merge_commit) is not None
    return pull_request.state == "MERGED" and pull_request.base in ("", state.head.name)


def _unfetched(state: RepoState) -> list[str]:
    """What a checkout that does not follow its remote may have missed."""
    settings = state.head.settings
    if state.head.remote or state.unpushed is None:
        return []
    scheme, remote = settings.format.leases, state.branch.remote(settings).name
    if scheme is None:
        return [f"Remote branches are as of your last fetch. To bring them up to date: `git fetch --prune {remote}`."]
    if (authority := state.branch.lease_authority(settings)) is None:
        return []
    source = authority.address() if authority.url else authority.name
    command = f"`git fetch --prune {remote} && git fetch --prune {source} '{copy_refspec(scheme)}'`"
    if state.leases:
        return [f"Leases and remote branches are as of your last fetch. To bring them up to date: {command}."]
    return [f"No leases have been fetched, so a task may be claimed without it showing here. To find out: {command}."]
