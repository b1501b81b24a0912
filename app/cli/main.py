"""The command line."""

import atexit
import gc
import signal
import sys
from pathlib import Path

import click

from app import __version__
from app.cli import agents, options
from app.cli.options import Command, loading_for_good
from app.cli.proposals import proposals
from app.cli.terminal import plain
from app.cli.tokens import token
from app.environment import redacted
from app.errors import BadInputError, as_failure

_rev = click.option("--rev", metavar="REV", help="Read this commit and its history, not the working tree.")
_base = click.option("--base", metavar="REF", help="Only what is new since the merge base with REF.")
_staged = click.option("--staged", is_flag=True, help="Only what the staged changes bring in.")


def _listening(command: Command) -> Command:
    command = click.option("--no-browser", is_flag=True, help="Do not open a browser.")(command)
    command = click.option("--port", type=click.IntRange(0, 65535), default=8765, help="0 takes a free one.")(command)
    return click.option("--host", default="127.0.0.1", help="Any address but loopback needs a token.")(command)


@click.group(commands=[*agents.COMMANDS, proposals, token], context_settings={"help_option_names": ["-h", "--help"]})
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
    with loading_for_good():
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
@options.tasks
@options.repo
@_rev
@_base
@_staged
@click.option("--all", "lists_all", is_flag=True, help="Also list the findings that do not fail the run.")
@options.output("markers", "github")
def check(
    tasks: tuple[str, ...], repo: Path, rev: str | None, base: str | None, staged: bool, lists_all: bool, output: str
) -> None:
    """Run the readiness gate.

    Exits 1 if a named task is not ready; with none named, if a task that is marked ready is not, or a file cannot be
    read. With --base or --staged, only new findings count.
    """
    with loading_for_good():
        from app.cli.check import run
        from app.cli.reading import Scope

    sys.exit(run(Scope(repo, rev, tasks, base, staged), output, lists_all=lists_all))


@cli.command()
@options.tasks
@options.repo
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


@cli.command()
@options.repo
@options.output()
def stuck(repo: Path, output: str) -> None:
    """List the tasks that are going nowhere, and why."""
    with loading_for_good():
        from app.cli.stuck import run

    sys.exit(run(repo, output))


@cli.command()
@click.option("--repo", default=".", metavar="PATH", help="A folder or a git URL, as it is served.")
def reindex(repo: str) -> None:
    """Build the index again from git.

    Decisions are kept, and a running server goes on answering.
    """
    from app.cli import serving

    serving.reindex(repo)


@cli.command()
@options.repo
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
    # The system takes all memory back at the end, so the collector need not take the objects apart.
    atexit.register(gc.freeze)
    try:
        cli()
    except Exception as error:
        print(f"taskmend: {plain(' '.join(redacted(str(as_failure(error))).split()))}", file=sys.stderr)
        sys.exit(2)
