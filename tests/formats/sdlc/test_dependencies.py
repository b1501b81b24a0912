"""What `depends_on` may name, and what a dependency is known to create."""

import pytest

from tests.checks.test_missing_paths import NEEDS, row
from tests.support.repos import path_of, task_text

PLANNING = "docs/planning"


def depend_on(repo, *names):
    repo.add_task(extra=f"depends_on: {[f'[[{name}]]' for name in names]}\n")


@pytest.mark.parametrize(
    ("path", "link"),
    [
        ("decisions/D-0001-x.md", "D-0001-x"),
        ("decisions/D-0001-x.md", "d-0001"),
        ("decisions/D-0001-x.md", "D-0001-old-slug|the decision"),
        ("decisions/D-0001-x.md", "decisions/D-0001-x"),
        ("decisions/D-0001-x/README.md", "D-0001-x"),
        ("milestones/M-0010 Quality Tooling.md", "M-0010"),
        ("drivers/DR-0001-x.md", "DR-0001"),
        ("backlog/an-idea.md", "an-idea"),
    ],
)
def test_a_dependency_resolves_in_any_planning_folder(repo, path, link):
    repo.write({f"{PLANNING}/{path}": "# No front matter\n"})
    depend_on(repo, link)
    assert repo.gate().findings == []


def test_one_that_is_nowhere_is_still_broken(repo):
    repo.write({f"{PLANNING}/decisions/D-0001-x.md": "# X\n"})
    depend_on(repo, "D-0002-x")
    assert repo.gate().blocking == {"broken-link"}


def test_an_open_decision_holds_the_task_back_until_it_is_settled(repo, api_for):
    decision = f"{PLANNING}/decisions/D-0001-x.md"
    repo.write({decision: "---\nstatus: open/proposed\n---\n# X\n"})
    depend_on(repo, "D-0001-x")
    gate, api = repo.gate(), api_for(repo.root)
    assert (gate.verdict, gate.classes, api.ids("next")) == ("ready", {"waiting"}, [])
    assert api.get("tasks/T-TEST/startable")["causes"] == ["waits"]
    repo.commit({decision: "---\nstatus: open/accepted\n---\n# X\n"})
    api.sync()
    assert api.ids("next") == ["T-TEST"]


def test_very_many_dependencies_are_refused_by_name(repo):
    depend_on(repo, *(f"T-{number}" for number in range(20_000)))
    assert repo.gate().only("frontmatter").message == "It has 20,000 dependencies, over the limit of 500."


@pytest.mark.parametrize(
    ("bullet", "found"),
    [
        ("new `apps/web/` placeholder.", "waiting"),
        ("**New:** `apps/api/` and `apps/web/`", "waiting"),
        ("Create the folder `apps/web/`.", "waiting"),
        ("Add `apps/web/package.json`.", "waiting"),
        ("The members: `apps/web/`, `apps/api/` (new).", "waiting"),
        ("Leave `apps/web/` alone.", "misname"),
        ("Renew `apps/web/`.", "misname"),
        ("In the ignore file, add `apps/web/`.", "misname"),
    ],
)
@pytest.mark.parametrize("has_table", [False, True])
def test_a_dependency_that_lists_a_new_path_as_a_bullet(repo, bullet, found, has_table):
    table = f"| Location | Kind | Change |\n|---|---|---|\n{row('src/cart.py')}\n"
    maker = task_text("T-MAKE").replace(table, f"{table * has_table}\n- {bullet}\n")
    repo.write({path_of("T-MAKE"): maker})
    repo.add_task(extra=NEEDS, files=row("apps/web/package.json"))
    assert repo.gate().classes == {found}


def test_dropping_a_dependency_is_suggested_only_if_its_task_was_deleted(repo):
    repo.add_task("T-GONE")
    depend_on(repo, "T-GONE-work", "T-AWAY")
    repo.delete(path_of("T-GONE"))
    suggested = repo.gate().suggested
    assert ("T-GONE" in suggested, "T-AWAY" in suggested) == (False, True)
