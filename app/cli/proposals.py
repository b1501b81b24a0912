"""`taskmend proposals`: what the desk does, for a terminal."""

import sys

import click

from app.cli.options import loading_for_good, output

_repo = click.option("--repo", default=".", metavar="PATH", help="A folder or a git URL, as it is served.")
_format = output()
_ids = click.argument("proposal_ids", nargs=-1, required=True, metavar="ID...")


@click.group()
def proposals() -> None:
    """List, show, approve and reject proposals."""


@proposals.command("list")
@click.option("--state", metavar="STATE", help="List the newest proposals in this state instead, such as rejected.")
@_repo
@_format
def list_proposals(state: str | None, repo: str, output: str) -> None:
    """List what waits for approval: what agents posted, then the queue's safe fixes."""
    with loading_for_good():
        from app.cli import deciding

    deciding.list_proposals(repo, state, output)


@proposals.command()
@click.argument("proposal_id", metavar="ID")
@_repo
@_format
def show(proposal_id: str, repo: str, output: str) -> None:
    """Print a proposal with its diff."""
    with loading_for_good():
        from app.cli import deciding

    deciding.show(repo, proposal_id, output)


@proposals.command()
@_ids
@_repo
@_format
def approve(proposal_ids: tuple[str, ...], repo: str, output: str) -> None:
    """Commit proposals exactly as they were shown.

    Exits 1 if one is out of date or refused. That stops no other.
    """
    with loading_for_good():
        from app.cli import deciding

    sys.exit(deciding.approve(repo, proposal_ids, output))


@proposals.command()
@_ids
@click.option("--reason", default="", help="Why, for the activity log.")
@_repo
@_format
def reject(proposal_ids: tuple[str, ...], reason: str, repo: str, output: str) -> None:
    """Turn proposals down. Their fixes are not offered again until they change.

    Exits 1 if one can no longer be rejected.
    """
    with loading_for_good():
        from app.cli import deciding

    sys.exit(deciding.reject(repo, proposal_ids, reason, output))
