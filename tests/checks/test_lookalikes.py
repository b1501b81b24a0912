"""Files that only look like the one that a task cites are never taken for it."""

import pytest

from tests.checks.test_missing_paths import row
from tests.checks.test_moves import assert_only_suggested, assert_safe, cite
from tests.support.repos import source

FRAME = source("frame", 14)


def page(name, frame=FRAME):
    return f"export function {name}() {{\n{frame}  <h1>{name}</h1>\n}}\n"


LAYOUTS = ["app/{}/page.tsx", "pages/{}.tsx", "parts/{0}/{0}.tsx", "apps/{}/src/routes/main.tsx", "bin/{}"]


def write_pages(repo, layout, names=("about", "billing", "team")):
    repo.commit({layout.format(name): page(name) for name in names})


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_page_that_took_the_place_of_another_is_no_sure_move(repo, layout):
    write_pages(repo, layout)
    old, new = layout.format("billing"), layout.format("careers")
    cite(repo, old)
    repo.move(old, new, files={new: page("careers")})
    assert_only_suggested(repo, "neighbours", new)


def test_neighbours_count_as_they_were_at_the_time(repo):
    write_pages(repo, "pages/{}.tsx")
    cite(repo, "pages/billing.tsx")
    repo.move("pages/billing.tsx", "pages/careers.tsx", files={"pages/careers.tsx": page("careers")})
    repo.delete("pages/about.tsx")
    repo.commit({"pages/team.tsx": source("rewritten")})
    assert_only_suggested(repo, "neighbours")


@pytest.mark.parametrize("cited", ["app/billing/", "app/billing/*.tsx", "app/billing/loading.tsx"])
def test_nor_is_its_directory_or_the_stub_beside_it(repo, cited):
    write_pages(repo, "app/{}/page.tsx")
    repo.commit({f"app/{name}/loading.tsx": source("spinner") for name in ("about", "billing")})
    cite(repo, cited)
    repo.move("app/billing", "app/careers", files={"app/careers/page.tsx": page("careers")})
    assert (repo.gate().verdict, repo.gate().is_unchanged) == ("judgement", True)


@pytest.mark.parametrize("name", ["page.tsx", "loading.tsx"])
def test_a_page_whose_own_lines_came_along_has_moved_and_its_stub_too(repo, name):
    write_pages(repo, "app/{}/page.tsx")
    repo.commit({f"app/{each}/loading.tsx": source("spinner") for each in ("about", "billing")})
    cite(repo, f"app/billing/{name}")
    edited = page("billing", FRAME.replace("line 3", "row 3"))
    repo.move("app/billing", "app/account/billing", files={"app/account/billing/page.tsx": edited})
    assert_safe(repo, f"app/account/billing/{name}")


def test_a_later_copy_casts_no_doubt_on_a_move(repo):
    cite(repo, "src/tax.py")
    repo.move("src/tax.py", "a/tax.py", files={"a/tax.py": source("src/tax.py", 13)})
    repo.commit({"b/tax.py": source("src/tax.py", 13)})
    assert_safe(repo, "a/tax.py")


@pytest.mark.parametrize(
    "parts",
    [
        *({"files": row(path)} for path in ("src/skill/", "src/skill", "src/next.js/", ".storybook", "src/conf.d")),
        {"files": row("src/next.js"), "approach": "Start from `src/next.js/index.ts`."},
    ],
)
def test_a_directory_that_never_existed_is_not_made_new(repo, parts):
    repo.add_task(**parts)
    assert (repo.gate().blocking, repo.gate().is_unchanged) == ({"misname"}, True)


def test_a_namesake_that_was_there_all_along_comes_after_removing_the_row(repo):
    repo.add_sources("lock.json", "demo/lock.json")
    cite(repo, "lock.json")
    repo.delete("lock.json")
    repo.move("demo", "examples")
    repo.add_sources("core/lock.json")
    titles = [fix.title for fix in repo.gate().only("deleted-path").fixes]
    assert titles == ["Cite `core/lock.json`", "Remove the row", "Cite `examples/lock.json`"]


