"""Front matter that the plugin would refuse, and what it means for `check` and `next`."""

import json

import pytest

from tests.support.machine import taskmend
from tests.support.repos import PATH, path_of, task_text


def gate_of(repo, text):
    repo.write({PATH: text})
    return repo.gate()


@pytest.mark.parametrize(("version", "proper", "written"), [(9, "state", "status"), (5, "status", "state")])
def test_the_status_under_another_schemas_key(repo, version, proper, written):
    text = task_text(version=version)
    gate = gate_of(repo, text.replace(f"{proper}:", f"{written}:"))
    assert (gate.verdict, gate.blocking, gate.suggested) == ("judgement", {"frontmatter"}, text)


@pytest.mark.parametrize(
    "line",
    [
        "impact: urgent",
        "impact: [high]",
        "complexity: huge",
        "autonomy: full",
        "kind: spike",
        "session: batch",
        "priority: high",
        "priority: 'true'",
        "need_human_review: yes",
        "status: open/ready",
    ],
)
def test_a_value_that_the_schema_lacks(repo, line):
    key = line.partition(":")[0]
    text = task_text(version=9, extra=line + "\n").replace(f"{key}: medium\n", "").replace(f"{key}: small\n", "")
    gate = gate_of(repo, text)
    assert (gate.verdict, gate.is_unchanged) == ("judgement", True)
    assert [finding.subject for finding in gate.findings if finding.blocking] == [key]


@pytest.mark.parametrize("line", ["status: stable", "priority: True", "autonomy:", "kind: null", "issue: '12'"])
def test_what_the_schema_allows(repo, line):
    assert gate_of(repo, task_text(version=9, extra=line + "\n")).findings == []


def test_letter_case_is_mended(repo):
    gate = gate_of(repo, task_text().replace("medium", "Medium"))
    assert (gate.verdict, gate.fixed) == ("mechanical", task_text())


def test_an_unknown_key_is_a_note(repo):
    gate = gate_of(repo, task_text(extra="depends-on: []\n"))
    assert (gate.verdict, gate.only("frontmatter").advice) == ("ready", "Perhaps `depends_on` was meant.")


@pytest.mark.parametrize(("status", "code"), [("todo", 1), ("", 1), ("planning/draft", 0)])
def test_a_task_of_unknown_status_fails_the_check(repo, status, code):
    repo.add_task(status=status, goal="TBD")
    assert taskmend("check", "--repo", repo.root).returncode == code


def test_what_is_next(repo, api_for):
    extras = {"T-HIGH": "kind: implementation", "T-PRIO": "priority: true", "T-READ": "kind: research"}
    texts = {path_of(name): task_text(name, version=9, extra=extra + "\n") for name, extra in extras.items()}
    texts[path_of("T-HIGH")] = texts[path_of("T-HIGH")].replace("medium", "high")
    repo.commit(texts)
    listed = json.loads(taskmend("next", "--format", "json", "--repo", repo.root).stdout)["items"]
    assert [item["id"] for item in listed] == api_for(repo.root).ids("next") == ["T-PRIO", "T-HIGH"]
