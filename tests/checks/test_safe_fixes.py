"""A safe fix changes only what its finding names. It lifts no flag, drops no label and frees no task otherwise."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.checks.gate import examine, verdict_of
from tests.support import backlog_md, repos

OLD, NEW = "src/tax.py", "lib/tax.py"
REPORT = f"`{OLD}` does not exist."
GAPS = ["", " ", "TBD", "-", "Everything else passes.", f"Split `{OLD}`.", f"{REPORT} The goal is vague.", REPORT]
# Each with whether it needs a person once the files have moved and gone.
SENTENCES = {
    f"Round in `{OLD}`.": False,
    "Totals are out by a cent.": False,
    f"> See `{OLD}`.": True,
    f"Delete `{OLD}`.": True,
}
sentences = st.lists(st.sampled_from(list(SENTENCES)), min_size=1, max_size=3)


def snapshot_after_the_move(folder, path, files):
    repo = repos.Repo(folder)
    repo.add_sources(OLD, "src/cart.py", "src/gone.py")
    repo.commit(files)
    repo.move(OLD, NEW)
    repo.delete("src/gone.py")
    return repo.gate(path).snapshot


@pytest.fixture(scope="module")
def backlog(tmp_path_factory):
    files = {
        "backlog/config.yml": backlog_md.CONFIG,
        backlog_md.PATH: backlog_md.task_text(description=f"{OLD} src/gone.py"),
        backlog_md.task_path(2): backlog_md.task_text(2),
    }
    return snapshot_after_the_move(tmp_path_factory.mktemp("backlog"), backlog_md.PATH, files)


@pytest.fixture(scope="module")
def sdlc(tmp_path_factory):
    return snapshot_after_the_move(tmp_path_factory.mktemp("sdlc"), repos.PATH, {repos.PATH: repos.task_text()})


def assert_only_the_named_faults_were_mended(task, snapshot, *, gap, needs_a_person):
    result = examine(task, snapshot)
    after = result.task
    has_followed = any(reported.finding.subject == OLD for reported, _ in result.fixed)
    is_lifted = task.is_flagged and gap == REPORT and has_followed and not needs_a_person
    assert after.is_flagged == (task.is_flagged and not is_lifted)
    assert (verdict_of(result) == "judgement") == (needs_a_person or after.is_flagged)
    assert after.tags == [tag for tag in task.tags if not (is_lifted and tag.lower() == "needs-definition")]
    assert (after.id, after.title, after.card.depends_on) == (task.id, task.title, task.card.depends_on)
    if not is_lifted:
        assert (after.status, after.gap) == (task.status, task.gap)
        assert after.body_text.replace(NEW, OLD) == task.body_text


@settings(max_examples=150)
@given(
    labels=st.sampled_from(
        ["[]", "on-hold", "needs-definition", "[needs-definition]", "\n  - tax\n  - Needs-Definition\n  - on-hold"]
    ),
    gap=st.sampled_from(GAPS),
    words=sentences,
    dependencies=st.sampled_from(["[]", "[TASK-2]", "TASK-2"]),
    reference=st.sampled_from(["[]", f"[{OLD}]", OLD, "[src/gone.py]"]),
)
def test_in_backlog_md(backlog, labels, gap, words, dependencies, reference):
    text = backlog_md.task_text(
        description="\n\n".join(words), dependencies=dependencies, extra=f"references: {reference}\n"
    ).replace("labels: []", f"labels: {labels}")
    if gap:
        text = text.replace("## Description", f"## Definition gap\n\n> {gap}\n\n## Description")
    task = backlog.format.read_task(backlog_md.PATH, text.encode())
    needs_a_person = any(map(SENTENCES.get, words)) or "gone" in reference
    assert_only_the_named_faults_were_mended(task, backlog, gap=gap, needs_a_person=needs_a_person)


@settings(max_examples=100)
@given(
    status=st.sampled_from(["open/ready", "planning/draft", "planning/needs-definition"]),
    gap=st.sampled_from(GAPS),
    words=sentences,
    other=st.sampled_from(["src/cart.py", "src/gone.py"]),
    autonomy=st.sampled_from(["human-only", "Supervised"]),
)
def test_in_sdlc(sdlc, status, gap, words, other, autonomy):
    extra = f"tags: [on-hold]\nautonomy: {autonomy}\n" + (f"definition_gap: {json.dumps(gap)}\n" if gap else "")
    today = f"| `{OLD}` | Adds tax. |\n| `{other}` | Adds up. |"
    text = repos.task_text(status=status, extra=extra, approach="\n\n".join(words), today=today)
    task = sdlc.format.read_task(repos.PATH, text.encode())
    needs_a_person = any(map(SENTENCES.get, words)) or "gone" in other
    assert_only_the_named_faults_were_mended(task, sdlc, gap=gap, needs_a_person=needs_a_person)


@pytest.mark.parametrize("labels", ["[needs-definition]", "needs-definition"])
def test_a_flag_with_no_gap_stays_while_the_path_is_mended(backlog, labels):
    text = backlog_md.task_text(description=f"See `{OLD}`.").replace("labels: []", f"labels: {labels}")
    result = examine(backlog.format.read_task(backlog_md.PATH, text.encode()), backlog)
    assert (result.task.tags, NEW in result.task.body_text) == (["needs-definition"], True)
    assert [reported.finding.rule for reported in result.open_findings] == ["recorded-gap"]
