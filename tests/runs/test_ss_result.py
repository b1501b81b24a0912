import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.work.verdicts.verdict import read_verdict

MARKER = "---SS-RESULT---"
SOUND = json.dumps(
    {
        "taskId": "T-AB12",
        "repoId": "shop",
        "status": "SUCCESS",
        "checkpoint": "/var/ss/cp.json",
        "currentFingerprint": "9f2c",
        "reviewEvidence": {"verdict": "APPROVED", "currentFingerprint": "9f2c", "path": "/var/ss/review.log"},
        "fullEvidence": {"status": "PASS", "currentFingerprint": "9f2c", "path": "/var/ss/full.log"},
        "delivery": {"kind": "PR", "location": "https://example.com/pull/9"},
        "blockers": [],
    }
)
BLOCK = f"{MARKER}\n{SOUND}\n{MARKER}\n"


def judge(output):
    return read_verdict("ss-coding-workflow", output)


def changed(changes):
    result = json.loads(SOUND)
    for name, value in changes.items():
        outer, _, key = name.rpartition(".")
        (result[outer] if outer else result)[key] = value
    return f"{MARKER}\n{json.dumps(result)}\n{MARKER}"


@pytest.mark.parametrize(
    "output",
    [
        BLOCK,
        f"{MARKER}{SOUND}{MARKER}",
        "\ufeff" + BLOCK.replace("\n", " \r\n\r\n"),
        f"I ran:\n```sh\nmake test\n```\n{BLOCK}",
        changed({"checkpoint": "C:\\ss\\cp.json"}),
    ],
)
def test_a_sound_result_succeeds_and_says_what_it_cannot_prove(output):
    verdict = judge(output)
    assert (verdict.outcome, verdict.problems, verdict.task, verdict.pull_request) == ("success", [], "T-AB12", 9)
    assert all(word in " ".join(verdict.unverified) for word in ("checkpoint", "evidence", "digest", "pull request"))


def test_a_local_delivery_claims_no_pull_request():
    verdict = judge(changed({"delivery": {"kind": "LOCAL", "location": "feature/pull/9"}}))
    assert (verdict.outcome, verdict.pull_request, len(verdict.unverified)) == ("success", None, 3)


@pytest.mark.parametrize(("status", "outcome"), [("BLOCKED", "blocked"), ("FAILED", "failed"), ("CANCELLED", "failed")])
def test_another_status_gives_its_blockers_as_the_cause(status, outcome):
    delivery = {"kind": "NONE", "location": None}
    verdict = judge(changed({"status": status, "delivery": delivery, "blockers": ["List<T> fails", "no\0key \ud800"]}))
    assert (verdict.outcome, verdict.problems) == (outcome, [])
    assert verdict.cause == f"The run ended as `{status}`: List<T> fails; no key."


