"""One run of an agent, from its claim to its report."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from app.agents.operations import LONGEST_REASON
from app.agents.reports import MOST_FILES, Report
from app.agents.runner import branches
from app.agents.runner.judging import LOG_END_BYTES, Judgement, Printed, command_fault, fault_of
from app.agents.runner.processes import CLAIM_VARIABLE, Heartbeat, InterruptedRunError, Supervisor, end_strays
from app.agents.runner.prompt import DEFINE, WORK, prompt_for
from app.agents.runner.records import Record, RunFolder, log_end
from app.agents.runner.worktree import Place, RunWorktree
from app.eligibility.filters import TaskFilter
from app.environment import redacted
from app.errors import RefusedError, TaskmendError
from app.git.command import name_on_disk
from app.markdown.document import MAX_BYTES
from app.model.locations import is_under
from app.settings import Settings
from app.snapshot.branch import Branch
from app.text import as_displayed, inert, one_line


@dataclass(frozen=True)
class Options:
    """What the user asked of `taskmend run`."""

    command: tuple[str, ...]
    name: str
    """The agent's. Several at once are told apart as `name#1`, `name#2` and so on."""
    agents: int
    runs: int | None
    timeout: float
    seconds: int
    setup: str | None = None
    verify: str | None = None
    prompt: str | None = None
    """A template."""
    pull_request: bool = False
    wait: bool = False
    define: bool = False
    only: TaskFilter = field(default_factory=TaskFilter)


@dataclass(frozen=True)
class NightContext:
    """What all the runs of a night share."""

    branch: Branch
    settings: Settings
    options: Options
    worktrees: Path
    stop: threading.Event


