"""`taskmend token`."""

from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from app.cli.terminal import warn

if TYPE_CHECKING:
    from app.db.database import Database

cli = typer.Typer(no_args_is_help=True, help="Manage who may use a shared server.", rich_markup_mode=None)


class Role(StrEnum):
    READ = "read"
    PROPOSE = "propose"
    APPROVE = "approve"


def _database() -> "Database":
    from app.config import read_config
    from app.db.database import Database

    return Database(read_config())


@cli.command()
def create(
    name: Annotated[str, typer.Option(help="Who it is for, as commits should name them.")],
    email: Annotated[str, typer.Option(help="Their e-mail address.")],
    role: Annotated[Role, typer.Option(help="What they may do.")] = Role.READ,
) -> None:
    """Make a token and print it. From then on the server needs one."""
    from app.access import tokens

    with _database().writing() as session:
        row, secret = tokens.create(session, name, email, role.value)
    warn(f"Token {row.id}, for {row.name} <{row.email}>, may {row.role}. It is not shown again.")
    print(secret)


@cli.command("list")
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


@cli.command()
def revoke(token: Annotated[str, typer.Argument(help="Its number in the list, or its holder's name.")]) -> None:
    """End a token, and every sign-in made with it."""
    from app.access import tokens

    with _database().writing() as session:
        row = tokens.revoke(session, token)
    print(f"Revoked token {row.id}, of {row.name}.")
