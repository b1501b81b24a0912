"""Telling people, through apprise, of the events that need them. A burst of events is one message."""

import re
from collections import Counter
from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from app.agents.events import add_event, transaction
from app.config import Config
from app.db.base import now
from app.db.decision_rows import ActivityRow
from app.db.dispatch_rows import EventKind, NoticeRow
from app.db.index_rows import ProjectRef
from app.errors import BadInputError
from app.project.handle import Project
from app.text import WORD_JOINER, shortened

_MOST_LISTED = 10
_LONGEST_LINE = 300
_BELOW_TITLE = 10
_LONGEST_BURST = 6
"""In units of the delay, so that a steady trickle does not put the message off for ever."""
_TOO_OLD = timedelta(days=1)
# Chat services read mentions and links in plain text. An invisible word joiner leaves them as words.
_MARKUP = re.compile(r"(?<=[@<])|(?<=\])(?=\()")


class Notice(NamedTuple):
    event: ActivityRow
    page: str


class Notifier:
    def __init__(self, config: Config, server_url: str) -> None:
        """Raises unless every address can be used. An address holds a secret, so no message repeats one."""
        try:
            import apprise
        except ImportError:
            raise BadInputError("TASKMEND_NOTIFY needs taskmend's `notify` extra: install `.[notify]`.") from None
        self._url = str(config.public_url or server_url).rstrip("/")
        self._delay = timedelta(seconds=config.notify_delay)
        self._receivers = apprise.Apprise()
        for number, address in enumerate(config.notify.get_secret_value().split(), start=1):
            if not self._receivers.add(address):
                raise BadInputError(f"TASKMEND_NOTIFY: apprise cannot use address number {number}.")

    def take_due(self, project: Project) -> list[Notice]:
        """Delete and return the notices that are due.

        They are sent afterwards, so one may be lost but never comes twice.
        """
        with project.database.reading() as session:
            if not self._is_due(_waiting(session, project)):
                return []
        with transaction(project) as session:
            if not self._is_due(notices := _waiting(session, project)):
                return []  # Another server has taken them.
            session.execute(delete(NoticeRow).filter_by(project_id=project.id))
        return [notice for notice in notices if now() - notice.event.at < _TOO_OLD]

    def _is_due(self, notices: Sequence[Notice]) -> bool:
        if not notices:
            return False
        first, last = notices[0].event.at, notices[-1].event.at
        return _ends_a_night(notices[0]) or now() >= min(last + self._delay, first + _LONGEST_BURST * self._delay)

    def send(self, project: Project, notices: Sequence[Notice]) -> None:
        title = _title(project, notices)
        # A service with no titles gets the title on a line above the body.
        room = min(each.body_maxlen for each in self._receivers) - len(title) - _BELOW_TITLE
        body = _body(f"{self._url}/p/{project.slug}", notices, room)
        if not self._receivers.notify(title=title, body=body, body_format="text"):
            text = f"A notification did not reach every address in TASKMEND_NOTIFY, and is not sent again: {title}"
            with transaction(project) as session:
                add_event(session, project, EventKind.NOTIFICATION_FAILED, "", text)


def _waiting(session: Session, project: ProjectRef) -> list[Notice]:
    query = select(ActivityRow, NoticeRow.page).join(NoticeRow).where(NoticeRow.project_id == project.id)
    notices = (Notice(*row) for row in session.execute(query.order_by(ActivityRow.id)))
    return sorted(notices, key=_ends_a_night, reverse=True)


def _ends_a_night(notice: Notice) -> bool:
    """Whether the notice is a night's summary, which leads its message and is sent without waiting for more."""
    return notice.event.action == EventKind.NIGHT_ENDED


def _title(project: ProjectRef, notices: Sequence[Notice]) -> str:
    kinds = {EventKind.HELD.value: EventKind.NEEDS_PERSON.value}
    distinct = {(kinds.get(event.action, event.action), event.task_id) for event, _ in notices}
    counts = Counter(kind for kind, _ in distinct)
    waiting, stuck = counts[EventKind.NEEDS_PERSON], counts[EventKind.STUCK]
    parts = {
        "a night has ended": counts[EventKind.NIGHT_ENDED],
        f"{waiting:,} {'task needs' if waiting == 1 else 'tasks need'} a person": waiting,
        f"{stuck:,} {'task is' if stuck == 1 else 'tasks are'} stuck": stuck,
        "an agent is paused": counts[EventKind.AGENT_PAUSED],
        "the pool is dry": counts[EventKind.POOL_DRY],
    }
    return _as_text(f"{project.name}: {', '.join(part for part, count in parts.items() if count)}")


def _body(home: str, notices: Sequence[Notice], room: int) -> str:
    """As many notices as fit in `room` characters, each with its link, and a count of the rest."""
    entries = [f"{_as_text(event.note)}\n{home}/{page}" for event, page in notices[:_MOST_LISTED]]
    for listed in range(len(entries), 0, -1):
        more = [f"And {len(notices) - listed:,} more.\n{home}/activity"] if listed < len(notices) else []
        if len(body := "\n\n".join(entries[:listed] + more)) <= room:
            return body
    return f"{home}/activity"[: max(room, 1)]


def _as_text(words: str) -> str:
    return _MARKUP.sub(WORD_JOINER, shortened(" ".join(words.split()), _LONGEST_LINE))
