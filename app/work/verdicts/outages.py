"""Recognising that an agent's program could not work at all: it hit a usage limit, or is not signed in."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from app.text import as_displayed, excerpt, sentence

_LIMIT, _SIGN_IN = "The agent hit a usage limit", "The agent is not signed in"
_BY_CODE = {429: _LIMIT, 402: _LIMIT, 401: _SIGN_IN, 41: _SIGN_IN, "ProviderAuthError": _SIGN_IN}
"""HTTP statuses, the exit code of Gemini CLI, and the name of an error in opencode."""

_OWN_WORDS = {
    _LIMIT: (
        r"You['\u2019]ve (?:hit|reached) your (?:[\w-]+ ){0,2}limit(?=$|\.| [·∙])",
        r"You['\u2019]re out of (?:extra )?usage",
        r"(?:Claude (?:AI )?usage|Usage|5-hour|Session|(?:Opus )?weekly) limit reached(?=$|[.|]| [·∙])",
        r"Credit balance is too low",
        r"Quota exceeded(?:\. Check your plan| for (?:quota )?metric)",
        r"exceeded retry limit, last status: 429",
        r"You have exhausted your (?:capacity|daily quota) on this model",
        r"You exceeded your current quota",
        r"This request would exceed your account's rate limit",
    ),
    _SIGN_IN: (
        r"[^·]{1,200} · (?:Please run /login|Fix external API key)$",
        r"Failed to authenticate\. API Error",
        r"Your access token could not be refreshed",
        r"unexpected status 401",
        r"exceeded retry limit, last status: 401",
        r"Please set an Auth method in your",
        r"When using Gemini API, you must specify the GEMINI_API_KEY",
        r"API key not valid\. Please pass",
        r"invalid x-api-key$",
        r"Incorrect API key provided",
        r"[\w ]{1,30} API key is missing\. Pass it",
    ),
}
"""How the agents' programs, or their model servers, begin such a message."""
_ANY_WORDS = {
    _LIMIT: (
        r"(?:rate|usage)[ _-]limit(?:_error|[ _](?:has been |was )?(?:exceeded|reached))",
        r"too many requests|resource_exhausted|insufficient[ _](?:quota|balance|credits)|quota (?:exceeded|exhausted)",
        r"(?:API Error|status|code)\W{1,4}429\b",
    ),
    _SIGN_IN: (
        r"authentication[ _](?:error|failed)|unauthenticated|not (?:logged|signed) in|invalid[ _]api[ _]key",
        r"401 unauthorized|(?:API Error|status|code)\W{1,4}401\b",
    ),
}
"""Work on a task may speak of these too, so they count only in what is known to be the program's own error."""

_ERROR_LABEL = re.compile(
    r"(?:\[[\dT:-]{19}\] |✕ )?(?:Error when talking to Gemini API.{0,300}?\.json )?\[?(?:API |\w*Quota)?Error: ", re.I
)
_AFTERWORD = re.compile(r"\s|\}|tokens used|[\d,]*$|An unexpected critical error|Please wait and try again later")
"""What a program prints below its error: a stack trace, a count of tokens, or advice."""
_LINES_READ = 200
_LONGEST_MESSAGE = 4000

_TIMESTAMP = re.compile(r"limit reached\|(\d{10})\b")
_DELAY = re.compile(r"(?:resets? (?:after|in)|(?:try again|retry) in) ((?:[\d.]{1,15} ?[dhms][a-z]*,? ?){1,4})", re.I)
_UNITS = {"d": "days", "h": "hours", "m": "minutes", "s": "seconds", "ms": "milliseconds"}
_CLOCK = re.compile(
    r"(?:resets?(?: at)?|try again at) (?:(?P<day>[a-z]{3} \d\d?)(?:st|nd|rd|th)?,?(?: \d{4},?)?(?: at)? )?"
    r"(?P<hour>\d\d?)(?::(?P<minute>\d\d))? ?(?P<half>[ap]m)(?: \((?P<zone>[\w/+-]{1,40})\))?",
    re.I,
)


class Outage(NamedTuple):
    cause: str
    resets_at: datetime | None = None
    """When the usage limit passes, if the program says."""


def outage_in_error(message: str, code: object = None) -> Outage | None:
    """The outage in an error that the agent's program reported as its own, with any status or name for it."""
    message = message[:_LONGEST_MESSAGE]
    found = (
        kind
        for table in (_OWN_WORDS, _ANY_WORDS)
        for kind, words in table.items()
        if re.search("|".join(words), message, re.I)
    )
    kind = (_BY_CODE.get(code) if isinstance(code, int | str) else None) or next(found, None)
    return _outage(kind, message) if kind else None


def outage_in_text(text: str) -> Outage | None:
    """The outage in plain output, which must end on a line in a program's own words, or be only an error."""
    last_lines = as_displayed("\n".join(text.rsplit("\n", _LINES_READ)[-_LINES_READ:])).split("\n")
    lines = [line[:_LONGEST_MESSAGE].rstrip() for line in last_lines if not _AFTERWORD.match(line)]
    if not lines:
        return None
    label = _ERROR_LABEL.match(lines[-1])
    message = lines[-1][label.end() :] if label else lines[-1]
    if kind := next((kind for kind, words in _OWN_WORDS.items() if re.match("|".join(words), message, re.I)), None):
        return _outage(kind, message)
    return outage_in_error(lines[-1]) if label and (len(lines) == 1 or "API Error" in label[0]) else None


def _outage(kind: str, message: str) -> Outage:
    return Outage(sentence(f"{kind}: {excerpt(message)}"), reset_time(message) if kind == _LIMIT else None)


def reset_time(message: str, now: datetime | None = None) -> datetime | None:
    """When the message says that a limit passes. A time of day with no zone is taken to be this machine's."""
    now = now or datetime.now(UTC)
    with suppress(ValueError, OverflowError, OSError, ZoneInfoNotFoundError):
        if found := _TIMESTAMP.search(message):
            return datetime.fromtimestamp(int(found[1]), UTC)
        if found := _DELAY.search(message):
            parts = re.findall(r"([\d.]+) ?(ms|[dhms])", found[1].lower())
            return (now + timedelta(**{_UNITS[unit]: float(count) for count, unit in parts})).replace(microsecond=0)
        if found := _CLOCK.search(message):
            return _next_on_the_clock(found, now.astimezone(ZoneInfo(found["zone"]) if found["zone"] else None))
    return None


def _next_on_the_clock(found: re.Match[str], now: datetime) -> datetime:
    # A message gives no seconds, so the minute that it names may have begun already.
    now = now.replace(second=0, microsecond=0)
    day = f"{now.year} {found['day'] or format(now, '%b %d')}"
    clock = f"{found['hour']}:{found['minute'] or 0} {found['half']}"
    moment = datetime.strptime(f"{day} {clock}", "%Y %b %d %I:%M %p").replace(tzinfo=now.tzinfo)
    if moment < now and not found["day"]:
        moment += timedelta(days=1)
    elif moment.month < now.month:
        moment = moment.replace(year=now.year + 1)
    return moment.astimezone(UTC)
