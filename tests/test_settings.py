import pytest

from app.errors import RefusedError
from app.markdown.frontmatter import read_frontmatter
from app.model.parking import Parking
from tests.support.settings import settings_in


def with_toml(text):
    return settings_in({"taskmend.toml": text.encode(), "backlog/config.yml": b""})


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ('branch = "develop"\ngithub = True', "cannot be read.*line 2"),
        ("branch = 3", "`branch` must be a name"),
        ('remote = ""', "`remote` must be a name"),
        ('delivery = "pr"', "`delivery` must be"),
        ('brnach = "develop"', "Did you mean `branch`"),
        ('Remote = "origin"', "Did you mean `remote`"),
        ('[auto_define]\nenable = true\nbranch = "develop"', "`branch` is inside `.auto_define.`"),
        ("[agent]\nallow_empty = true", "Did you mean `agents`"),
        ("agents = 1", "must be a table"),
        ('[agents]\nskipp = { labels = ["x"] }', "`agents.skipp` is not a setting"),
        ('[agents]\nskip = ["x"]', "must give front matter keys"),
        ('[agents]\nskip = { labels = "x" }', "`agents.skip.labels` must be a list"),
        ("[agents]\nonly = { labels = [] }", "is empty"),
        ('[agents]\nallow_empty = "yes"', "true or false"),
    ],
)
def test_a_mistake_that_leaves_doubt_stops_writes(text, says):
    settings = with_toml(text)
    assert settings.mistakes == settings.stops
    with pytest.raises(RefusedError, match=f"taskmend.toml.*{says}.*Until you correct it"):
        settings.require_sound()


@pytest.mark.parametrize("text", ["github = 1", "review_dayz = 2", "[auto_define]\nenable = 1", "[stages]\nx = 'y'"])
def test_any_other_mistake_only_warns(text):
    settings = with_toml(f'branch = "develop"\n{text}')
    assert (len(settings.mistakes), settings.stops, settings.branch) == (1, (), "develop")


@pytest.mark.parametrize(
    ("table", "front", "parking"),
    [
        ("", "labels: [ui, blocker, area/blocked]\nassignee: [me]\nblocked: false\ndispatchable: true", None),
        ("", "blocked:\n  reason: ''", None),
        ("", "blocked: null", None),
        ("", "labels: [ui, On Hold]", Parking("skip", "labels", "On Hold", True)),
        ("", "labels: ['status:deferred']", Parking("skip", "labels", "status:deferred", True)),
        ("", "labels: [Someday/Maybe]", Parking("skip", "labels", "Someday/Maybe", True)),
        ("", "labels: [blocked-users, waiting-room, 'state:texas']", None),
        ("", "labels: [blocked-by-vendor]", Parking("skip", "labels", "blocked-by-vendor", True)),
        ("", "labels: ['waiting:legal']", Parking("skip", "labels", "waiting:legal", True)),
        ("", "labels: [needs-triage]", Parking("skip", "labels", "needs-triage", False)),
        ("", "labels: [human-only]", Parking("skip", "labels", "human-only", False)),
        ("", "labels: [human-only, someday]", Parking("skip", "labels", "someday", True)),
        ("", "dispatchable: False", Parking("skip", "dispatchable", "False", False)),
        ("", "blocked:\n  reason: On legal", Parking("skip", "blocked", "On legal", True)),
        ('skip = { labels = ["Needs-*"] }', "labels: [needs-UX]", Parking("skip", "labels", "needs-UX", False)),
        ('skip = { labels = ["needs-*"] }', "labels: [on-hold]", None),
        ('skip = { labels = ["[ab]?"] }', "labels: [ax]", None),
        ("skip = { labels = [] }", "dispatchable: no", Parking("skip", "dispatchable", "no", False)),
        ("skip = { blocked = [], dispatchable = [] }", "blocked: true\ndispatchable: false", None),
        ('only = { labels = ["a", "b*"] }', "labels: [Big]", None),
        ('only = { labels = ["a", "b*"] }', "labels: [c]", Parking("only", "labels", "a or b*", False)),
        ('only = { labels = ["a"], size = [1] }', "labels: [a]", Parking("only", "size", "1", False)),
    ],
)
def test_what_parks_a_task(table, front, parking):
    settings = with_toml(f"[agents]\n{table}")
    assert settings.mistakes == ()
    assert settings.agents.parking(read_frontmatter(f"---\n{front}\n---\n".encode())) == parking


def test_the_labels_of_an_sdlc_task_are_its_tags():
    parking = settings_in({}).agents.parking(read_frontmatter(b"---\ntags: [on-hold]\n---\n"))
    assert parking == Parking("skip", "tags", "on-hold", True)
