"""Making, checking and revoking tokens. They are long and random, so a fast hash is enough."""

import hashlib
import logging
import re
import secrets
from datetime import timedelta

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from app.access.callers import Role
from app.db.access_rows import SignInRow, TokenRow
from app.db.base import now
from app.db.database import Database
from app.errors import BadInputError, NotFoundError

log = logging.getLogger(__name__)

SIGN_IN_LASTS = timedelta(days=14)
_ANY_TOKEN = select(TokenRow.id).limit(1)


def create(session: Session, name: str, email: str, role: str) -> tuple[TokenRow, str]:
    """Make a token. Gives its row and its secret, which is never seen again."""
    secret = "tm_" + secrets.token_urlsafe(32)
    return _add(session, name, email, role, secret), secret


def create_first(database: Database, secret: str, holder: str) -> None:
    """Store the environment's token, unless there has ever been one. So a restart undoes no revocation."""
    with database.lock("first-token"), database.writing() as session:
        if by_secret(session, secret):
            return
        if session.scalar(_ANY_TOKEN) is not None:
            log.warning("TASKMEND_FIRST_TOKEN is not used: it was revoked, or another token came first.")
            return
        if not re.fullmatch(r"[!-~]{32,}", secret.strip()):
            raise BadInputError(
                "TASKMEND_FIRST_TOKEN needs 32 or more ASCII characters, with no space. Try `openssl rand -hex 32`."
            )
        if not (identity := re.fullmatch(r"(.+)<(.+)>", holder.strip())):
            raise BadInputError("Set TASKMEND_FIRST_TOKEN_HOLDER to `Name <address>`, as commits should name them.")
        try:
            row = _add(session, identity[1], identity[2], Role.APPROVE, secret)
        except BadInputError as error:
            raise BadInputError(f"TASKMEND_FIRST_TOKEN_HOLDER: {error}") from None
    log.info("TASKMEND_FIRST_TOKEN is now token %d, for %s <%s>, and may approve.", row.id, row.name, row.email)


def _add(session: Session, name: str, email: str, role: str, secret: str) -> TokenRow:
    name = name.strip()
    if not re.search(r"\w", name) or not name.isprintable() or re.search(r"[<>]", name):
        raise BadInputError("The name goes into commits, so it must be one line without `<` or `>`.")
    if not re.fullmatch(r"[^\s<>@]+@[^\s<>@]+", email) or not email.isprintable():
        raise BadInputError(f"{email!r} is not an e-mail address.")
    session.add(row := TokenRow(name=name, email=email, role=role, secret_hash=_hashed(secret)))
    session.flush()
    return row


def all_tokens(session: Session) -> list[TokenRow]:
    return list(session.scalars(select(TokenRow).order_by(TokenRow.id)))


def revoke(session: Session, number_or_name: str) -> TokenRow:
    live = [row for row in all_tokens(session) if not row.revoked_at]
    named = [row for row in live if str(row.id) == number_or_name] or [
        row for row in live if row.name == number_or_name
    ]
    if not named:
        raise NotFoundError(f"There is no live token {number_or_name}.")
    if len(named) > 1:
        raise BadInputError(f"{number_or_name} has several tokens. Name one: {', '.join(str(r.id) for r in named)}.")
    named[0].revoked_at = now()
    return named[0]


def any_was_made(database: Database) -> bool:
    """Whether a token was ever made. Revoked ones count, or revoking the last would throw a server open."""
    return database.scalar(_ANY_TOKEN) is not None


def by_secret(session: Session, secret: str) -> TokenRow | None:
    return session.scalar(select(TokenRow).filter_by(secret_hash=_hashed(secret), revoked_at=None))


def sign_in(session: Session, token: TokenRow) -> str:
    """Sign a browser in, and give its cookie's value."""
    session.execute(delete(SignInRow).where(SignInRow.expires_at < now()))
    secret = secrets.token_urlsafe(32)
    session.add(SignInRow(secret_hash=_hashed(secret), token_id=token.id, expires_at=now() + SIGN_IN_LASTS))
    return secret


def by_sign_in(session: Session, cookie: str) -> TokenRow | None:
    signed_in = select(TokenRow).join(SignInRow).where(SignInRow.secret_hash == _hashed(cookie))
    return session.scalar(signed_in.where(SignInRow.expires_at > now(), TokenRow.revoked_at.is_(None)))


def sign_out(session: Session, cookie: str) -> None:
    session.execute(delete(SignInRow).filter_by(secret_hash=_hashed(cookie)))


def _hashed(secret: str) -> str:
    return hashlib.sha256(secret.strip().encode()).hexdigest()