@pytest.mark.parametrize(
    ("output", "problem"),
    [
        ("It all worked.", "no result"),
        (f"{MARKER}\n{SOUND}", "there are 1"),
        (BLOCK + MARKER, "there are 3"),
        (BLOCK * 2, "there are 4"),
        (f"{MARKER}\n{SOUND}\n---END-SS-RESULT---", "must be spelled"),
        (BLOCK.replace(MARKER, MARKER.lower()), "must be spelled"),
        (f"```\n{BLOCK}```", "fence"),
        (f"{MARKER}\n```json\n{SOUND}\n```\n{MARKER}", "fence"),
        (f"`{MARKER}{SOUND}{MARKER}`", "fence"),
        (f"{MARKER}{SOUND}{SOUND}{MARKER}", "exactly one JSON object"),
        (f"{MARKER}It worked.{MARKER}", "exactly one JSON object"),
        (f"{MARKER}[{SOUND}]{MARKER}", "must be an object"),
        (BLOCK.replace('"taskId"', '"status": "FAILED", "taskId"'), "duplicate keys: `status`"),
        (BLOCK.replace('"kind"', '"kind": "PR", "kind"'), "duplicate keys: `kind`"),
        (BLOCK.replace('"repoId": "shop", ', ""), "missing keys: `repoId`"),
        (changed({"delivery.note": ""}), "unknown keys: `delivery.note`"),
        (changed({"taskId": 12}), "`taskId` must be a string"),
        (changed({"repoId": " "}), "`repoId` must not be empty"),
        (changed({"checkpoint": "cp.json"}), "absolute path"),
        (changed({"fullEvidence": "PASS"}), "`fullEvidence` must be an object"),
        (changed({"reviewEvidence.path": None}), "`reviewEvidence.path` must be a string"),
        (changed({"delivery.location": False}), "string or null"),
        (changed({"status": "FAILED", "blockers": [""]}), "non-empty strings"),
        (changed({"status": "success"}), "must be one of"),
        (changed({"status": "SUCCESS|BLOCKED"}), "template text"),
        (changed({"currentFingerprint": "<digest>"}), "template text"),
        (changed({"status": "FAILED", "blockers": ["<reason>"]}), "template text"),
        (changed({"reviewEvidence.verdict": "CHANGES_REQUIRED"}), "to be `APPROVED`"),
        (changed({"fullEvidence.status": "NOT_RUN"}), "to be `PASS`"),
        (changed({"fullEvidence.currentFingerprint": "0000"}), "one fingerprint"),
        (changed({"delivery.kind": "NONE"}), "`LOCAL` or `PR`"),
        (changed({"delivery.location": None}), "non-empty `delivery.location`"),
        (changed({"delivery.location": "will open later"}), "address or number"),
        (changed({"delivery.location": "https://example.com/shop/pull/new/task/T-AB12"}), "address or number"),
        (changed({"blockers": ["x"]}), "no `blockers`"),
        (changed({"status": "FAILED"}), "at least one"),
    ],
    ids=lambda value: value[:40],
)
def test_one_broken_rule_is_one_problem_and_blocks(output, problem):
    verdict = judge(output)
    assert (verdict.outcome, verdict.pull_request) == ("blocked", None)
    assert [problem in found for found in verdict.problems] == [True]


def test_every_broken_rule_is_listed():
    faults = {"extra": 1, "checkpoint": "a", "fullEvidence.status": "FAIL", "blockers": ["x"]}
    assert len(judge(f"```\n{changed(faults)}\n```").problems) == 5


def test_the_key_value_form_is_named():
    verdict = judge(f"{MARKER}\nstatus: SUCCESS\nbranch: main\n---END-SS-RESULT---")
    assert verdict.outcome == "blocked"
    assert "`key: value` form" in verdict.problems[-1]


@pytest.mark.parametrize("unit", ["[", '{"a":', "9", "-", "`", "~ ", " \n", "```\n", MARKER])
def test_a_megabyte_of_anything_is_blocked(unit):
    filler = unit * (500_000 // len(unit))
    assert judge(f'{filler}\n{MARKER}{{"taskId":{filler}}}{MARKER}').outcome == "blocked"


@pytest.mark.parametrize("unit", ["<", "A|", "<a"])
def test_a_megabyte_of_near_templates_is_text(unit):
    assert judge(changed({"repoId": unit * 500_000})).outcome == "success"


VALUES = st.recursive(
    st.none() | st.booleans() | st.floats() | st.text(max_size=5) | st.sampled_from(["FAILED", "NONE"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["kind", "path"]), inner),
    max_leaves=4,
)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.sampled_from([*json.loads(SOUND), "delivery.kind", "delivery.location", "fullEvidence.status"]), VALUES)
def test_any_value_in_any_field_is_judged(name, value):
    verdict = judge(changed({name: value}))
    assert verdict.outcome == ("blocked" if verdict.problems else "success")


@settings(derandomize=True, deadline=None)
@given(st.integers(0, len(BLOCK)), st.integers(0, 30), st.text(max_size=5))
def test_a_damaged_result_is_judged(start, length, text):
    verdict = judge(BLOCK[:start] + text + BLOCK[start + length :])
    assert verdict.outcome == ("blocked" if verdict.problems else "success")
