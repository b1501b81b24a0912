"""`taskmend run`."""

import hashlib
import json
import os
import signal
import socket
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from dataclasses import asdict
from datetime import timedelta
from pathlib import Path

from rich.console import Console
from rich.live import Live
from rich.table import Column, Table
from rich.text import Text

from app.agents.notifications import Notifier
from app.agents.runner.agent_run import NightContext, Options
from app.agents.runner.branches import forge_for_runs
from app.agents.runner.dispatchers import Dispatcher, LocalDispatcher, ServerDispatcher
from app.agents.runner.night import Night
from app.cli.projects import dispatching_project
from app.cli.terminal import counted, plain, warn
from app.config import Config, read_config
from app.errors import BadInputError
from app.git.repository import Repository
from app.snapshot.branch import Branch

_STOPPING = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
_USUAL_ADDRESS = "http://127.0.0.1:8765"
"""Where `taskmend serve` will show the night."""


def run(repo: Path, server: str | None, options: Options, output: str) -> int:
    """Run agents for a night. Exit 1 if one was broken, and as a shell would if a signal stopped the night."""
    config = read_config()
    branch = Branch(Repository(repo), config.remote_timeout)
    settings = branch.head().settings
    context = NightContext(branch, settings, options, config.data_dir.resolve() / "worktrees", threading.Event())
    if options.pull_request:
        if not branch.remote(settings).address():
            raise BadInputError("--pull-request needs a remote to push to, and this repository has none.")
        if why := forge_for_runs(branch, settings).why_unasked:
            warn(f"taskmend: branches will be pushed, but no pull request can be opened. {why}")
    night = Night(context, _dispatcher(repo, server, config), _tell)
    with _stopping_on_signals(context.stop.set) as received, _showing(night), ThreadPoolExecutor(1) as aside:
        # Signals are handled on this thread, so it must hold no lock that their handler needs.
        running = aside.submit(night.run)
        while not wait([running], 0.5).done:
            pass
    if output == "json":
        print(json.dumps({"runs": [asdict(result) for result in night.results]}, indent=2))
    if night.results or not running.exception():
        _tell(_summary(night))
    if received:
        return 128 + received[0]
    running.result()
    return int(night.has_broken_agent)


def _dispatcher(repo: Path, server: str | None, config: Config) -> Dispatcher:
    if server is not None:
        return ServerDispatcher(server, config.token.get_secret_value())
    return LocalDispatcher(dispatching_project(repo), Notifier(config, _USUAL_ADDRESS) if config.notify else None)


def located(command: tuple[str, ...]) -> tuple[str, ...]:
    """The command with its program's full path, since a new worktree may lack one such as `./agent.sh`."""
    program = Path(command[0])
    return (str(program.absolute()), *command[1:]) if os.sep in command[0] and program.is_file() else command


def default_name(repo: Path, command: tuple[str, ...], setup: str | None) -> str:
    """The program's name, with a mark that differs by machine, clone and command, as each can break on its own."""
    mark = hashlib.sha256(repr((socket.gethostname(), repo.resolve(), command, setup)).encode()).hexdigest()
    return f"{Path(command[0]).name[:40] or 'agent'}-{mark[:4]}"


def _tell(line: str) -> None:
    with suppress(OSError):  # A terminal that has been closed must not keep work from being saved.
        sys.stderr.write(f"{time.strftime('%H:%M:%S')} {plain(line)}\n")
        sys.stderr.flush()


def _summary(night: Night) -> str:
    outcomes = Counter(result.outcome for result in night.results).most_common()
    summary = counted(len(night.results), "run") + (": " if outcomes else "")
    summary += ", ".join(f"{count} {outcome}" for outcome, count in outcomes) + "."
    if cost := sum(result.cost or 0 for result in night.results):
        summary += f" They cost ${cost:,.2f}."
    if night.has_broken_agent:
        way_on = " Under another --name it need not wait for its pause to end." if night.is_paused else ""
        return f"{summary} The agent could not work, and that counts against no task.{way_on}"
    return summary if outcomes else f"{summary} `taskmend next --explain` says what keeps each task from starting."


@contextmanager
def _stopping_on_signals(stop: Callable[[], None]) -> Iterator[list[int]]:
    """Stop the night on a signal.

    The first signal ends the agents and saves their work. A second leaves that to the guards and the next runner.
    """
    received: list[int] = []

    def handle(number: int, _frame: object) -> None:
        if received and number != signal.SIGHUP:
            os._exit(128 + number)
        received.append(number)
        stop()

    heeded = [each for each in _STOPPING if signal.getsignal(each) != signal.SIG_IGN]  # `nohup` ignores one.
    earlier = {each: signal.signal(each, handle) for each in heeded}
    try:
        yield received
    finally:
        for each, handler in earlier.items():
            signal.signal(each, handler)


@contextmanager
def _showing(night: Night) -> Iterator[None]:
    """Show progress. On a terminal, a table of who is on what stays below the lines."""

    def lanes() -> Table:
        columns = [Column(no_wrap=True) for _ in range(4)]
        table = Table.grid(*columns, Column(no_wrap=True, ratio=1), padding=(0, 2), expand=True)
        for lane in night.lanes:
            cells = ["", "", "unavailable" if lane.rests_until else "waiting"]
            if claim := lane.claim:
                cells = [claim.task, str(timedelta(seconds=int(time.monotonic() - lane.began))), lane.step, claim.title]
            table.add_row(*(Text(plain(cell)) for cell in (lane.agent, *cells)))
        return table

    if not sys.stderr.isatty():
        yield
        return
    with Live(get_renderable=lanes, console=Console(stderr=True), transient=True, refresh_per_second=1) as live:
        live.console.show_cursor()  # A runner that is killed could not bring it back.
        yield
