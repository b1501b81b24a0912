import json
import re
import tomllib
from pathlib import Path

import pytest

from app.cli.verdict import run
from app.errors import BadInputError
from app.model.declared_skills import declared_skills
from app.work.verdicts.verdict import concerns_the_task, does_the_work, read_verdict
from tests.support.machine import taskmend

MANUAL = re.search(r"```toml\n(.*?)```", (Path(__file__).parents[2] / "docs/verdicts.md").read_text(), re.DOTALL)[1]
OWN = declared_skills(tomllib.loads(MANUAL)["skills"])


@pytest.mark.parametrize(
    ("output", "outcome", "cause"),
    [
        ("<promise>COMPLETE</promise>", "success", ""),
        ("**<promise>COMPLETE</promise>**\nIMPLEMENTED-ELSEWHERE\nERROR: from a hook", "success", ""),
        ("I will print <promise>COMPLETE</promise> later.", "invalid", "no marker"),
        ("<promise>COMPLETE</promise>\nBLOCKED: no key (yet)", "blocked", "no key (yet)"),
        ("UNCLEAR: which cache?", "needs-definition", "which cache?"),
        ("GAVE UP: tests fail", "failed", "tests fail"),
        ("IMPLEMENTED <task> pr=<url>", "invalid", "not a whole marker"),
        ("SPEC-OK", "invalid", "belongs to `review-spec`"),
        (json.dumps({"type": "result", "result": "So.\nUNCLEAR: why?"}), "needs-definition", "why?"),
    ],
)
def test_the_manuals_skill(output, outcome, cause):
    verdict = read_verdict("/team:Implement", output, OWN)
    assert verdict.outcome == outcome
    assert cause in (verdict.cause or "")


def test_a_marker_names_its_task_and_pull_request():
    verdict = read_verdict("implement", "IMPLEMENTED TASK-7.1 pr=https://example.com/a/b/pull/12", OWN)
    assert (verdict.outcome, verdict.task, verdict.pull_request) == ("success", "TASK-7.1", 12)


def test_a_marker_is_text_and_the_more_exact_one_counts():
    own = declared_skills({"task-work": {"success": "[result] (<word>).*", "Needs_Definition": "[result] (vague).*"}})
    outputs = ("[result] (ok).*", "[result] (vague).*", "[result] (ok)x", "TASK-WORK-DONE pr=#1")
    outcomes = [read_verdict("task-work", each, own).outcome for each in outputs]
    assert outcomes == ["success", "needs-definition", "invalid", "invalid"]


def test_what_a_verdict_means_for_the_task():
    skills = ("implement", "review-spec", "task-work", "task-ensure-ready", "ss-coding-workflow")
    assert [does_the_work(skill, OWN) for skill in skills] == [True, False, True, False, True]
    assert concerns_the_task("task-work", 'TASK-WORK-BLOCKED reason="x"')
    assert concerns_the_task("implement", None, OWN)
    assert not concerns_the_task("task-work", "LEASE-CONFLICT ref=a owner=b")
    assert not concerns_the_task("pr-check", 'BEHIND reason="x"')


@pytest.mark.parametrize(
    ("table", "said"),
    [
        (["implement"], "a table for each skill"),
        ({"a:b": {"success": "OK"}}, "a skill's name"),
        ({"a": {"success": "OK"}, "A": {"success": "OK"}}, "letter case"),
        ({"a": {"sucess": "OK"}}, "`skills.a.sucess` is not a setting"),
        ({"a": {"success": "OK", "role": "boss"}}, "work, gate, other"),
        ({"a": {"failed": "NO"}}, "needs a `success` marker"),
        ({"a": {"success": "OK", "failed": "OK"}}, "same marker twice"),
        ({"a": {"success": [1]}}, "must be a line"),
        ({"a": {"success": "A\nB"}}, "must be a line"),
        ({"a": {"success": " "}}, "start with plain text"),
        ({"a": {"success": "<task> done"}}, "start with plain text"),
        ({"a": {"success": "OK <n> <n>"}}, "same placeholder twice"),
        ({"a": {"success": "OK <text> <reason>"}}, "only one placeholder"),
        ({"a": {"success": "OK <a>-<b>"}}, "a space between"),
    ],
)
def test_a_mistake_is_named(table, said):
    with pytest.raises(BadInputError, match=re.escape(said)):
        declared_skills(table)


@pytest.mark.parametrize("task_format", ["sdlc", "backlog.md"])
def test_the_command_finds_the_settings_from_a_subfolder(task_format, tmp_path):
    (tmp_path / "taskmend.toml").write_text(f'format = "{task_format}"\n{MANUAL}')
    (tmp_path / "logs").mkdir()
    (log := tmp_path / "logs/run.log").write_text("SPEC-OK\n")
    done = taskmend("verdict", "--skill", "review-spec", "--repo", log.parent, log)
    assert (done.returncode, done.stderr) == (0, "")
    (tmp_path / "logs/.git").mkdir()
    with pytest.raises(BadInputError, match="Declare your own"):
        run("review-spec", log, "text", log.parent)
