from datetime import UTC, datetime

import pytest

from app.work.verdicts.outages import reset_time
from app.work.verdicts.verdict import read_verdict
from tests.runs.test_json_output import COMPLETED, INIT, THREAD, TOOL_RESULT, gemini, lines, message, result, step

CODEX_LIMIT = "You've hit your usage limit. Try again later."
GEMINI_LIMIT = "You have exhausted your capacity on this model. Your quota will reset after 2h7m23s."
REJECTED = {"type": "rate_limit_event", "rate_limit_info": {"status": "rejected", "resetsAt": 1800000000}}

LIMITS = [
    "You've hit your limit · resets 3pm (Asia/Seoul)\n",
    "Claude AI usage limit reached|1800000000",
    'API Error: 429 {"type":"error"}',
    f"user\nDo the task.\nERROR: {CODEX_LIMIT}\ntokens used\n1,204\n",
    f"Loaded.\nError when talking to Gemini API Full report at: /a.json TerminalQuotaError: {GEMINI_LIMIT}"
    "\n    at classify (a.js:1) {\n  code: 429\n}\nAn unexpected critical error occurred:[object Object]\n",
    "> build\n\x1b[91mError: \x1b[0mThis request would exceed your account's rate limit.\r\n",
    "Error: rate limit exceeded",
    lines(INIT, result("Come back later", is_error=True, api_error_status=429)),
    lines(INIT, result("Credit balance is too low", is_error=True)),
    lines(INIT, REJECTED),
    lines(*THREAD, {"type": "turn.failed", "error": {"message": CODEX_LIMIT}}),
    lines(*gemini(), {"type": "result", "status": "error", "error": {"message": f"[API Error: {GEMINI_LIMIT}]"}}),
    lines(*gemini(), f"[API Error: {GEMINI_LIMIT}]"),
    lines({"type": "error", "error": {"name": "APIError", "data": {"message": "Slow down", "statusCode": 429}}}),
]
SIGN_INS = [
    "Not logged in · Please run /login\n",
    "user\nDo the task.\nERROR: Your access token could not be refreshed. Please log out and sign in again.\n",
    "Please set an Auth method in your /home/a/.gemini/settings.json or specify one of the following",
    "> build\nError: invalid x-api-key\n",
    lines(result("Invalid API key · Please run /login", is_error=True)),
    lines(*THREAD, {"type": "turn.failed", "error": {"message": "unexpected status 401 Unauthorized: no bearer"}}),
    lines({"error": {"type": "Error", "message": "No account", "code": 41}}),
    lines({"type": "error", "error": {"name": "ProviderAuthError", "data": {"message": "No key"}}}),
]
TALK = [
    "I added a rate limit to the API.",
    "Rate limit exceeded errors are now retried.",
    "Usage limit reached is now shown in the banner.",
    "The tests fail:\nError: rate limit exceeded",
    "ERROR: test_rate_limit failed with 429",
    f"The page now says:\n{CODEX_LIMIT}\nI could not test it.",
    f"The page now says:\n\n    {CODEX_LIMIT}",
    f'TASK-WORK-BLOCKED reason="{CODEX_LIMIT}"',
    'ERROR reason="rate limit exceeded"',
    f"TASK-WORK-DONE pr=#7\n{CODEX_LIMIT}",
    lines(INIT, result(CODEX_LIMIT)),
    lines(INIT, result("I was fixing the rate limit exceeded path", is_error=True)),
    lines(INIT, REJECTED, TOOL_RESULT),
    lines(INIT, REJECTED, result("I stopped.")),
    lines(*THREAD, {"type": "error", "message": "429 Too Many Requests"}, message(CODEX_LIMIT), COMPLETED),
    lines(*gemini(GEMINI_LIMIT)),
    lines(*step(CODEX_LIMIT)),
]


@pytest.mark.parametrize("skill", ["task-work", "ss-coding-workflow"])
@pytest.mark.parametrize("output", [*LIMITS, *SIGN_INS])
def test_a_limit_or_a_failed_sign_in_is_unavailable(output, skill):
    verdict = read_verdict(skill, output)
    assert (verdict.outcome, verdict.problems) == ("unavailable", [])
    assert verdict.cause.startswith("The agent hit a usage limit" if output in LIMITS else "The agent is not signed")


@pytest.mark.parametrize("output", TALK)
def test_talk_of_limits_is_no_limit(output):
    assert read_verdict("task-work", output).outcome != "unavailable"


def test_the_exact_reset_time_of_an_event_is_kept():
    output = lines(INIT, REJECTED, result("You've hit your limit · resets 3pm", is_error=True))
    assert read_verdict("task-work", output).resets_at == "2027-01-15T08:00:00+00:00"


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("limit reached|1800000000", "2027-01-15 08:00:00"),
        ("resets 3pm (Asia/Seoul)", "2027-01-01 06:00:00"),
        ("resets 2:10pm (Europe/Moscow)", "2026-12-31 11:10:00"),
        ("resets Jan 3 at 4pm (America/Recife)", "2027-01-03 19:00:00"),
        ("try again at Jan 2nd, 2027 12:05 AM (UTC)", "2027-01-02 00:05:00"),
        ("will reset after 2h7m23s.", "2026-12-31 12:07:23"),
        ("Try again in 1 day 2 hours 3 minutes.", "2027-01-01 12:03:00"),
        ("Try again later.", None),
        ("resets 77pm", None),
        ("resets 3pm (No/Where)", None),
    ],
)
def test_reset_times(words, expected):
    found = reset_time(words, datetime(2026, 12, 31, 10, tzinfo=UTC))
    assert (found and f"{found:%F %T}") == expected
