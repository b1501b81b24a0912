import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.errors import BadInputError
from app.formats.sdlc.skills import PLUGIN_SKILLS
from app.work.verdicts.verdict import MAX_OUTPUT_BYTES, SKILLS, read_verdict

URL = "https://github.com/example/dev/pull/632"
SPAWNED = f"pr={URL} target=example/dev branch=meta-task/add-cache"
TASK = "T-AB12-add-cache"
DENIED = "Permission to use Skill has been denied."

MARKERS = {
    ("task-work", "success"): ["TASK-WORK-DONE pr=#7", f"TASK-WORK-COMPLETE: {TASK} PR={URL}", "DONE pr=#7"],
    ("task-work", "blocked"): ['TASK-WORK-BLOCKED reason="no "key""', "BLOCKED", 'BLOCKED reason="x"', "BLOCKED: x"],
    ("task-work", "needs-definition"): [f"TASK-WORK-NEEDS-DEFINITION slug={TASK}", f"NEEDS-DEFINITION slug={TASK}"],
    ("task-work", "failed"): ["LEASE-CONFLICT ref=refs/a owner=h1", "LEASE-CONFLICT ref=refs/a reason=owner=h1"],
    ("task-ensure-ready", "success"): [f"ENSURE-READY-OK: {TASK}", f"READY: {TASK}"],
    ("task-ensure-ready", "needs-definition"): [
        f"NEEDS-DEFINITION: {TASK}",
        *(f"ENSURE-READY-NEEDS-DEFINITION{kind}: {TASK}" for kind in ("", "-MECHANICAL", "-SEMANTIC")),
    ],
    ("task-ensure-ready", "blocked"): [f"ENSURE-READY-LEASED: {TASK}", f"ENSURE-READY-PARENT-ROLLUP: {TASK}"],
    ("task-ensure-ready", "failed"): ["ENSURE-READY-AMBIGUOUS: T-AB12, T-AB13", "ENSURE-READY-NO-TASK-FOUND cache"],
    ("task-define", "success"): [
        f"TASK-DEFINE-AUTO-FIXED: {TASK}",
        *(
            f"{pre}{word}: {TASK}"
            for pre in ("", "TASK-DEFINE-")
            for word in ("DEFINED", "NO-CHANGES", "ALREADY-READY")
        ),
    ],
    ("task-define", "needs-definition"): [f"TASK-DEFINE-HUMAN-REQUIRED: {TASK}"],
    ("task-auto-define", "success"): [
        f"TASK-AUTO-DEFINE-DEFINED: {TASK}",
        f"TASK-AUTO-DEFINE-NO-CHANGES: {TASK}",
        f"TASK-AUTO-DEFINE-PR: {URL}",
    ],
    ("task-auto-define", "needs-definition"): [f"TASK-AUTO-DEFINE-INSUFFICIENT: {TASK}"],
    ("spawn-task-pr", "success"): [
        f"SPAWN-TASK-PR-DONE {SPAWNED} state=open/ready action=created",
        f"SPAWN-TASK-PR-DONE {SPAWNED} status=planning/draft action=appended",
        f"SPAWN-TASK-PR-DONE {SPAWNED} status=planning/draft",
        f"SPAWN-TASK-PR-DONE {SPAWNED}",
        f"SPAWN-TASK-PR-EXISTING pr={URL}",
        "SPAWN-TASK-PR-REHEARSED branch=meta-task/a",
        f"SPAWNED-PR {SPAWNED}",
        f"DONE {SPAWNED}",
        f"EXISTING-PR pr={URL}",
    ],
    ("task-close-out", "success"): [
        "TASK-CLOSE-OUT-DONE pr=#7 worktree=removed branch=deleted",
        "DONE pr=#7 worktree=absent branch=kept",
        "DRY-RUN ok pr=#7",
        'ALREADY-CLOSED reason="done"',
    ],
    ("task-close-out", "blocked"): [
        'NOT-IN-PROGRESS reason="x"',
        'NO-MERGED-PR reason="x"',
        'STALE-PR pr=#7 reason="x"',
    ],
    ("task-close-out", "failed"): ["PARTIAL pr=#7 failed=worktree: it is locked", "LEASE-MISSING ref=refs/a"],
    ("pr-check", "success"): ['CLEAN reason="x"', 'MERGED reason="x"'],
    ("pr-check", "blocked"): [
        f'{state} reason="x"'
        for state in ("BEHIND", "NEEDS-RESPONSE", "CONFLICTS", "CI-FAILED", "CI-BLOCKED", "CLOSED")
    ],
    ("pr-respond", "success"): [f"PR-RESPONSE-COMPLETE: pr=7 task={TASK}"],
    ("pr-respond", "failed"): [
        "LEASE-FOOTER-MISSING pr=7",
        f"WORKTREE-MISSING task={TASK}",
        "LEASE-FENCING-MISMATCH expected=a actual=b",
    ],
    ("spawn-from-post-mortem", "success"): [
        *(f"SPAWNED-{where}: 1" for where in ("LOCAL", "UPSTREAM", "REQUEST", "CROSS-REPO")),
        "LINKED-EXISTING: 2",
        "SKIPPED: 0",
        "CLASSIFICATION-FAILED: 0",
        "SPAWN-DISABLED: turned off",
    ],
    ("spawn-from-post-mortem", "failed"): ["ERROR: no post-mortem", "CLASSIFICATION-FAILED: 2"],
}
CASES = [(skill, outcome, line) for (skill, outcome), lines in MARKERS.items() for line in lines]


