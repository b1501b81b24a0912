import pytest

from tests.support.backlog_md import CONFIG, task_text
from tests.support.settings import settings_in


def readings(statuses, default="", toml=""):
    config = f"statuses: [{statuses}]\ndefault_status: {default}\n"
    task_format = settings_in({"backlog/config.yml": config.encode(), "taskmend.toml": toml.encode()}).format
    found = map(task_format.reading_of, task_format.vocabulary.statuses)
    return ", ".join(f"{'dropped' if each.is_dropped else each.stage}/{each.read_by}" for each in found)


@pytest.mark.parametrize(
    ("statuses", "default", "expected"),
    [
        ("Offen, In Arbeit, Erledigt, Verworfen", "", "ready/word, in-progress/word, closed/word, dropped/word"),
        ("📋 À faire, 🚧 EN COURS, ✅ Termine", "", "ready/word, in-progress/word, closed/word"),
        ("Luonnos, Avoin, Kesken, Valmis", "avoin", "planning/place, ready/place, in-progress/place, closed/place"),
        ("📋, 🚧, ✅", "", "ready/place, in-progress/place, closed/place"),
        ("Backlog, To Do, Done", "Backlog", "planning/word, ready/word, closed/word"),
        ("Backlog, Doing, Done", "", "ready/place, in-progress/word, closed/word"),
        ("Ideas, To Do, Done", "", "planning/word, ready/word, closed/word"),
        ("Icebox, Backlog, Done", "", "planning/word, ready/place, closed/word"),
        ("To Do, Done, Backlog", "", "ready/word, closed/word, planning/word"),
        ("To Do, Icebox, Done", "", "ready/word, planning/word, closed/word"),
        ("Draft, Shaping, To Do, Done", "", "planning/word, planning/place, ready/word, closed/word"),
        ("Draft, Queued, Baking, Done", "", "planning/word, ready/place, in-progress/place, closed/word"),
        ("To Do, Done, Blocked", "", "ready/word, closed/word, planning/word"),
        ("To Do, Review", "", "ready/word, closed/place"),
    ],
)
def test_a_status_is_read_by_its_word_and_then_by_its_place(statuses, default, expected):
    assert readings(statuses, default) == expected


def test_a_setting_overrides_both():
    toml = '[stages]\n"to do" = "planning"\nQueued = "ready"\nBinned = "dropped"'
    assert readings("To Do, Queued, Done, Binned", toml=toml) == (
        "planning/setting, ready/setting, closed/word, dropped/setting"
    )


@pytest.mark.parametrize(
    ("listed", "written", "suggested"),
    [
        ("", "Superseded", "Done"),
        ("", "Superseded by TASK-4", "Done"),
        (', "Cancelled"', "Duplicate", "Cancelled"),
        (', "Cancelled"', "Shipped", "Done"),
        ("", "Donne", "Done"),
        ("", "In Progres", "In Progress"),
        ("", "Open", "To Do"),
    ],
)
def test_a_status_that_the_config_lacks_keeps_its_meaning(backlog_repo, listed, written, suggested):
    config = CONFIG.replace('["To Do"', '["Draft", "To Do"').replace('"Done"]', f'"Done"{listed}]')
    backlog_repo.commit({"backlog/config.yml": config})
    backlog_repo.add_task(status=written)
    gate = backlog_repo.gate()
    assert (gate.verdict, gate.suggested) == ("judgement", task_text(status=suggested))


@pytest.mark.parametrize("written", ["Valmis", "Live", "On Hold"])
def test_no_status_is_suggested_for_a_word_that_may_keep_the_task_from_agents(backlog_repo, written):
    backlog_repo.add_task(status=written)
    gate = backlog_repo.gate()
    assert gate.suggested == task_text(status=written)
    assert [fix.tag for fix in gate.only("frontmatter").fixes] == ["set:To Do", "set:Done"]
