"""`taskmend token`."""

from typing import TYPE_CHECKING

import click

from app.cli.terminal import warn

if TYPE_CHECKING:
    from app.db.database import Database


@click.group()
def token() -> None:
    """Manage who may use a shared server."""


def _database() -> "Database":
    from app.config import read_config
    from app.db.database import Database

    return Database(read_config())


@token.command()
@click.option("--name", required=True, help="Who it is for, as commits should name them.")
@click.option("--email", required=True, help="Their e-mail address.")
@click.option("--role", type=click.Choice(["read", "propose", "approve"]), default="read", help="Default: read.")
def create(name: str, email: str, role: str) -> None:
    """Make a token and print it. From then on the server needs one."""
    from app.access import tokens

    with _database().writing() as session:
        row, secret = tokens.create(session, name, email, role)
    warn(f"Token {row.id}, for {row.name} <{row.email}>, may {row.role}. It is not shown again.")
    print(secret)


@token.command("list")
def list_tokens() -> None:
    """List the tokens, without their secrets."""
    from app.access import tokens

    with _database().reading() as session:
        rows = tokens.all_tokens(session)
    for row in rows:
        state = f"revoked {row.revoked_at:%Y-%m-%d}" if row.revoked_at else f"made {row.created_at:%Y-%m-%d}"
        print(f"{row.id:>3}  {row.role:<8} {state:<19} {row.name} <{row.email}>")
    if not rows:
        warn("There are no tokens, so the server needs no sign-in and listens on loopback only.")


@token.command()
@click.argument("which")
def revoke(which: str) -> None:
    """End a token and its sign-ins. WHICH is its number in the list, or its holder's name."""
    from app.access import tokens

    with _database().writing() as session:
        row = tokens.revoke(session, which)
    print(f"Revoked token {row.id}, of {row.name}.")
