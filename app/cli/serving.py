"""`taskmend serve`, `demo` and `reindex`."""

import asyncio
import ipaddress
import logging
import socket
import subprocess
import sys
import tempfile
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path

import uvicorn

from app.access import tokens
from app.agents.notifications import Notifier
from app.cli.projects import project_at
from app.cli.server_log import echo_activity, start_logging
from app.cli.terminal import counted, plain, warn, with_progress
from app.config import Config, read_config
from app.db.database import Database
from app.environment import child_environment, redacted
from app.errors import BadInputError, TaskmendError
from app.index.source import repository_at
from app.project.database_choice import database_for_server
from app.project.handle import Project
from app.proposals.writing import end_writing
from app.web.application import FirstPageFirst
from app.web.service import Service

log = logging.getLogger(__name__)

_REQUEST_SECONDS = 20
"""How long requests that are under way may take to be answered."""
_WRITE_SECONDS = 20
_UNREMARKABLE_SECONDS = 1


class _SleepyServer(uvicorn.Server):
    async def main_loop(self) -> None:
        """Wait for the stop with fewer looks than uvicorn's ten a second, a quarter of what an idle server costs."""
        while not await self.on_tick(0):
            await asyncio.sleep(0.5)
        log.info("Stopping.")


def serve(sources: list[str], host: str, port: int, *, open_browser: bool, config: Config | None = None) -> None:
    start_logging()
    config = config or read_config()
    sources = sources or config.sources() or ["."]
    database = database_for_server(filter(None, map(repository_at, sources)), config)
    if config.first_token:
        tokens.create_first(database, config.first_token.get_secret_value(), config.first_token_holder)
    family, address = _resolve(host, port)
    is_exposed = not ipaddress.ip_address(address).is_loopback
    if is_exposed and not tokens.any_was_made(database):
        raise BadInputError(
            f"Listening on {host} needs a token. Make one with `taskmend token create`, or set TASKMEND_FIRST_TOKEN."
        )
    try:
        # Before any indexing, so that a port in use is reported at once. Early requests wait their turn.
        listener = socket.create_server((address, port), family=family, backlog=2048)
    except OSError as error:
        raise BadInputError(f"Cannot listen on {host}:{port}: {error.strerror}. Try --port.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    url = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}/"
    service = Service(database, config, sources, host)
    service.notifier = Notifier(config, url) if config.notify else None
    echo_activity(service.projects.values())
    for failure in service.open(with_progress):
        warn(redacted(f"taskmend: {failure}"))
    # A build keeps one thread busy, and a request waits this long for the interpreter after each query or git call.
    sys.setswitchinterval(0.001)
    print(plain(f"Serving {', '.join(project.name for project in service.projects.values())} at {url}"), flush=True)
    for project in service.projects.values():
        if project.index.is_building:
            warn(f"{project.name} is being indexed. Its pages show the progress, and its triage queue comes first.")
    if open_browser:
        threading.Thread(target=_open_in_desktop_browser, args=(url,), daemon=True).start()
    _run_until_stopped(service, listener)


def _run_until_stopped(service: Service, listener: socket.socket) -> None:
    options = uvicorn.Config(
        FirstPageFirst(service), log_config=None, log_level="warning", timeout_graceful_shutdown=_REQUEST_SECONDS
    )
    try:
        with suppress(KeyboardInterrupt):  # Ctrl-C is the usual way to stop, and no failure.
            _SleepyServer(options).run([listener])
    finally:
        with suppress(KeyboardInterrupt):  # Whoever presses it again does not want to wait.
            _finish_writes(list(service.projects.values()))


def _resolve(host: str, port: int) -> tuple[socket.AddressFamily, str]:
    try:
        found = sorted(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM), key=lambda each: each[0])
    except (OSError, UnicodeError):
        raise BadInputError(f"{host!r} is not an address of this machine.") from None
    return found[0][0], str(found[0][4][0])


def _open_in_desktop_browser(url: str) -> None:
    """Open the address in a desktop browser only, as a text browser would take over the terminal."""
    try:
        browser = webbrowser.get()
    except webbrowser.Error:
        return
    if type(browser) not in (webbrowser.GenericBrowser, webbrowser.Elinks):
        command = [sys.executable, "-P", "-m", "webbrowser", url]  # The module alone would pass our secrets on.
        subprocess.Popen(command, env=child_environment(), stdout=subprocess.DEVNULL)


def demo(format_name: str, host: str, port: int, *, open_browser: bool) -> None:
    from app.cli.demo.builder import build_demo, report_runs

    with tempfile.TemporaryDirectory(prefix="taskmend-demo-") as folder:
        repository = build_demo(Path(folder), format_name)
        print(plain(f"The sample repository is {repository}. It is deleted when you stop."))
        # A database of its own, so that trying things out leaves nothing behind.
        config = read_config(data_dir=Path(folder, "data"), database_url="", notify="", first_token="")
        report_runs(Project(Database(config), config, str(repository)))
        serve([str(repository)], host, port, open_browser=open_browser, config=config)


def reindex(source: str) -> None:
    project = project_at(source)
    checked = project.index.rebuild(with_progress)
    print(plain(f"Indexed {counted(len(checked), 'task')} of {project.name} from nothing. Every decision is kept."))


def _finish_writes(projects: list[Project]) -> None:
    """Wait for the writes that are still running, such as unattended fixes."""

    def end() -> None:
        with suppress(TaskmendError, OSError):  # Without the database, no write can be recorded either.
            end_writing(projects)

    ending = threading.Thread(target=end, daemon=True)
    ending.start()
    ending.join(_UNREMARKABLE_SECONDS)
    if ending.is_alive():
        log.info("Waiting for writes to finish.")
        ending.join(_WRITE_SECONDS)
    if ending.is_alive():
        log.warning("A write has not finished. If it is cut short, the next start will settle it.")
