"""Keeping several agents busy until no task can start."""

import secrets
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from typing import TypeVar

from app.agents.handout import AgentPausedError, NothingToClaimError
from app.agents.reports import Report
from app.agents.results import ClaimedTask
from app.agents.runner.agent_run import AgentRun, NightContext
from app.agents.runner.dispatchers import Dispatcher, ServerAwayError
from app.agents.runner.processes import Heartbeat
from app.agents.runner.records import Record, RunFolder, abandoned_folders, new_folder
from app.errors import BadInputError, NotFoundError, RefusedError, TaskmendError

Answer = TypeVar("Answer")

_TICK_SECONDS = 0.1
_ASK_AGAIN_SECONDS = 5
_REST_SECONDS = 15
"""After a run that was `unavailable` and said no more. If that repeats, the agent's pause gives the longer waits."""
_MOST_LOST_CLAIMS = 3
"""In a row. They are no attempts, so nothing else would stop the agent from trying all night."""
_PATIENCE_SECONDS = 600
"""How long the server or the database may be away, without `--wait`."""


@dataclass
class Lane:
    """One of the agents that work at once."""

    agent: str
    claim: ClaimedTask | None = None
    step: str = ""
    began: float = 0
    rests_until: float = 0
    lost_claims: int = 0
    run: Future[None] | None = None


@dataclass(frozen=True)
class Result:
    task: str
    agent: str
    outcome: str
    cause: str | None
    branch: str | None
    seconds: float | None
    cost: float | None


