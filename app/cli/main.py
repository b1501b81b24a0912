"""The command line."""

import gc
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any, get_args

import click

from app import __version__
from app.cli.proposals import proposals
from app.cli.terminal import plain
from app.cli.tokens import token
from app.environment import redacted
from app.errors import BadInputError, as_failure
from app.model.skills import Outcome

Command = Callable[..., Any]

_repo = click.option("--repo", type=click.Path(path_type=Path), default=".", help="The repository. Default: here.")
_rev = click.option("--rev", metavar="REV", help="Read this commit and its history, not the working tree.")
_base = click.option("--base", metavar="REF", help="Only what is new since the merge base with REF.")
_staged = click.option("--staged", is_flag=True, help="Only what the staged changes bring in.")
_tasks = click.argument("tasks", nargs=-1, metavar="[TASK]...")


def _format(*others: str) -> Callable[[Command], Command]:
    return click.option("--format", "output", type=click.Choice(["text", "json", *others]), default="text")


def _filters(command: Command) -> Command:
    """The options that `TaskFilter.of` takes."""
    command = click.option("--parent", metavar="TASK", help="Only its subtasks, at any depth.")(command)
    command = click.option("--assignee", metavar="NAME", help="Only the tasks assigned to this name.")(command)
    command = click.option("--milestone", metavar="NAME", help="Only the tasks in it, by its id or title.")(command)
    return click.option("--label", multiple=True, metavar="NAME", help="Only tasks with it; may be repeated.")(command)


def _listening(command: Command) -> Command:
    command = click.option("--no-browser", is_flag=True, help="Do not open a browser.")(command)
    command = click.option("--port", type=click.IntRange(0, 65535), default=8765, help="0 takes a free one.")(command)
    return click.option("--host", default="127.0.0.1", help="Any address but loopback needs a token.")(command)


@contextmanager
def _loading_for_good() -> Iterator[None]:
    """Import with the garbage collector off. Modules never become garbage, so it need not walk them."""
    gc.disable()
    yield
    gc.freeze()
    gc.enable()


@click.group(commands=[proposals, token], context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, message="taskmend %(version)s")
def cli() -> None:
    """Find out why markdown tasks dropped out of the pool, preview the fix, and commit it.

    A TASK is an id, a basename or a path. Exit 2 means that a command could not run.
    """


@cli.command()
@click.option("--repo", "repos", multiple=True, metavar="PATH", help="A folder or a git URL; may be repeated.")
@_listening
def serve(repos: tuple[str, ...], host: str, port: int, no_browser: bool) -> None:
    """Index, watch and serve repositories.

    Without --repo, it serves those in TASKMEND_REPOS, or else the one here.
    """
    with _loading_for_good():
        from app.cli import serving

    serving.serve(list(repos), host, port, open_browser=not no_browser)


@cli.command()
@click.option(
    "--format",
    "format_name",
    type=click.Choice(["sdlc", "backlog.md"], case_sensitive=False),
    default="sdlc",
    help="The format of its tasks.",
)
@_listening
def demo(format_name: str, host: str, port: int, no_browser: bool) -> None:
    """Build a sample repository and serve it."""
    from app.cli import serving

    serving.demo(format_name, host, port, open_browser=not no_browser)


@cli.command()
@_tasks
@_repo
@_rev
@_base
@_staged
@click.option("--all", "lists_all", is_flag=True, help="Also list the findings that do not fail the run.")
@_format("markers", "github")
def check(
    tasks: tuple[str, ...], repo: Path, rev: str | None, base: str | None, staged: bool, lists_all: bool, output: str
) -> None:
    """Run the readiness gate.

    Exits 1 if a named task is not ready; with none named, if a task that is marked ready is not, or a file cannot be
    read. With --base or --staged, only new findings count.
    """
    with _loading_for_good():
        from app.cli.check import run
        from app.cli.reading import Scope

    sys.exit(run(Scope(repo, rev, tasks, base, staged), output, lists_all=lists_all))


