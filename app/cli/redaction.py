"""Taking secrets out of text before it is logged. Messages avoid them anyway; tracebacks and libraries may not."""

import os
import re
import sys
from collections.abc import Iterator
from urllib.parse import unquote

_HIDDEN = "***"
_SECRET_VARIABLE = re.compile(r"(?:TOKEN|PASSWORD)$")
_URL_PASSWORD = re.compile(r"://(?:[^\s:@]*:)?(\S+)@")
_LOOKS_SECRET = re.compile(r"(?<=://)[^\s/]*:[^\s/]*(?=@)|(?<=password=)[^\s&]+|\btm_[\w-]{43}")
# A shorter password may be a common word, and a gap wherever that word belongs would give it away.
_SHORTEST_ALONE = 12


def redacted(text: str) -> str:
    for secret in sorted({each for each in _given_secrets() if len(each) >= _SHORTEST_ALONE}, key=len, reverse=True):
        text = text.replace(secret, _HIDDEN)
    return _LOOKS_SECRET.sub(_HIDDEN, text)


def _given_secrets() -> Iterator[str]:
    """From the environment itself and not from `Config`, since a message may say why that cannot be read."""
    yield from (value.strip() for name, value in os.environ.items() if _SECRET_VARIABLE.search(name))
    yield from os.environ.get("TASKMEND_NOTIFY", "").split()
    for given in (*sys.argv, os.environ.get("TASKMEND_REPOS", ""), os.environ.get("TASKMEND_DATABASE_URL", "")):
        for password in _URL_PASSWORD.findall(given):
            yield from (password, unquote(password))