class Night:
    def __init__(self, context: NightContext, dispatcher: Dispatcher, tell: Callable[[str], None]) -> None:
        """`tell` is given a line for each thing that happens, from any thread."""
        self._context, self._options, self._dispatcher, self._tell = context, context.options, dispatcher, tell
        self._id = secrets.token_hex(8)
        self._started = 0
        self._refusal = ""
        self._has_answered = False
        name, count = context.options.name, context.options.agents
        self.lanes = [Lane(f"{name}#{number}" if count > 1 else name) for number in range(1, count + 1)]
        self.results: list[Result] = []
        self.is_paused = False

    @property
    def has_broken_agent(self) -> bool:
        return self.is_paused or any(lane.rests_until for lane in self.lanes)

    @property
    def _may_start_more(self) -> bool:
        return not self._context.stop.is_set() and self._started != self._options.runs

    def run(self) -> None:
        """Run agents until no task can start. After an error no run starts, but those under way finish."""
        self._recover()
        try:
            with ThreadPoolExecutor(len(self.lanes)) as pool:
                self._keep_busy(pool)
            for lane in self.lanes:
                self._collect(lane)
        finally:
            if self._started:
                self._end(self._id)

    def _end(self, night: str) -> None:
        try:
            self._patiently(partial(self._dispatcher.end_night, night))
        except TaskmendError as error:
            self._tell(f"The end of the night is not recorded. {error}")

    def _keep_busy(self, pool: ThreadPoolExecutor) -> None:
        ask_at = 0.0
        while self._may_start_more:
            ended = [lane for lane in self.lanes if lane.run and lane.run.done()]
            for lane in ended:
                self._collect(lane)
            if ended or time.monotonic() >= ask_at:
                free = [lane for lane in self.lanes if not lane.run and lane.rests_until <= time.monotonic()]
                for lane in free:
                    if not (self._may_start_more and self._start(lane, pool)):
                        break
                if not (self._options.wait or any(lane.run for lane in self.lanes)):
                    return
                ask_at = time.monotonic() + _ASK_AGAIN_SECONDS
            self._context.stop.wait(_TICK_SECONDS)

    def _collect(self, lane: Lane) -> None:
        if run := lane.run:
            lane.run = None
            run.result()

    def _start(self, lane: Lane, pool: ThreadPoolExecutor) -> bool:
        def ask() -> ClaimedTask:
            lane.began = time.monotonic()
            return self._dispatcher.claim(lane.agent, self._id, self._options)

        try:
            claim = self._patiently(ask)
        except NothingToClaimError as refusal:
            self._has_answered, self.is_paused = True, isinstance(refusal, AgentPausedError)
            if self._refusal != str(refusal):
                self._tell(str(refusal))
            self._refusal = str(refusal)
            return False
        self._has_answered, self.is_paused, self._refusal = True, False, ""
        self._started += 1
        lane.claim, lane.step, lane.rests_until = claim, "starting", 0
        self._tell(f"{claim.task} started by {lane.agent}: {claim.title}. {claim.fetch_error or ''}".strip())
        lane.run = pool.submit(self._carry_out, lane, claim)
        return True

    def _carry_out(self, lane: Lane, claim: ClaimedTask) -> None:
        context = self._context
        heartbeat = Heartbeat(partial(self._dispatcher.heartbeat, claim.id), self._options.seconds, lane.began)
        with heartbeat.beating(), new_folder(context.branch.repository, claim.id) as folder:
            record = Record(claim=claim, night=self._id, project_folder=context.settings.project_folder)
            report, judgement = AgentRun(context, folder, record, partial(setattr, lane, "step")).carry_out(heartbeat)
            lane.step = "reporting"
            self.results.append(self._deliver(folder, claim, report))
        lane.lost_claims = lane.lost_claims + 1 if judgement.interrupted else 0
        if judgement.outcome == "unavailable" or lane.lost_claims >= _MOST_LOST_CLAIMS:
            rest = (judgement.resets_at - datetime.now(UTC)).total_seconds() if judgement.resets_at else 0
            lane.rests_until = time.monotonic() + max(rest, _REST_SECONDS) if self._options.wait else float("inf")
        lane.claim = None

    def _recover(self) -> None:
        nights = set()
        for folder in abandoned_folders(self._context.branch.repository):
            try:
                record = folder.read()
            except ValueError:
                self._tell(f"{folder.path} cannot be read, so any worktree of that run is left as it is.")
                continue
            if record.project_folder == self._context.settings.project_folder:
                self._tell(f"{record.claim.task} was left by an earlier runner.")
                self._deliver(folder, record.claim, AgentRun(self._context, folder, record).salvage())
                nights.add(record.night)
        for night in nights:
            self._end(night)

    def _deliver(self, folder: RunFolder, claim: ClaimedTask, report: Report) -> Result:
        outcome, cause = report.outcome or "failed", report.reason
        try:
            stored = self._patiently(partial(self._dispatcher.report, report))
        except (NotFoundError, RefusedError, BadInputError) as refusal:  # As when the task has been deleted.
            cause += " The report was refused." if cause in str(refusal) else f" The report was refused: {refusal}"
            folder.delete()
        except TaskmendError as error:
            cause += f" The next `taskmend run` here reports it. {error}"
        else:
            outcome, cause = stored.outcome, stored.cause or cause
            self.is_paused = bool(stored.pause)
            folder.delete()
        where = f" Its work is on {report.branch}." if report.branch and report.branch not in cause else ""
        self._tell(f"{claim.task} {outcome}. {cause}{where}")
        return Result(claim.task, claim.agent, outcome, cause, report.branch, report.seconds, report.cost)

    def _patiently(self, ask: Callable[[], Answer]) -> Answer:
        """Retry a call while the server restarts. An address that has never answered is more likely a mistake."""
        began, wait = time.monotonic(), 0.0
        while True:
            try:
                return ask()
            except TaskmendError as error:
                is_patient = self._has_answered and time.monotonic() - began < _PATIENCE_SECONDS
                if error.status != ServerAwayError.status or not (is_patient or self._options.wait):
                    raise
                if not wait:
                    self._tell(f"Trying again. {error}")
                if self._context.stop.wait(wait := min(wait + 0.5, _ASK_AGAIN_SECONDS)):
                    raise