@cli.command()
@_tasks
@_repo
@_rev
@_base
@_staged
@click.option("--suggested", is_flag=True, help="Add each finding's first suggestion to the diff.")
@click.option("--write", is_flag=True, help="Write the safe fixes to the working tree, and stage nothing.")
@click.option("--commit", is_flag=True, help="Commit the safe fixes, as your approval.")
@click.option("--auto", is_flag=True, help="Commit what the auto_define policy allows.")
def fix(
    tasks: tuple[str, ...],
    repo: Path,
    rev: str | None,
    base: str | None,
    staged: bool,
    suggested: bool,
    write: bool,
    commit: bool,
    auto: bool,
) -> None:
    """Print the safe fixes as a diff, write them, or commit them."""
    if write + commit + auto > 1 or ((write or commit or auto) and (suggested or rev is not None)):
        raise BadInputError("--write, --commit and --auto go with neither each other, --suggested nor --rev.")
    if not (commit or auto):
        from app.cli import fix
        from app.cli.reading import Scope

        scope = Scope(repo, rev, tasks, base, staged)
        sys.exit(fix.write(scope) if write else fix.show(scope, suggested=suggested))
    if staged or base is not None:
        raise BadInputError("--base and --staged go with --write, and not with --commit or --auto.")
    from app.cli import committing

    sys.exit((committing.commit if commit else committing.auto)(repo, list(tasks)))


@cli.command("next")
@_tasks
@_repo
@_format()
@click.option("--explain", is_flag=True, help="Say why each unfinished task, or each TASK, cannot start.")
@click.option("--claim", "agent", metavar="AGENT", help="Claim the best task, or TASK, for this agent.")
@click.option("--seconds", type=click.IntRange(min=1), help="How long the claim lasts. Default: 3600.")
@_filters
def next_up(
    tasks: tuple[str, ...],
    repo: Path,
    output: str,
    explain: bool,
    agent: str | None,
    seconds: int | None,
    **filters: Any,
) -> None:
    """List the tasks that an agent could start now, or claim one.

    Exits 1 if there is none to claim, or if a TASK cannot start.
    """
    from app.eligibility.filters import TaskFilter

    task_filter = TaskFilter.of(**filters)
    if agent is not None:
        if explain or len(tasks) > 1:
            raise BadInputError("--claim takes one TASK at most, and does not go with --explain.")
        with _loading_for_good():
            from app.cli import dispatching

        sys.exit(dispatching.claim(repo, agent, next(iter(tasks), None), seconds, task_filter, output))
    if seconds or (tasks and not explain):
        raise BadInputError("A TASK goes with --explain or --claim, and --seconds with --claim.")
    with _loading_for_good():
        from app.cli import next_up

    sys.exit(
        next_up.explain(repo, list(tasks), task_filter, output) if explain else next_up.run(repo, task_filter, output)
    )


@cli.command("run", context_settings={"allow_interspersed_args": False})
@click.argument("command", nargs=-1, required=True, metavar="-- COMMAND...")
@click.option("--agents", type=click.IntRange(1, 256), default=1, metavar="N", help="How many at once. Default: 1.")
@click.option("--runs", type=click.IntRange(min=1), metavar="N", help="How many in all. Default: no limit.")
@click.option(
    "--timeout",
    type=click.FloatRange(0, min_open=True),
    default=3600,
    metavar="SECONDS",
    help="The longest run. Default: 3600.",
)
@click.option(
    "--seconds",
    type=click.IntRange(min=1),
    default=300,
    metavar="SECONDS",
    help="The length of a claim, which is renewed. Default: 300.",
)
@click.option("--setup", metavar="CMD", help="A shell command that prepares each worktree.")
@click.option("--verify", metavar="CMD", help="A shell command that the work must pass.")
@click.option("--prompt", type=click.File(encoding="utf-8-sig", errors="replace"), help="A template for the prompt.")
@click.option("--pull-request", is_flag=True, help="Push each success, and open its pull request.")
@click.option("--wait", is_flag=True, help="Wait for more tasks, and for a usage limit to pass.")
@click.option("--define", is_flag=True, help="Draft new text for the tasks that need it, for you to approve.")
@click.option("--server", metavar="URL", help="Share the claims of this project on a server. Set TASKMEND_TOKEN.")
@click.option("--name", metavar="AGENT", help="What to call the agent. Default: after its program.")
@_repo
@_format()
@_filters
def run_agents(
    command: tuple[str, ...],
    prompt: IO[str] | None,
    server: str | None,
    name: str | None,
    repo: Path,
    output: str,
    **given: Any,
) -> None:
    """Claim tasks, and run an agent's COMMAND for each in a worktree of its own.

    COMMAND gets the prompt on standard input, or in place of an argument {prompt}. It ends when no task can start, and
    exits 1 if the agent was broken.
    """
    if given["define"] and given["pull_request"]:
        raise BadInputError("--define makes proposals, so it does not go with --pull-request.")
    from app.agents.runner.agent_run import Options
    from app.cli import run
    from app.eligibility.filters import TaskFilter

    name = name or run.default_name(repo, command, given["setup"])
    only = TaskFilter.of(*map(given.pop, ("label", "milestone", "assignee", "parent")))
    options = Options(run.located(command), name, only=only, prompt=prompt.read() if prompt else None, **given)
    sys.exit(run.run(repo, server, options, output))


