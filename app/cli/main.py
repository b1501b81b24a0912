"""The command line."""

import signal
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from app import __version__
from app.cli import tokens
from app.cli.terminal import plain
from app.errors import BadInputError, TaskmendError

cli = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
cli.add_typer(tokens.cli, name="token")

Repo = Annotated[Path, typer.Option("--repo", metavar="PATH", help="The repository.")]
Tasks = Annotated[list[str] | None, typer.Argument(metavar="[TASK]...", help="Ids, basenames or paths. Default: all.")]
Rev = Annotated[str | None, typer.Option("--rev", metavar="REV", help="Read this commit, not the working tree.")]
Host = Annotated[str, typer.Option(help="The address to listen on.")]
Port = Annotated[int, typer.Option(min=0, max=65535, help="The port to listen on; 0 takes a free one.")]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")]


class CheckFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    MARKERS = "markers"
    GITHUB = "github"


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"


Output = Annotated[Format, typer.Option("--format", help="How to print it.")]


def _print_version(is_asked: bool) -> None:
    if is_asked:
        print(f"taskmend {__version__}")
        raise typer.Exit


@cli.callback()
def options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Find out why markdown tasks dropped out of the pool, preview the fix, and commit it."""


@cli.command()
def serve(
    repos: Annotated[
        list[str] | None,
        typer.Option("--repo", metavar="PATH", help="A folder or a git URL; may be repeated."),
    ] = None,
    host: Host = "127.0.0.1",
    port: Port = 8765,
    no_browser: NoBrowser = False,
) -> None:
    """Index, watch and serve repositories."""
    from app.cli import serving

    serving.serve(repos or ["."], host, port, open_browser=not no_browser)


@cli.command()
def demo(host: Host = "127.0.0.1", port: Port = 8765, no_browser: NoBrowser = False) -> None:
    """Build a sample repository and serve it. It is deleted when you stop."""
    from app.cli import serving

    serving.demo(host, port, open_browser=not no_browser)


@cli.command()
def check(
    tasks: Tasks = None,
    repo: Repo = Path(),
    rev: Rev = None,
    output: Annotated[CheckFormat, typer.Option("--format", help="How to print it.")] = CheckFormat.TEXT,
) -> None:
    """Run the readiness gate.

    Exits 1 if a named task is not ready; with none named, if an open/ready task is not, or a file cannot
    be read.
    """
    from app.cli.check import run

    raise typer.Exit(run(repo, rev, tasks or [], output))


@cli.command()
def fix(
    tasks: Tasks = None,
    repo: Repo = Path(),
    rev: Rev = None,
    suggested: Annotated[bool, typer.Option("--suggested", help="Add each finding's first suggestion.")] = False,
    commit: Annotated[bool, typer.Option("--commit", help="Commit the safe fixes, as your approval.")] = False,
    auto: Annotated[bool, typer.Option("--auto", help="Commit what the auto_define policy allows.")] = False,
) -> None:
    """Print the safe fixes as a diff for `git apply`, or commit them."""
    if not (commit or auto):
        from app.cli.fix import run

        raise typer.Exit(run(repo, rev, tasks or [], suggested=suggested))
    if (commit and auto) or suggested or rev is not None:
        raise BadInputError("--commit and --auto go with neither each other, --suggested nor --rev.")
    from app.cli import committing

    raise typer.Exit((committing.commit if commit else committing.auto)(repo, tasks or []))


@cli.command("next")
def next_up(repo: Repo = Path(), output: Output = Format.TEXT) -> None:
    """List the tasks that an agent could start now, best first."""
    from app.cli.next_up import run

    raise typer.Exit(run(repo, output))


@cli.command()
def stuck(repo: Repo = Path(), output: Output = Format.TEXT) -> None:
    """List the tasks that are under way and going nowhere, and why."""
    from app.cli.stuck import run

    raise typer.Exit(run(repo, output))


@cli.command()
def verdict(
    skill: Annotated[str, typer.Option(metavar="NAME", help="The skill that ran.")],
    file: Annotated[Path | None, typer.Argument(help="The run's output. Default: standard input.")] = None,
    output: Output = Format.TEXT,
) -> None:
    """Read a run's verdict strictly. Exits 0 only for that skill's own success."""
    from app.cli.verdict import run

    raise typer.Exit(run(skill, file, output))


@cli.command()
def lint_skills(directory: Annotated[Path, typer.Argument(metavar="DIR", help="Searched at any depth.")]) -> None:
    """Find the faults in skills that leave tasks stuck. Exits 1 on any."""
    from app.cli.lint_skills import run

    raise typer.Exit(run(directory))


@cli.command()
def reindex(
    repo: Annotated[str, typer.Option("--repo", metavar="PATH", help="A folder or a git URL, as served.")] = ".",
) -> None:
    """Build the index again from git. Decisions are kept, and a running server goes on answering."""
    from app.cli import serving

    serving.reindex(repo)


def main() -> None:
    # Leave by way of `finally` blocks, which delete the demo and release locks.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(128 + signal.SIGTERM))
    try:
        cli()
    except (TaskmendError, OSError) as error:
        print(f"taskmend: {plain(' '.join(str(error).split()))}", file=sys.stderr)
        sys.exit(2)
