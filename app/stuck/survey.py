"""Every stuck task of a repository, with what could not be known. It needs no database."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from app.errors import ForgeError
from app.forges.choice import forge_of
from app.forges.protocol import PullRequest
from app.formats.workflow import Workflow
from app.git.branches import tasks_of_ref
from app.git.lease_refs import copy_refspec
from app.index.repo_state import RepoState
from app.model.leases import Lease
from app.model.runs import LogEvent, UnreadRun
from app.model.task import TaskCard
from app.runs.text import as_displayed
from app.runs.verdict import SKILLS, read_verdict
from app.stuck.facts import Facts, UnderWay
from app.stuck.reasons import REASONS, EndedRun, Situation

_LOG_TAIL_BYTES = 1_000_000


@dataclass(frozen=True)
class ForgeAnswer:
    pull_requests: Sequence[PullRequest] = ()
    gap: str | None = None
    """Why the forge's view is not known."""
    was_asked: bool = False


@dataclass(frozen=True)
class Survey:
    stuck: list[Situation]
    moving: list[Situation]
    """Tasks that are under way and not stuck."""
    left_over: list[tuple[Lease, TaskCard | None]]
    unknown: list[str]

    @property
    def healthy(self) -> int:
        return len(self.moving)

    def about(self, path: str) -> Situation | None:
        return next((each for each in (*self.stuck, *self.moving) if each.facts.card.path == path), None)


def ask_forge(state: RepoState) -> ForgeAnswer:
    forge = forge_of(state.branch, state.head.settings)
    if forge.why_unasked:
        return ForgeAnswer(gap=f"No forge was asked about pull requests. {forge.why_unasked}")
    try:
        return ForgeAnswer(forge.pull_requests(), was_asked=True)
    except ForgeError as error:
        return ForgeAnswer(gap=f"{forge.name} could not be asked about pull requests. {error}", was_asked=True)


def log_events(state: RepoState) -> list[LogEvent]:
    """The orchestrator only appends, so its log's tail is what matters."""
    log, file = state.head.settings.format.workflow.orchestrator_log, state.orchestrator_log
    if log is None or file is None or file.resolve() != file or not file.is_file():
        return []
    with file.open("rb") as opened:
        opened.seek(max(0, file.stat().st_size - _LOG_TAIL_BYTES))
        return log.read(as_displayed(opened.read(_LOG_TAIL_BYTES).decode(errors="replace")))


def survey(state: RepoState, facts: Facts, runs: Mapping[str, EndedRun], forge: ForgeAnswer) -> Survey:
    """`runs` are the last reported ones, by task id."""
    workflow = state.head.settings.format.workflow
    log = workflow.orchestrator_log
    anomalies = {run.task: run for run in log.unread_runs(log_events(state))} if log else {}
    now = datetime.now(UTC)
    situations = []
    for each in facts.under_way:
        names = workflow.names_of(each.card)
        ended = [
            *filter(None, map(runs.get, {each.card.id, *names})),
            *(_as_run(anomalies[name]) for name in names & anomalies.keys()),
        ]
        last = max(ended, key=lambda run: run.at, default=None)
        pull_request = _its_pull_request(each, forge, workflow)
        has_landed = pull_request is not None and _has_landed(pull_request, state)
        situations.append(Situation(each, last, pull_request, has_landed, forge.was_asked, state.head.settings, now))
    order = list(REASONS)
    stuck = sorted((s for s in situations if s.reason), key=lambda s: (order.index(s.reason or ""), s.facts.card.path))
    moving = [each for each in situations if not each.reason]
    return Survey(stuck, moving, facts.left_over, [*_lease_gap(state), *filter(None, [forge.gap])])


def _as_run(run: UnreadRun) -> EndedRun:
    cause = read_verdict(run.skill if run.skill in SKILLS else "task-work", run.last_line).cause
    cause = cause or f"The orchestrator could not read its last line: {run.last_line}"
    return EndedRun(run.at, run.skill, "invalid", cause, None, "the orchestrator's log")


def _its_pull_request(task: UnderWay, forge: ForgeAnswer, workflow: Workflow) -> PullRequest | None:
    """An open one before others, then the newest."""
    number = task.pull_request.number if task.pull_request else None
    names = workflow.names_of(task.card)
    ours = [
        p for p in forge.pull_requests if p.number == number or tasks_of_ref(workflow, f"refs/heads/{p.branch}") & names
    ]
    return max(ours, key=lambda p: (p.state == "OPEN", p.number or 0), default=None)


def _has_landed(pull_request: PullRequest, state: RepoState) -> bool:
    """One that was merged into another task's branch has not, until that branch is merged too."""
    if pull_request.merge_commit:
        return pull_request.state == "MERGED" and state.committed.history.landing(pull_request.merge_commit) is not None
    return pull_request.state == "MERGED" and pull_request.base in ("", state.head.name)


def _lease_gap(state: RepoState) -> list[str]:
    authority = (
        None if state.head.remote or state.unpushed is None else state.branch.lease_authority(state.head.settings)
    )
    scheme = state.head.settings.format.leases
    if authority is None or scheme is None:
        return []
    remote = state.branch.remote(state.head.settings).name
    source = authority.address() if authority.url else authority.name
    command = f"`git fetch --prune {remote} && git fetch --prune {source} '{copy_refspec(scheme)}'`"
    if state.leases:
        return [f"Leases and remote branches are as of your last fetch. To bring them up to date: {command}."]
    return [f"No leases have been fetched, so a task may be claimed without it showing here. To find out: {command}."]