@cli.command()
@click.option("--task", required=True, metavar="TASK", help="The task that the run was for.")
@click.option("--skill", metavar="NAME", help="The skill that ran.")
@click.argument("file", required=False, type=click.Path(path_type=Path, allow_dash=True))
@click.option("--outcome", type=click.Choice(get_args(Outcome)))
@click.option("--reason", default="", help="With --outcome: why, for a person to read.")
@click.option("--pull-request", type=click.IntRange(1, 2**31 - 1), metavar="NUMBER", help="With --outcome.")
@click.option("--claim", metavar="ID", help="The claim that the run was made under.")
@click.option("--changed-files", is_flag=True, help="The run changed files, so its failure is an attempt.")
@click.option("--run-id", metavar="NAME", help="Your name for the run. One name is one run.")
@_repo
@_format()
def report(repo: Path, file: Path | None, output: str, **facts: Any) -> None:
    """Store a run's verdict, and act on it.

    FILE is read as `verdict` reads it, unless --outcome states the verdict. Exits 0 only for a success.
    """
    with _loading_for_good():
        from app.agents.reports import Report
        from app.cli.report import run

    sys.exit(run(repo, Report(**facts), file, output))


@cli.command()
@click.argument("claim")
@_repo
def heartbeat(claim: str, repo: Path) -> None:
    """Renew a claim. Exits 1 once it has expired or ended."""
    from app.cli import dispatching

    sys.exit(dispatching.heartbeat(repo, claim))


@cli.command()
@click.argument("claim")
@_repo
def release(claim: str, repo: Path) -> None:
    """Give a claimed task back."""
    from app.cli import dispatching

    dispatching.release(repo, claim)


@cli.command()
@click.argument("tasks", nargs=-1, required=True, metavar="TASK...")
@_repo
def lift(tasks: tuple[str, ...], repo: Path) -> None:
    """Let agents have tasks that are held or await review."""
    from app.cli import dispatching

    dispatching.lift(repo, tasks)


@cli.command()
@_repo
@_format()
def stuck(repo: Path, output: str) -> None:
    """List the tasks that are going nowhere, and why."""
    with _loading_for_good():
        from app.cli.stuck import run

    sys.exit(run(repo, output))


@cli.command()
@click.option("--skill", required=True, metavar="NAME", help="The skill that ran.")
@click.argument("file", required=False, type=click.Path(path_type=Path, allow_dash=True))
@_repo
@_format()
def verdict(skill: str, file: Path | None, repo: Path, output: str) -> None:
    """Read a run's verdict strictly.

    FILE is the run's output, plain or JSON, by default standard input. Exits 0 only for that skill's own success.
    """
    from app.cli.verdict import run

    sys.exit(run(skill, file, output, repo))


@cli.command()
@click.argument("directory", metavar="DIR", type=click.Path(path_type=Path))
def lint_skills(directory: Path) -> None:
    """Find the faults in skills that leave tasks stuck.

    DIR is searched at any depth. Exits 1 on any finding.
    """
    from app.cli.lint_skills import run

    sys.exit(run(directory))


@cli.command()
@click.option("--repo", default=".", metavar="PATH", help="A folder or a git URL, as it is served.")
def reindex(repo: str) -> None:
    """Build the index again from git.

    Decisions are kept, and a running server goes on answering.
    """
    from app.cli import serving

    serving.reindex(repo)


@cli.command()
@_repo
def mcp(repo: Path) -> None:
    """Serve the tools for agents over standard input and output.

    It needs the extra `mcp`. No tool approves.
    """
    from app.mcp.extra import require_sdk

    require_sdk()
    from app.cli.mcp import run

    run(repo)


def main() -> None:
    # Leave by way of `finally` blocks, which delete the demo and release locks.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(128 + signal.SIGTERM))
    # An index is millions of objects with few cycles, and by default the collector walks them far too often.
    gc.set_threshold(50_000, 20, 100)
    try:
        cli()
    except Exception as error:
        print(f"taskmend: {plain(' '.join(redacted(str(as_failure(error))).split()))}", file=sys.stderr)
        sys.exit(2)
