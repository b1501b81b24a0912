import io
import json

import pytest

from app.work.verdicts.output import MAX_OUTPUT_BYTES, read_output
from app.work.verdicts.verdict import judge, read_verdict

DONE = "All finished.\n\nTASK-WORK-DONE pr=#7"
INIT = {"type": "system", "subtype": "init"}
TOOL_RESULT = {"type": "user", "message": {"content": [{"type": "tool_result", "content": "\nTASK-WORK-DONE pr=#9\n"}]}}
THREAD = [{"type": "thread.started", "thread_id": "a"}, {"type": "turn.started"}]
COMMAND = {"type": "item.completed", "item": {"type": "command_execution", "text": "TASK-WORK-DONE pr=#9"}}
COMPLETED = {"type": "turn.completed", "usage": {}}


def result(text=DONE, **more):
    return {"type": "result", "subtype": "success", "is_error": False, "result": text, **more}


def said(text):
    return {"type": "assistant", "message": {"content": [{"type": "text", "text": text}]}}


def message(text):
    return {"type": "item.completed", "item": {"type": "agent_message", "text": text}}


def lines(*events):
    return "".join((each if isinstance(each, str) else json.dumps(each)) + "\n" for each in events)


def gemini(*pieces):
    tool = [{"type": "tool_use", "tool_id": "a"}, {"type": "tool_result", "tool_id": "a", "output": "DONE pr=#9"}]
    deltas = [{"type": "message", "role": "assistant", "content": each, "delta": True} for each in ("Hm.", *pieces)]
    prompt = {"type": "message", "role": "user", "content": "End with\nTASK-WORK-DONE pr=#1"}
    return [{"type": "init", "session_id": "a"}, prompt, deltas[0], *tool, *deltas[1:]]


def step(text, reason="stop"):
    tokens = {"input": 1, "output": 2, "reasoning": 3, "cache": {"read": 4, "write": 5}}
    end = {"type": "step_finish", "part": {"reason": reason, "cost": 0.25, "tokens": tokens}}
    return [{"type": "step_start", "part": {}}, {"type": "text", "part": {"text": text}}, end]


GEMINI_END = {"type": "result", "status": "success", "stats": {"total_tokens": 30}}
SUCCESSES = {
    "Gemini's stream": lines(*gemini("TASK-WORK-", "DONE pr=#7"), {"type": "error", "severity": "warning"}, GEMINI_END),
    "opencode's stream": lines(*step("TASK-WORK-DONE pr=#1", "tool-calls"), *step(DONE)),
    "opencode's stream without its last line": lines(*step(DONE)[:-1]),
    "one object": json.dumps(result()),
    "indented": "Warning: old version\n" + json.dumps(result(), indent=2) + "\nWarning: slow disk\n",
    "a list": json.dumps([INIT, TOOL_RESULT, result()]),
    "an indented list": json.dumps([INIT, TOOL_RESULT, result()], indent=2),
    "lines": lines(INIT, "warning: {", TOOL_RESULT, "{", "[warn] x", said("Hm."), result()),
    "lines after the result": lines(INIT, result(), {"type": "system", "subtype": "hook_response"}, "ERROR: a hook"),
    "a second turn": lines(INIT, result("TASK-WORK-DONE pr=#1"), INIT, result()),
    "a thread": lines(*THREAD, message("TASK-WORK-DONE pr=#1"), message(DONE), COMMAND, COMPLETED),
    "a thread that reconnected": lines(*THREAD, {"type": "error", "message": "Again"}, message(DONE), COMPLETED),
    "a response": "Loaded credentials.\n" + json.dumps({"response": DONE, "stats": {}, "error": None}, indent=2),
    "plain text that quotes an error": lines({"error": {"message": "404"}}, {"type": "error"}, DONE),
    "plain text that quotes a result": lines("The fixture:", result("x", is_error=True), DONE),
    "plain text with other JSON": lines(DONE, {"type": "summary"}, "[1, 2]", "[" * 100_000),
}
FAILURES = {
    "Gemini died": (lines(*gemini(DONE)), "died"),
    "Gemini's error": (lines(*gemini(DONE), {**GEMINI_END, "status": "error", "error": {"message": "Loop"}}), "Loop"),
    "opencode died": (lines(*step(DONE, "tool-calls")), "died"),
    "opencode's error": (lines(*step(DONE), {"type": "error", "error": {"data": {"message": "Long"}}}), "Long"),
    "an error beside success": (lines(INIT, result("Credit is too low", is_error=True)), "Credit is too low"),
    "an error despite a marker": (json.dumps(result(is_error=True)), "did not finish"),
    "too many turns": (json.dumps({"type": "result", "subtype": "error_max_turns"}), "error_max_turns"),
    "no result": (lines(INIT, said(DONE), TOOL_RESULT), "died"),
    "cut in the result": (lines(INIT, said(DONE), result())[:-9], "died"),
    "no start and no result": (lines(TOOL_RESULT, said(DONE)), "died"),
    "a second turn that died": (lines(INIT, result(), said("More to do.")), "died"),
    "a failed turn": (lines(*THREAD, message(DONE), {"type": "turn.failed", "error": {"message": "Quota"}}), "Quota"),
    "an error event": (lines(*THREAD, message(DONE), {"type": "error", "message": "Lost"}), "Lost"),
    "an unfinished turn": (lines(*THREAD, message(DONE)), "died"),
    "a response's error": (json.dumps({"response": DONE, "stats": {}, "error": {"message": "Quota"}}), "Quota"),
    "only an error": (json.dumps({"error": {"type": "Auth", "message": "Sign in"}}, indent=2), "Sign in"),
}


