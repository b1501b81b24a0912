"""Our secrets: keeping them from the processes that we start, and out of the text that we show or log."""

import os
import re
import sys
from collections.abc import Collection, Iterator
from urllib.parse import unquote

GITHUB_TOKENS = ("GH_TOKEN", "GITHUB_TOKEN")
ENTERPRISE_TOKENS = ("GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN")

# Every other `TASKMEND_…` variable counts as a secret, so that a new one cannot leak by being forgotten.
_HARMLESS = re.compile(r"TASKMEND_(?:\w+_DIR|\w+_TIMEOUT|APPROVED_COMMIT)", re.IGNORECASE)
# Set inside a hook, these would point every git command at the caller's repository and index.
_REPOSITORY_VARIABLES = {
    "GIT_DIR",
    "GIT_WORK_TREE",
    "GIT_COMMON_DIR",
    "GIT_INDEX_FILE",
    "GIT_OBJECT_DIRECTORY",
    "GIT_NAMESPACE",
    "GIT_PREFIX",
}

_HIDDEN = "***"
_SECRET_VARIABLE = re.compile(r"(?:TOKEN|PASSWORD)$", re.IGNORECASE)
_URL_PASSWORD = re.compile(r"://(?:[^\s:@]*:)?(\S+)@")
_LOOKS_SECRET = re.compile(r"(?<=://)[^\s/]*:[^\s/]*(?=@)|(?<=password=)[^\s&]+|\btm_[\w-]{43}")
# A shorter password may be a common word, and a gap wherever that word belongs would give it away.
_SHORTEST_ALONE = 12


def setting(name: str) -> str:
    """The text of the variable for a field of `Config`, in any letter case. Empty if it is not set."""
    wanted = f"TASKMEND_{name.upper()}"
    return next((os.environ[each] for each in os.environ if each.upper() == wanted and os.environ[each]), "")


def child_environment(needed: Collection[str] = ()) -> dict[str, str]:
    """The environment for any process that we start: ours, less every secret that is not `needed`."""
    withheld = (secret_names() | _REPOSITORY_VARIABLES).difference(needed)
    return {name: value for name, value in os.environ.items() if name not in withheld}


def secret_names() -> set[str]:
    """The variables that are set, and that give access to our database, forges, server or notifications."""
    names = {name for name in os.environ if name.upper().startswith("TASKMEND_") and not _HARMLESS.fullmatch(name)}
    names.update(GITHUB_TOKENS, ENTERPRISE_TOKENS)
    if setting("database_url").startswith("postgres"):
        names.add("PGPASSWORD")
    return {name for name in names if name in os.environ}


def redacted(text: str) -> str:
    """The text with `***` for each secret that we were given, and for whatever looks like one."""
    if not text:
        return text
    for secret in sorted({each for each in _given_secrets() if len(each) >= _SHORTEST_ALONE}, key=len, reverse=True):
        text = text.replace(secret, _HIDDEN)
    return _LOOKS_SECRET.sub(_HIDDEN, text)


def _given_secrets() -> Iterator[str]:
    """Our secrets' values. They do not come from `Config`, since a message may say why that cannot be read."""
    yield from (value.strip() for name, value in os.environ.items() if _SECRET_VARIABLE.search(name))
    yield from setting("notify").split()
    for given in (*sys.argv, *(os.environ[name] for name in secret_names())):
        for password in _URL_PASSWORD.findall(given):
            yield from (password, unquote(password))
