"""Files that are valid YAML, or nearly, and that the real tool drops or misreads."""

import pytest

from tests.support.backlog_md import PATH, task_path, task_text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        (task_text(title="!important: totals"), "mechanical"),
        (task_text(title="!important totals"), "mechanical"),
        (task_text(dependencies="[010]"), "mechanical"),
        (task_text(dependencies="\n  - "), "judgement"),
        (task_text(dependencies="\n  -\n  - task-10"), "judgement"),
        (task_text(extra="due_date: next week\n"), "judgement"),
        (task_text(extra="due_date: 2026-02-30\n"), "judgement"),
        (task_text().replace("id:", "ID:"), "judgement"),
    ],
    ids=["tag and colon", "tag", "octal", "empty entry", "one of two empty", "no date", "no such day", "capitals"],
)
def test_a_task_that_the_tool_does_not_offer_is_held_until_it_does(backlog_repo, text, verdict):
    backlog_repo.commit({PATH: text, task_path(10): task_text(10, status="Done")})
    gate = backlog_repo.gate()
    assert (gate.verdict, gate.blocking) == (verdict, {"frontmatter"})
    assert "TASK-1" not in backlog_repo.listed("--ready")
    backlog_repo.commit({PATH: gate.suggested})
    assert (backlog_repo.gate().verdict, "TASK-1" in backlog_repo.listed("--ready")) == ("ready", True)


@pytest.mark.parametrize("due", ["", "2026-08-10", "'2026-08-10 09:30'", "2026-08-10T09:30:00.5Z"])
def test_a_due_date_that_the_tool_takes_is_no_fault(backlog_repo, due):
    backlog_repo.add_task(extra=f"due_date: {due}\n")
    assert backlog_repo.gate().classes == set()


@pytest.mark.parametrize(
    ("folder", "old", "new"),
    [("tasks", "status:", "Status:"), ("completed", "id: TASK-2\n", ""), ("completed", "labels: []", "due_date: soon")],
)
def test_a_finished_task_that_the_tool_cannot_find_meets_no_dependency(backlog_repo, folder, old, new):
    backlog_repo.commit({task_path(2, folder): task_text(2, status="Done").replace(old, new)})
    backlog_repo.add_task(dependencies="[task-2]")
    assert (backlog_repo.gate().blocking, "TASK-1" in backlog_repo.listed("--ready")) == ({"broken-link"}, False)


@pytest.mark.parametrize(
    "parts",
    [{"dependencies": "TBD"}, {"dependencies": "task-2 and task-3"}, {"extra": "references: |\n  a/b.py\n  a/c.py\n"}],
)
def test_words_that_are_no_list_are_not_made_one_unasked(backlog_repo, parts):
    backlog_repo.add_task(**parts)
    assert backlog_repo.gate().is_unchanged


@pytest.mark.slow
def test_what_is_offered_is_what_the_tool_offers_before_and_after_the_suggestions(backlog_repo):
    texts = {
        1: task_text(1, dependencies="['']"),
        2: task_text(2, dependencies="\n  - ' '"),
        3: task_text(3, dependencies="[Null, []]"),
        4: task_text(4).replace("---", "--- ", 1).replace("assignee: []", "assignee: @me"),
        5: task_text(5).replace("labels: []", "labels: - bug"),
        6: task_text(6).replace("labels: []", "labels: - bug\n- ui").replace("\n", "\r\n"),
        7: task_text(7, extra="references: - src/tax.py\n"),
        8: task_text(8, extra="review:\n  by: a\n  by: b\n"),
        9: task_text(9).replace("labels: []", "labels: - bug - ui"),
    }
    backlog_repo.commit({task_path(number): text for number, text in texts.items()})
    gates = {number: backlog_repo.gate(task_path(number)) for number in texts}
    assert [gate.blocking for gate in gates.values()] == [{"frontmatter"}] * len(texts)
    assert [number for number, gate in gates.items() if gate.verdict == "mechanical"] == [4, 5, 6, 7]
    assert backlog_repo.listed("--ready") == {}
    backlog_repo.commit({task_path(number): gate.suggested for number, gate in gates.items()})
    ready = backlog_repo.listed("--ready")
    assert sorted(ready) == [f"TASK-{number}" for number in range(1, 8)]
    read = ready["TASK-5"]["labels"], ready["TASK-6"]["labels"], ready["TASK-7"]["references"]
    assert read == (["bug"], ["bug", "ui"], ["src/tax.py"])


@pytest.mark.parametrize(
    ("written", "suggested"),
    [
        ("bug; ui", "['bug', 'ui']"),
        ("-bug", "['bug']"),
        ("none", "[]"),
        ('"[]"', "[]"),
        ('"[a, b]"', "['a', 'b']"),
        ("ui on-hold", "['ui on-hold']"),
    ],
)
def test_labels_that_may_not_be_one_label_are_left_to_a_person(backlog_repo, written, suggested):
    backlog_repo.commit({PATH: task_text().replace("labels: []", f"labels: {written}")})
    gate = backlog_repo.gate()
    assert (gate.is_unchanged, f"labels: {suggested}\n" in gate.suggested) == (True, True)