@pytest.mark.parametrize("name", SUCCESSES)
@pytest.mark.parametrize("save", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")], ids=["clean", "BOM, CRLF"])
def test_the_final_text_holds_the_verdict(name, save):
    verdict = read_verdict("task-work", save(SUCCESSES[name]))
    assert (verdict.outcome, verdict.pull_request, verdict.problems) == ("success", 7, [])


@pytest.mark.parametrize("name", FAILURES)
@pytest.mark.parametrize("skill", ["task-work", "ss-coding-workflow"])
def test_a_failure_outweighs_any_marker(name, skill):
    output, cause = FAILURES[name]
    verdict = read_verdict(skill, output)
    assert (verdict.outcome, verdict.pull_request) == ("failed", None)
    assert cause in verdict.cause


@pytest.mark.parametrize(
    "output",
    [lines(INIT, TOOL_RESULT, result("I stopped.")), lines(*THREAD, COMMAND, COMPLETED), json.dumps(result(["x"]))],
)
def test_a_marker_in_a_tool_is_no_verdict(output):
    verdict = read_verdict("task-work", output)
    assert (verdict.outcome, verdict.marker) == ("invalid", None)


def test_denied_tools_are_the_cause_or_a_doubt():
    denials = [{"tool_name": "Skill"}, {"tool_name": "Skill"}, "odd", {}]
    stopped = read_verdict("task-work", json.dumps(result("I cannot.", permission_denials=denials)))
    assert stopped.cause.startswith("Missing grant: permission to use `Skill` was denied")
    finished = read_verdict("task-work", json.dumps(result(permission_denials=denials)))
    assert finished.outcome == "success"
    assert "`Skill`" in finished.unverified[-1]


@pytest.mark.parametrize(
    ("events", "cost", "tokens"),
    [
        ([result(total_cost_usd=0.5, usage={"input_tokens": 1, "cache_read_input_tokens": 29})], 0.5, 30),
        ([{**COMPLETED, "usage": {"input_tokens": 20, "cached_input_tokens": 15, "output_tokens": 10}}], None, 30),
        ([*gemini(DONE), GEMINI_END], None, 30),
        ([{"response": "", "stats": {"models": {name: {"tokens": {"total": 15}} for name in "ab"}}}], None, 30),
        ([*step("", "tool-calls"), *step(DONE)], 0.5, 30),
        ([result(total_cost_usd=float("nan"), usage={"input_tokens": "1", "output_tokens": 10**400})], None, None),
    ],
)
def test_cost_and_tokens_are_read_where_they_are_given(events, cost, tokens):
    output = read_output(io.BytesIO(lines(*events).encode()))
    assert (output.cost, output.tokens) == (cost, tokens)


def test_the_final_text_can_be_stored():
    assert read_output(io.BytesIO(rb'{"type": "result", "result": "a\u0000b\ud800"}')).text == "a?b?"


def test_a_stream_may_be_far_longer_than_the_text_that_is_judged():
    large = {"type": "user", "message": {"content": "x" * (MAX_OUTPUT_BYTES + 1)}}
    verdict = read_verdict("task-work", lines(INIT, *[large] * 10, result()))
    assert (verdict.outcome, verdict.unverified) == ("success", ["That pull request #7 exists."])


def test_of_long_plain_text_the_last_whole_lines_are_judged():
    verdict = judge("task-work", read_output(io.BytesIO(b"working\n" * 400_000 + DONE.encode())))
    assert (verdict.outcome, verdict.unverified[-1]) == ("success", "What was printed before the last 2 MB.")
    end = b"TASK-WORK-DONE pr=#7".ljust(MAX_OUTPUT_BYTES, b"\n")
    assert judge("task-work", read_output(io.BytesIO(b"I did not print " + end))).outcome == "invalid"