@pytest.mark.parametrize(("skill", "outcome", "line"), CASES)
def test_a_marker_has_its_outcome_and_is_invalid_for_every_other_skill(skill, outcome, line):
    verdict = read_verdict(skill, f"Working.\n{line}\n")
    assert (verdict.outcome, verdict.marker, verdict.problems) == (outcome, line, [])
    assert (verdict.cause is None) == (outcome == "success")
    if not line.startswith(("LEASE-CONFLICT", "LEASE-MISSING")):
        assert {read_verdict(other, line).outcome for other in PLUGIN_SKILLS.names if other != skill} == {"invalid"}


@pytest.mark.parametrize("skill", PLUGIN_SKILLS.names)
def test_any_skill_may_end_on_an_error(skill):
    verdict = read_verdict(skill, 'ERROR reason="gh is not installed"')
    assert (verdict.outcome, verdict.cause) == ("failed", "The run ended on `ERROR`: gh is not installed.")


def test_an_inner_skills_done_is_a_collision_and_its_pull_request_is_not_the_tasks():
    verdict = read_verdict("task-work", f"Committed.\nSpawning a follow-up.\nDONE {SPAWNED}\n")
    assert (verdict.outcome, verdict.pull_request, verdict.problems) == ("invalid", None, [verdict.cause])
    assert all(words in verdict.cause for words in ("collision", "`spawn-task-pr`", "inner skill's marker"))


def test_the_last_marker_wins():
    assert read_verdict("task-work", f"READY: {TASK}\nDONE {SPAWNED}\nDONE pr=#7").outcome == "success"
    assert read_verdict("task-work", f"DONE pr=#7\nREADY: {TASK}").outcome == "invalid"


@pytest.mark.parametrize("ending", ["", 'TASK-WORK-BLOCKED reason="cannot go on"', 'ERROR reason="denied"'])
def test_a_denied_tool_is_the_cause(ending):
    verdict = read_verdict("task-work", f"{DENIED}\n{DENIED}\n{ending}")
    assert verdict.cause.startswith("Missing grant: permission to use `Skill` was denied")
    assert verdict.cause in verdict.problems


def test_a_denial_gives_way_to_a_collision_and_does_not_undo_a_success():
    assert "collision" in read_verdict("task-work", f"{DENIED}\nREADY: {TASK}").cause
    verdict = read_verdict("task-work", "Permission to use Bash with command ls has been denied\nDONE pr=#7")
    assert (verdict.outcome, verdict.cause) == ("success", None)
    assert "`Bash`" in verdict.unverified[-1]


@pytest.mark.parametrize(
    "last",
    [
        "TASK-WORK-DONE",
        "TASK-WORK-DONE pr=#<N>",
        "TASK-WORK-DONE pr=#7 but the push failed",
        "TASK-WORK-DONE pr=7",
        "TASK-WORK-DONE pr=#٧",
        'TASK-WORK-BLOCKED reason="cut sho',
        "TASK-WORK-FAILED",
        f"DONE pr={URL}",
        "ERROR: push rejected",
        "DEPLOY-DONE env=prod",
        '`TASK-WORK-BLOCKED reason="x"` as I said',
    ],
)
def test_a_line_that_only_starts_like_a_marker_hides_an_earlier_success(last):
    verdict = read_verdict("task-work", f"TASK-WORK-DONE pr=#7\n{last}\n")
    assert verdict.outcome == "invalid"
    assert "is not a whole marker of `task-work`" in verdict.problems[0]