class AgentRun:
    def __init__(
        self, context: NightContext, folder: RunFolder, record: Record, show: Callable[[str], None] = lambda _: None
    ):
        """`show` is told each step that the run comes to."""
        self._context, self._folder, self._record, self._show = context, folder, record, show
        self._claim, self._options, self._repository = record.claim, context.options, context.branch.repository
        self._prompt = prompt_for(record.claim, context.options.prompt or (DEFINE if context.options.define else WORK))
        self._printed: Printed | None = None
        self._draft: str | None = None
        self._pull_request: int | None = None

    def carry_out(self, heartbeat: Heartbeat) -> tuple[Report, Judgement]:
        began = time.monotonic()
        self._folder.write(self._record)
        try:
            judgement = self._work(heartbeat)
        except InterruptedRunError as why:
            judgement = Judgement("failed", str(why), interrupted=True)
        except (TaskmendError, OSError) as error:
            judgement = Judgement("unavailable", f"The runner could not go on: {error}")
        return self._conclude(judgement, time.monotonic() - began), judgement

    def salvage(self) -> Report:
        """Finish the run of a runner that was killed."""
        end_strays(self._claim.id)
        killed = Judgement("failed", "The runner was killed.", interrupted=True)
        return self._record.report or self._conclude(killed, None)

    def _work(self, heartbeat: Heartbeat) -> Judgement:
        options, folder = self._options, self._folder
        worktree = self._new_worktree()
        supervisor = self._supervisor(worktree.place.folder, heartbeat)
        if fault := self._shell(supervisor, "--setup", options.setup):
            return Judgement("unavailable", fault)
        worktree.place.prepared = worktree.tree_on_disk()[0] if options.setup else worktree.place.base
        edited_by_setup = worktree.edited_submodules()
        folder.write(self._record)
        self._show("working")
        command = [self._prompt if word == "{prompt}" else word for word in options.command]
        stdin = b"" if "{prompt}" in options.command else self._prompt.encode()
        ending = supervisor.run(command, folder.output, folder.errors, stdin)
        printed = self._printed = Printed.read(folder.output, folder.errors, self._prompt)
        is_gone = not worktree.place.folder.is_dir()
        if options.define:
            edited = b"" if is_gone else worktree.edited_file(self._claim.path) or b""
            unchanged = "" if edited else "The agent left no edit in the task's file"
        else:
            self._save(worktree)
            unchanged = self._why_no_work(worktree, is_gone=is_gone)
        if judgement := fault_of(ending, printed, unchanged):
            # To find nothing to rewrite is no sign of a broken agent.
            return judgement._replace(stated_by_agent=True) if options.define and not ending.code else judgement
        flaw = worktree.place.flaw
        if submodules := sorted(worktree.edited_submodules() - edited_by_setup):
            flaw = f"left edits in the submodule {submodules[0]}, which its branch cannot hold"
        if is_gone and (options.verify or options.setup):
            flaw = "deleted its worktree, so its work could not be checked"
        if flaw:
            return Judgement("failed", f"The agent {flaw}.", stated_by_agent=True)
        if fault := self._shell(supervisor, "--verify", options.verify):
            return Judgement("failed", fault, stated_by_agent=options.define)
        return self._keep_draft(edited, printed) if options.define else self._finish(worktree)

    def _why_no_work(self, worktree: RunWorktree, *, is_gone: bool) -> str:
        """Empty if the agent has changed something outside the task folders."""
        files, folders = worktree.changed_files(), self._context.settings.folders
        if worktree.place.flaw or any(not any(is_under(path, tasks) for tasks in folders) for path in files):
            return ""
        if files:
            return "The agent changed only task files"
        return "The agent deleted its worktree, and had committed nothing" if is_gone else "The agent changed nothing"

    def _new_worktree(self) -> RunWorktree:
        claim = self._claim
        base, target_ref = branches.starting_point(self._context.branch, self._context.settings, claim)
        name = (claim.branch or claim.id).removeprefix("taskmend-run/").replace("/", "-")
        place = Place(folder=self._context.worktrees / name, branch=claim.branch, base=base, target_ref=target_ref)
        self._record.place = place
        self._folder.write(self._record)
        (worktree := RunWorktree(self._repository, place)).create()
        return worktree

    def _supervisor(self, root: Path, heartbeat: Heartbeat) -> Supervisor:
        """What runs the commands: in the project's folder if the runner was started there, and else at the root."""
        claim, project = self._claim, self._record.project_folder
        variables = {
            "TASKMEND_TASK": claim.task,
            "TASKMEND_TASK_FILE": str(root / name_on_disk(claim.path)),
            CLAIM_VARIABLE: claim.id,
        }
        home = root / project if is_under(f"{self._repository.opened_in}/", project) else root
        return Supervisor(
            home, variables, heartbeat, self._context.stop, self._options.timeout, self._folder.guards_lock
        )

    def _shell(self, supervisor: Supervisor, name: str, command: str | None) -> str:
        """Run a shell command, and give why it did not pass. Only the last command's output is kept."""
        if not command:
            return ""
        self._show(f"running {name}")
        ending = supervisor.run(["sh", "-c", command], self._folder.checks, self._folder.checks)
        fault = command_fault(name, ending, log_end(self._folder.checks, LOG_END_BYTES))
        if name == "--setup" and not fault:
            self._folder.checks.unlink()
        return fault

    def _keep_draft(self, edited: bytes, printed: Printed) -> Judgement:
        if len(edited) > MAX_BYTES or (text := edited.decode(errors="replace")).encode() != edited:
            return Judgement("failed", f"Its draft is not UTF-8 text of at most {MAX_BYTES:,} bytes.", True)
        self._draft = text
        return Judgement("success", printed.last_paragraph or "The agent gave no reason.")

    def _save(self, worktree: RunWorktree) -> None:
        worktree.save(inert(one_line(f"{self._claim.task}: {self._claim.title}")))
        self._folder.write(self._record)

    def _finish(self, worktree: RunWorktree) -> Judgement:
        context, claim = self._context, self._claim
        cause = f"Its work is on the branch {claim.branch}."
        try:
            branches.close_task(self._repository, context.settings, worktree, claim)
        except TaskmendError as error:
            cause += f" The task could not be closed there: {error}"
        self._folder.write(self._record)
        if self._options.pull_request:
            self._show("pushing")
            try:
                self._pull_request = branches.publish(context.branch, context.settings, worktree.place, claim)
            except TaskmendError as error:
                cause += f" No pull request was opened. {error}"
        return Judgement("success", cause)

    def _conclude(self, judgement: Judgement, seconds: float | None) -> Report:
        """Save what there is, clear up, and keep the report until it has been delivered."""
        claim, cause, branch, files = self._claim, judgement.cause, None, []
        if place := self._record.place:
            worktree = RunWorktree(self._repository, place)
            try:
                self._save(worktree)
                files, branch = worktree.changed_files(), worktree.clear_up()
                if place.unsaved:
                    raise RefusedError(f"No commit can hold its changes to {', '.join(place.unsaved[:3])}.")
            except (TaskmendError, OSError) as error:
                cause, branch = f"{cause} Its worktree is kept at {place.folder}. {error}", place.branch
        printed = self._printed or Printed.read(self._folder.output, self._folder.errors)
        self._record.report = report = Report(
            claim.task,
            output=redacted(printed.log),
            outcome=judgement.outcome,
            reason=one_line(redacted(cause))[:LONGEST_REASON],
            pull_request=self._pull_request,
            run_id=claim.id,
            claim=claim.id,
            stated_by_agent=judgement.stated_by_agent,
            interrupted=judgement.interrupted,
            branch=branch,
            files=[claim.path] if self._draft else files[:MOST_FILES],
            check_output=redacted(as_displayed(log_end(self._folder.checks, LOG_END_BYTES))) or None,
            seconds=seconds and round(seconds, 1),
            cost=printed.output.cost,
            tokens=printed.output.tokens,
            draft=self._draft,
            resets_at=judgement.resets_at,
        )
        self._folder.write(self._record)
        return report
