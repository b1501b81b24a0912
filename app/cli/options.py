"""What the definitions of commands share. A command imports the code for its work only when it runs."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from pathlib import Path
from typing import Any

import click

Command = Callable[..., Any]

repo = click.option("--repo", type=click.Path(path_type=Path), default=".", help="The repository. Default: here.")
tasks = click.argument("tasks", nargs=-1, metavar="[TASK]...")


def output(*others: str) -> Callable[[Command], Command]:
    return click.option("--format", "output", type=click.Choice(["text", "json", *others]), default="text")


def filters(command: Command) -> Command:
    """The options that choose among tasks. The command gets them as one `task_filter`."""

    @click.option("--label", multiple=True, metavar="NAME", help="Only tasks with it; may be repeated.")
    @click.option("--milestone", metavar="NAME", help="Only the tasks in it, by its id or title.")
    @click.option("--assignee", metavar="NAME", help="Only the tasks assigned to this name.")
    @click.option("--parent", metavar="TASK", help="Only its subtasks, at any depth.")
    @wraps(command)
    def filtered(label: tuple[str, ...], milestone: str, assignee: str, parent: str, **others: Any) -> None:
        with loading_for_good():
            from app.eligibility.filters import TaskFilter

        command(task_filter=TaskFilter.of(label, milestone, assignee, parent), **others)

    return filtered


@contextmanager
def loading_for_good() -> Iterator[None]:
    """Import with the garbage collector off. Modules never become garbage, so it need not walk them."""
    gc.disable()
    yield
    gc.freeze()
    gc.enable()