@pytest.mark.parametrize("output", ["", "\n\n", "All done.", "I will print DONE pr=#7", "> DONE pr=#7", "done pr=#7"])
def test_no_marker_is_invalid(output):
    verdict = read_verdict("task-work", output)
    assert (verdict.outcome, verdict.marker) == ("invalid", None)
    assert "no marker" in verdict.problems[0]


@pytest.mark.parametrize(
    "output",
    [
        "\ufeffTASK-WORK-DONE pr=#7",
        "Pushed.\r\n  TASK-WORK-DONE pr=#7 \t\r\n\r\n",
        "50%\rTASK-WORK-DONE pr=#7",
        "\x1b[1;32mTASK-WORK-DONE\x1b[0m pr=\x1b]8;;https://example.com\x07#7\x1b]8;;\x07\n",
        "`TASK-WORK-DONE pr=#7`",
        "**`TASK-WORK-DONE pr=#7`**",
        "```text\nTASK-WORK-DONE pr=#7\n```",
        "TASK-WORK-DONE pr=#7\nAC-1: met\nNOTE: CI is slow\nREADYMADE parts were used.",
    ],
)
def test_output_is_read_as_it_was_displayed(output):
    verdict = read_verdict("task-work", output)
    assert (verdict.outcome, verdict.marker, verdict.pull_request) == ("success", "TASK-WORK-DONE pr=#7", 7)


@pytest.mark.parametrize("step", [1, -1])
def test_the_two_lines_of_success_give_the_task_and_the_pull_request(step):
    lines = [f"TASK-WORK-COMPLETE: {TASK} PR={URL}", "TASK-WORK-DONE pr=#632"][::step]
    verdict = read_verdict("task-work", "\n".join(lines))
    assert (verdict.task, verdict.pull_request) == (TASK, 632)
    assert "Which pull request" in read_verdict("task-work", "\n".join(lines).replace("#632", "#7")).unverified[-1]


def test_the_gap_below_a_marker_is_the_cause():
    verdict = read_verdict("task-ensure-ready", f"ENSURE-READY-NEEDS-DEFINITION: {TASK}\ndefinition_gap: No goal.")
    assert verdict.cause.endswith(": No goal.")


def test_a_failed_classification_counts_anywhere_among_the_counts():
    assert read_verdict("spawn-from-post-mortem", "CLASSIFICATION-FAILED: 1\nSKIPPED: 0").outcome == "failed"


@pytest.mark.parametrize("name", ["sdlc:task-work", "/sdlc:task-work", "$sdlc:task-work", "/task-work", " Task-Work "])
def test_spellings_of_a_skill(name):
    assert read_verdict(name, "DONE pr=#7").outcome == "success"


def test_an_unknown_skill_is_refused_with_the_known_ones():
    with pytest.raises(BadInputError, match=r"task-work, .*ss-coding-workflow"):
        read_verdict("deploy", "DONE")


@pytest.mark.parametrize(("character", "count"), [("x", MAX_OUTPUT_BYTES + 1), ("é", MAX_OUTPUT_BYTES // 2 + 1)])
def test_the_limit_is_in_bytes(character, count):
    with pytest.raises(BadInputError, match="2 MB"):
        read_verdict("task-work", character * count)


@pytest.mark.parametrize(
    ("start", "unit"),
    [
        ("", "\x1b["),
        ("", "\x1b]8"),
        ("", "AA-"),
        ("", "`"),
        ("", "DONE\n"),
        ("", "Permission to use A with "),
        ('ERROR reason="', '" '),
        ("BLOCKED_", " "),
        ("PARTIAL pr=#1 failed=", "a "),
        ("DONE pr=https://a target=", "a/"),
        ("DONE pr=#", "9"),
    ],
)
def test_a_megabyte_of_near_misses_is_invalid(start, unit):
    verdict = read_verdict("task-work", start + unit * (1_000_000 // len(unit)) + "x")
    assert verdict.outcome == "invalid"
    assert len(" ".join(verdict.problems)) < 1000


PIECES = st.sampled_from([line for _, _, line in CASES] + ["\n", "\r\n", "`", '"', "\x1b[0m", DENIED, "\ud800"])


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.sampled_from(SKILLS), st.lists(PIECES | st.text(max_size=8), max_size=8).map("".join))
def test_any_output_gets_a_verdict_that_explains_itself(skill, output):
    verdict = read_verdict(skill, output)
    assert (verdict.outcome == "success") == (not verdict.problems and not verdict.cause)
