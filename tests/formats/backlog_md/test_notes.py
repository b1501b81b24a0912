"""Findings that never block, and that are worth reading only if they are rare."""

import pytest

from app.checks.gate import examine
from tests.support.backlog_md import CONFIG, PATH, BacklogRepo, task_text


@pytest.fixture(scope="module")
def notes_on(tmp_path_factory):
    repo = BacklogRepo(tmp_path_factory.mktemp("shop"))
    files = {
        "backlog/config.yml": CONFIG + "milestones: [Alpha]\n",
        "backlog/milestones/m-1 - big-release.md": '---\nid: m-1\ntitle: "Big Release"\n---\n',
        "backlog/archive/milestones/m-0 - beta.md": "---\nid: m-0\ntitle: Beta\n---\n",
    }
    repo.commit({**files, PATH: task_text()})
    snapshot = repo.gate().snapshot

    def notes(**parts):
        result = examine(snapshot.format.read_task(PATH, task_text(**parts).encode()), snapshot)
        assert not result.open_findings
        return [each.finding.rule for each in result.reported]

    return notes


@pytest.mark.parametrize(
    ("description", "has_criteria"),
    [
        ("Round once.\n\nAcceptance: totals match the ledger.", True),
        ("Round once. **Acceptance criteria:** totals match.", True),
        ("Done when the totals match.", True),
        ("**Acceptance criteria** — totals match.", True),
        ("Definition of done: totals match.", True),
        ("AC1: totals match.", True),
        ("Done when:\n- totals match", True),
        ("### Acceptance\n\nTotals match.", True),
        ("Speed up the acceptance tests: they take an hour.", False),
        ("Acceptance:", False),
    ],
)
def test_criteria_may_be_written_as_prose(notes_on, description, has_criteria):
    assert notes_on(description=description, criteria="") == ([] if has_criteria else ["missing-section"])


@pytest.mark.parametrize(
    ("criterion", "is_vague"),
    [
        ("All existing tests pass", False),
        ("All unit and integration tests still pass", False),
        ("All CI jobs are green", False),
        ("The build passes all checks", False),
        ("Lint, build and tests all pass", False),
        ("All tests pass, and every page is faster", True),
    ],
)
def test_the_projects_tests_are_a_known_set(notes_on, criterion, is_vague):
    assert notes_on(criteria=f"- [ ] #1 {criterion}") == ["vague-criterion"] * is_vague


@pytest.mark.parametrize("milestone", ["m-1", "M-1", "1", "big release", "Beta", "Alpha", "m-2"])
def test_a_milestone_that_does_not_exist_is_a_note(notes_on, milestone):
    assert notes_on(extra=f"milestone: {milestone}\n") == ["broken-link"] * (milestone == "m-2")