@pytest.mark.parametrize(("cited", "gone"), [("lock.json", "lock.json"), ("out/", "out"), ("out/*.js", "out")])
def test_and_is_not_offered_for_a_criterion(repo, cited, gone):
    repo.add_sources("lock.json", "demo/lock.json", "out/a.js", "demo/out/b.js")
    repo.add_task(criteria=f"- [ ] AC-1: `{cited}` stays as it is.")
    repo.delete(gone)
    assert not repo.gate().only("deleted-path").fixes


def test_a_copy_that_was_made_before_the_deletion_is_the_first_suggestion(repo):
    cite(repo, "src/tax.py")
    repo.commit({"core/tax.py": source("src/tax.py", 13)})
    repo.delete("src/tax.py")
    assert row("core/tax.py") in repo.gate().suggested


def image(name, lines=7):
    return source("image", lines) + f"COPY {name} /app\n"


@pytest.mark.parametrize(
    ("old", "new", "before", "after"),
    [
        ("svc/billing/Dockerfile", "svc/search/Dockerfile", image("billing"), image("search")),
        ("svc/billing/Dockerfile", "svc/search/Dockerfile", image("one"), image("other")),
        ("svc/billing/Dockerfile", "svc/search/Dockerfile", image("8080", 40), image("9090", 40)),
        ("Dockerfile.billing", "ops/Dockerfile.search", image("billing"), image("search")),
        ("jobs/BillingJob.java", "jobs/SearchJob.java", image("BillingJob", 50), image("SearchJob", 50)),
    ],
    ids=["its name differs", "another line differs", "longer settings", "named by its ending", "a longer template"],
)
def test_two_files_from_one_template_are_no_sure_move(repo, old, new, before, after):
    repo.commit({old: before})
    cite(repo, old)
    repo.move(old, new, files={new: after})
    assert_only_suggested(repo, "template", new)


def test_settings_that_a_deleted_service_shares_with_a_new_one_are_no_sure_move(repo):
    repo.commit({"billing/tsconfig.json": FRAME, "billing/main.ts": source("billing")})
    cite(repo, "billing/tsconfig.json")
    repo.move("billing", "search", files={"search/main.ts": source("quite another service")})
    assert_only_suggested(repo, "template", "search/tsconfig.json")


def test_settings_may_be_edited_as_they_get_another_ending(repo):
    repo.commit({"web/lint.json": image("8080", 40)})
    cite(repo, "web/lint.json")
    repo.move("web/lint.json", "web/lint.jsonc", files={"web/lint.jsonc": image("9090", 40)})
    assert_safe(repo, "web/lint.jsonc")


def test_a_short_file_that_keeps_its_name_may_be_edited_on_the_way(repo):
    repo.commit({"src/billing/Dockerfile": image("src")})
    cite(repo, "src/billing/Dockerfile")
    repo.move("src/billing", "services/billing", files={"services/billing/Dockerfile": image("services")})
    assert_safe(repo, "services/billing/Dockerfile")


def test_a_long_file_that_went_the_same_way_shows_that_a_service_was_renamed(repo):
    repo.commit({"billing/Dockerfile": image("billing"), "billing/main.py": source("main", 120)})
    cite(repo, "billing/Dockerfile")
    repo.move("billing", "payments", files={"payments/Dockerfile": image("payments")})
    assert_safe(repo, "payments/Dockerfile")


@pytest.mark.parametrize("target", ["attic/cart.py", "src/cart.py.bak", "src/cart_old.py"])
def test_following_code_that_was_put_aside_is_only_suggested(repo, target):
    repo.add_task()
    repo.move("src/cart.py", target)
    gate = repo.gate()
    assert (gate.is_unchanged, target in gate.suggested) == (True, True)
