"""The verdict of ss-coding-workflow: one JSON object between two markers."""

import json
import re
from collections import Counter
from typing import Any

from app.model.skills import Outcome
from app.work.verdicts.model import Verdict
from app.work.verdicts.ss_rules import broken_rules, listed
from app.work.verdicts.text import code, excerpt, pull_request_in, sentence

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
        problems += broken_rules(result)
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
