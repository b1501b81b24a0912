"""The rules for the JSON object of an SS-RESULT. Its paths are only ever read as text."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from app.work.verdicts.text import code

Rule = Callable[[Any], str | None]
"""Says what is wrong with a value, to follow its key in a sentence."""

_PLACEHOLDER = re.compile(r"<[^<>]++>|\A(?:\.\.\.|…)\Z|\A[A-Z_]++(?: ?\| ?[A-Z_]++)++\Z")
_ABSOLUTE = re.compile(r"/|[A-Za-z]:[/\\]|\\\\")
_PULL_REQUEST = re.compile(r"https?://[^\s/]++/(?:[^\s?#]*/)?\d++(?:[/?#]\S*+)?|(?:[\w./-]*+[#!])?\d++")
_MOST_LISTED = 9
_STATUSES = ("SUCCESS", "BLOCKED", "CANCELLED", "FAILED")


def listed(names: Sequence[str]) -> str:
    more = f" and {len(names) - _MOST_LISTED} more" if len(names) > _MOST_LISTED else ""
    return ", ".join(map(code, names[:_MOST_LISTED])) + more


def _string(value: Any) -> str | None:
    if not isinstance(value, str):
        return "must be a string"
    return f"holds template text, {code(value)}" if _PLACEHOLDER.search(value) else None


def _filled(value: Any) -> str | None:
    return _string(value) or (None if value.strip() else "must not be empty")


def _absolute_path(value: Any) -> str | None:
    return _filled(value) or (None if _ABSOLUTE.match(value) else f"must be an absolute path, not {code(value)}")


def _location(value: Any) -> str | None:
    if isinstance(value, str):
        return _string(value)
    return None if value is None else "must be a string or null"


def _one_of(*choices: str) -> Rule:
    def rule(value: Any) -> str | None:
        return _filled(value) or (None if value in choices else f"must be one of {listed(choices)}, not {code(value)}")

    return rule


def _blockers(value: Any) -> str | None:
    if not isinstance(value, list) or not all(isinstance(item, str) and item.strip() for item in value):
        return "must be a list of non-empty strings"
    # A blocker is prose, and may well speak of `List<T>`.
    return next((_string(item) for item in value if _PLACEHOLDER.fullmatch(item)), None)


_RESULT: dict[str, Any] = {
    "taskId": _filled,
    "repoId": _filled,
    "status": _one_of(*_STATUSES),
    "checkpoint": _absolute_path,
    "currentFingerprint": _filled,
    "reviewEvidence": {
        "verdict": _one_of("APPROVED", "CHANGES_REQUIRED", "INCOMPLETE_REVIEW"),
        "currentFingerprint": _string,
        "path": _string,
    },
    "fullEvidence": {"status": _one_of("PASS", "FAIL", "NOT_RUN"), "currentFingerprint": _string, "path": _string},
    "delivery": {"kind": _one_of("LOCAL", "PR", "NONE"), "location": _location},
    "blockers": _blockers,
}
_SUCCESS_NEEDS = {
    "reviewEvidence.verdict": ("APPROVED",),
    "fullEvidence.status": ("PASS",),
    "delivery.kind": ("LOCAL", "PR"),
}


def broken_rules(result: dict[str, Any]) -> list[str]:
    sound: dict[str, Any] = {}
    problems = list(_check_object(result, _RESULT, "", sound))
    if sound.get("status") == "SUCCESS":
        problems += _unearned_success(sound)
    elif "status" in sound and sound.get("blockers") == []:
        problems.append(f"`{sound['status']}` needs at least one entry in `blockers`.")
    return problems


def _check_object(found: dict[str, Any], rules: dict[str, Any], prefix: str, sound: dict[str, Any]) -> Iterator[str]:
    """Values that pass go into `sound` by dotted key, so that later rules do not report one fault twice."""
    if missing := [prefix + key for key in rules if key not in found]:
        yield f"The result has missing keys: {listed(missing)}."
    if unknown := [prefix + key for key in found if key not in rules]:
        yield f"The result has unknown keys: {listed(unknown)}."
    for key in filter(found.__contains__, rules):
        name, rule, value = prefix + key, rules[key], found[key]
        if not isinstance(rule, dict):
            if fault := rule(value):
                yield f"`{name}` {fault}."
            else:
                sound[name] = value
        elif isinstance(value, dict):
            yield from _check_object(value, rule, f"{name}.", sound)
        else:
            yield f"`{name}` must be an object."


def _unearned_success(sound: dict[str, Any]) -> Iterator[str]:
    for name, wanted in _SUCCESS_NEEDS.items():
        if name in sound and sound[name] not in wanted:
            yield f"`SUCCESS` needs `{name}` to be {' or '.join(map(code, wanted))}, not `{sound[name]}`."
    for name in ("reviewEvidence.currentFingerprint", "fullEvidence.currentFingerprint"):
        if name in sound and sound[name] != sound.get("currentFingerprint", sound[name]):
            yield f"`SUCCESS` needs one fingerprint, but `{name}` differs from `currentFingerprint`."
    location = (sound.get("delivery.location") or "").strip()
    if "delivery.location" in sound and not location:
        yield "`SUCCESS` needs a non-empty `delivery.location`."
    elif location and sound.get("delivery.kind") == "PR" and not _PULL_REQUEST.fullmatch(location):
        yield f"`SUCCESS` needs `delivery.location` to be a pull request's address or number, not {code(location)}."
    if sound.get("blockers"):
        yield "`SUCCESS` allows no `blockers`."
