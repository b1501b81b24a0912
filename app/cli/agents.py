"""The commands for agents, and for those who run them."""

import sys
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, get_args

import click

from app.cli import options
from app.cli.options import loading_for_good
from app.errors import BadInputError
from app.model.skills import Outcome

if TYPE_CHECKING:
    from app.eligibility.filters import TaskFilter


@click.command("next")
@options.tasks
@options.repo
@options.output()
@click.option("--explain", is_flag=True, help="Say why each unfinished task, or each TASK, cannot start.")
@click.option("--claim", "agent", metavar="AGENT", help="Claim the best task, or TASK, for this agent.")
@click.option("--seconds", type=click.IntRange(min=1), help="How long the claim lasts. Default: 3600.")
@options.filters
def next_up(
    tasks: tuple[str, ...],
    repo: Path,
    output: str,
    explain: bool,
    agent: str | None,
    seconds: int | None,
    task_filter: "TaskFilter",
) -> None:
    """List the tasks that an agent could start now, or claim one.

    Exits 1 if there is none to claim, or if a TASK cannot start.
    """
    if agent is not None:
        if explain or len(tasks) > 1:
            raise BadInputError("--claim takes one TASK at most, and does not go with --explain.")
        with loading_for_good():
            from app.cli import dispatching

        sys.exit(dispatching.claim(repo, agent, next(iter(tasks), None), seconds, task_filter, output))
    if seconds or (tasks and not explain):
        raise BadInputError("A TASK goes with --explain or --claim, and --seconds with --claim.")
    with loading_for_good():
        from app.cli import next_up

    sys.exit(
        next_up.explain(repo, list(tasks), task_filter, output) if explain else next_up.run(repo, task_filter, output)
    )


@click.command("run", context_settings={"allow_interspersed_args": False})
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
@options.repo
@options.output()
@options.filters
def run_agents(
    command: tuple[str, ...],
    prompt: IO[str] | None,
    server: str | None,
    name: str | None,
    repo: Path,
    output: str,
    task_filter: "TaskFilter",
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

    name = name or run.default_name(repo, command, given["setup"])
    chosen = Options(run.located(command), name, only=task_filter, prompt=prompt.read() if prompt else None, **given)
    sys.exit(run.run(repo, server, chosen, output))


@click.command()
@click.option("--task", required=True, metavar="TASK", help="The task that the run was for.")
@click.option("--skill", metavar="NAME", help="The skill that ran.")
@click.argument("file", required=False, type=click.Path(path_type=Path, allow_dash=True))
@click.option("--outcome", type=click.Choice(get_args(Outcome)))
@click.option("--reason", default="", help="With --outcome: why, for a person to read.")
@click.option("--pull-request", type=click.IntRange(1, 2**31 - 1), metavar="NUMBER", help="With --outcome.")
@click.option("--claim", metavar="ID", help="The claim that the run was made under.")
@click.option("--changed-files", is_flag=True, help="The run changed files, so its failure is an attempt.")
@click.option("--run-id", metavar="NAME", help="Your name for the run. One name is one run.")
@options.repo
@options.output()
def report(repo: Path, file: Path | None, output: str, **facts: Any) -> None:
    """Store a run's verdict, and act on it.

    FILE is read as `verdict` reads it, unless --outcome states the verdict. Exits 0 only for a success.
    """
    with loading_for_good():
        from app.agents.reports import Report
        from app.cli.report import run

    sys.exit(run(repo, Report(**facts), file, output))


@click.command()
@click.argument("claim")
@options.repo
def heartbeat(claim: str, repo: Path) -> None:
    """Renew a claim. Exits 1 once it has expired or ended."""
    with loading_for_good():
        from app.cli import dispatching

    sys.exit(dispatching.heartbeat(repo, claim))


@click.command()
@click.argument("claim")
@options.repo
def release(claim: str, repo: Path) -> None:
    """Give a claimed task back."""
    with loading_for_good():
        from app.cli import dispatching

    dispatching.release(repo, claim)


@click.command()
@click.argument("tasks", nargs=-1, required=True, metavar="TASK...")
@options.repo
def lift(tasks: tuple[str, ...], repo: Path) -> None:
    """Let agents have tasks again, and overrule evidence.

    It ends a hold or a wait for review. It also overrules a commit, a branch or finished subtasks that withhold the
    task, until there is something new.
    """
    with loading_for_good():
        from app.cli import dispatching

    dispatching.lift(repo, tasks)


@click.command()
@click.option("--skill", required=True, metavar="NAME", help="The skill that ran.")
@click.argument("file", required=False, type=click.Path(path_type=Path, allow_dash=True))
@options.repo
@options.output()
def verdict(skill: str, file: Path | None, repo: Path, output: str) -> None:
    """Read a run's verdict strictly.

    FILE is the run's output, plain or JSON, by default standard input. Exits 0 only for that skill's own success.
    """
    from app.cli.verdict import run

    sys.exit(run(skill, file, output, repo))


@click.command()
@click.argument("directory", metavar="DIR", type=click.Path(path_type=Path))
def lint_skills(directory: Path) -> None:
    """Find the faults in skills that leave tasks stuck.

    DIR is searched at any depth. Exits 1 on any finding.
    """
    from app.cli.lint_skills import run

    sys.exit(run(directory))


COMMANDS = (next_up, run_agents, report, heartbeat, release, lift, verdict, lint_skills)
