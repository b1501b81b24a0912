"""The verdict of ss-coding-workflow: one JSON object between two markers. Its paths are only ever read as text."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from app.model.skills import Outcome
from app.text import code, excerpt, sentence
from app.work.verdicts.model import Verdict, pull_request_in

SS_SKILL = "ss-coding-workflow"
MARKER = "---SS-RESULT---"

_ANY_SPELLING = re.compile(r"-{2,9} ?(?:END[-_ ]|/)?SS[-_ ]?RESULT(?:[-_ ]END)? ?-{2,9}", re.IGNORECASE)
_FENCE = re.compile(r"^[ \t]*+(?:```|~~~).*", re.MULTILINE)
_FENCE_AROUND_JSON = re.compile(r"\A(?:`++|~~~++)\w*+|(?<![`~])[`~]++\Z")
_KEY_VALUE_LINE = re.compile(r"^[ \t]*+status:", re.MULTILINE | re.IGNORECASE)
_OUTCOMES: dict[str, Outcome] = {"SUCCESS": "success", "BLOCKED": "blocked", "FAILED": "failed", "CANCELLED": "failed"}
_UNPROVABLE = (
    "That the checkpoint is protected, lies outside the workspace, belongs to this task and holds this fingerprint.",
    "That the review and test evidence files exist, and agree with the result.",
    "That the fingerprint is the digest of the code.",
)
Rule = Callable[[Any], str | None]
"""Says what is wrong with a value, to follow its key in a sentence."""

_PLACEHOLDER = re.compile(r"<[^<>]++>|\A(?:\.\.\.|…)\Z|\A[A-Z_]++(?: ?\| ?[A-Z_]++)++\Z")
_ABSOLUTE = re.compile(r"/|[A-Za-z]:[/\\]|\\\\")
_PULL_REQUEST = re.compile(r"https?://[^\s/]++/(?:[^\s?#]*/)?\d++(?:[/?#]\S*+)?|(?:[\w./-]*+[#!])?\d++")
_MOST_LISTED = 9
_STATUSES = ("SUCCESS", "BLOCKED", "CANCELLED", "FAILED")


def read_ss_result(text: str) -> Verdict:
    markers = list(_ANY_SPELLING.finditer(text))
    if not markers:
        return _invalid([f"The output has no result: it needs one JSON object between two `{MARKER}` markers."], None)
    problems = _marker_problems([marker[0] for marker in markers])
    end = markers[1].start() if len(markers) > 1 else len(text)
    block = text[markers[0].end() : end].strip()
    unfenced = _FENCE_AROUND_JSON.sub("", block).strip()
    if unfenced != block or _is_inside_code(text[: markers[0].start()], text[markers[-1].end() :]):
        problems.append("The result must not be in a markdown fence or code span.")
    result = _parse(unfenced, problems)
    if result is not None:
        problems += _broken_rules(result)
    return _invalid(problems, markers[-1][0]) if problems or result is None else _stated(result)


def _marker_problems(markers: list[str]) -> list[str]:
    problems = []
    if len(markers) != 2:
        problems.append(f"There must be exactly two `{MARKER}` markers, around one result; there are {len(markers)}.")
    if misspelt := sorted(set(markers) - {MARKER}):
        problems.append(f"Both markers must be spelled `{MARKER}`, not {listed(misspelt)}.")
    return problems


def _is_inside_code(before: str, after: str) -> bool:
    if before.endswith("`") and after.startswith("`"):
        return True
    fences = list(_FENCE.finditer(before))
    if len(fences) % 2 == 0:
        return False
    # A fence that was left open far above, and never closes, was not put around the result.
    return not before[fences[-1].end() :].strip() or bool(_FENCE.search(after))


def _parse(block: str, problems: list[str]) -> dict[str, Any] | None:
    """Adds what is wrong with the JSON itself to `problems`."""
    if not block.startswith("{") and _KEY_VALUE_LINE.search(block):
        problems.append("The result is in the `key: value` form, closed by `---END-SS-RESULT---`; only JSON is valid.")
        return None
    repeated: set[str] = set()

    def to_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        repeated.update(key for key, count in Counter(key for key, _ in pairs).items() if count > 1)
        return dict(pairs)

    try:
        # No field is a number, and Python refuses to make an int of thousands of digits.
        result = json.loads(block, object_pairs_hook=to_object, parse_int=float)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno} of the result"
        problems.append(f"The markers must hold exactly one JSON object and nothing else ({error.msg}: {where}).")
        return None
    except RecursionError:
        problems.append("The JSON is nested too deeply to be a result.")
        return None
    if not isinstance(result, dict):
        problems.append("The JSON between the markers must be an object.")
        return None
    if repeated:
        problems.append(f"The JSON has duplicate keys: {listed(sorted(repeated))}.")
    return result


def _invalid(problems: list[str], marker: str | None) -> Verdict:
    cause = f"A missing or invalid SS-RESULT counts as blocked: {problems[0][0].lower()}{problems[0][1:]}"
    return Verdict("blocked", problems, marker=marker, cause=cause)


def _stated(result: dict[str, Any]) -> Verdict:
    status, delivery = result["status"], result["delivery"]
    location = delivery["location"] if delivery["kind"] == "PR" else None
    blockers = excerpt("; ".join(blocker.rstrip(".") for blocker in result["blockers"]))
    return Verdict(
        _OUTCOMES[status],
        unverified=[*_UNPROVABLE, *([f"That the pull request {code(location)} was created."] if location else [])],
        marker=MARKER,
        cause=None if status == "SUCCESS" else sentence(f"The run ended as `{status}`: {blockers}"),
        pull_request=pull_request_in(location or ""),
        task=excerpt(result["taskId"]),
    )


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


def _broken_rules(result: dict[str, Any]) -> list[str]:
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
