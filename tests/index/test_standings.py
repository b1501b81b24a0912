"""An update judges only the tasks that a change can affect, and leaves what judging all of them would."""

import random
from dataclasses import replace

import pytest
from sqlalchemy import select

from app.db.index_rows import BlockerRow, TaskRow
from app.eligibility.situation import Situation
from app.index import plan
from app.index.dismissed import read_dismissed
from app.index.plan import Standing, StandingColumns, standing_of
from app.work.elsewhere import ElsewhereFinder
from app.work.landed import LandingFinder
from app.work.work import Work
from tests.support.repos import Repo, ago, path_of, source, task_text

IDS = ("T-AAAA", "T-BBBB", "T-CCCC", "T-DDDD", "T-EEEE", "T-FFFF")


def stored_standing(session, row):
    blockers = session.execute(select(BlockerRow.cause, BlockerRow.until).join(TaskRow).where(TaskRow.id == row.id))
    columns = StandingColumns(*(getattr(row, name) for name in StandingColumns._fields))
    return Standing(columns, frozenset(map(tuple, blockers)))


def assert_as_if_judged_afresh(project):
    state = project.state
    kept, fresh = project.index.work_in(state), Work.of(state)
    with project.database.reading() as session:
        situation = Situation.of(state, fresh, dismissed=read_dismissed(session, project.id, fresh))
        stored = {row.path: stored_standing(session, row) for row in session.scalars(select(TaskRow))}
    cards = situation.cards
    assert stored == {c.path: standing_of(c, situation) for c in cards}
    assert kept.elsewhere == fresh.elsewhere
    assert list(map(kept.landed, cards)) == list(map(fresh.landed, cards))


def work_on(repo, branch, files, message="Work"):
    repo.commit()
    repo.git("switch", "-q", *(() if repo.git("branch", "--list", branch) else ("-c",)), branch)
    repo.commit(files, message)
    repo.git("switch", "-q", "main")


def test_only_the_tasks_that_a_change_can_affect_are_judged_again(repo, api_for, monkeypatch, tmp_path):
    repo.commit({path_of(each): task_text(each) for each in IDS})
    repo.add_task("T-BBBB", extra="depends_on: ['[[T-AAAA]]']\n")
    repo.add_task("T-DDDD", extra="parent_key: '[[T-CCCC]]'\n")
    work_on(repo, "task/T-EEEE", {"src/e.py": source("e")})
    api, judged, landings_of = api_for(repo.root), set(), LandingFinder.landings_of
    monkeypatch.setattr(plan, "standing_of", lambda card, *rest: judged.add(card.id) or standing_of(card, *rest))
    monkeypatch.setattr(LandingFinder, "landings_of", lambda *given: judged.add(given[1].id) or landings_of(*given))
    steps = [
        (lambda: repo.add_sources("src/unrelated.py"), ""),
        (lambda: repo.add_task("T-FFFF", goal="Reworded."), "F"),
        (lambda: repo.add_task("T-AAAA", status="closed/done"), "AB"),
        (lambda: repo.add_task("T-DDDD", status="closed/done", extra="parent_key: '[[T-CCCC]]'\n"), "CD"),
        (lambda: repo.lease("T-BBBB", expires=ago(hours=-1)), "B"),
        (lambda: work_on(repo, "task/T-EEEE", {"src/e.py": source("more")}), "E"),
        (lambda: work_on(repo, "other", {path_of("T-FFFF"): task_text("T-FFFF", status="in-progress")}), "F"),
        (lambda: api.request("DELETE", "/api/v1/projects/shop/holds/T-FFFF", 204), "CEF"),
        (lambda: repo.commit({"src/e.py": source("more")}, "Squash"), "E"),
        (lambda: repo.git("worktree", "add", "-qb", "task/T-BBBB", tmp_path / "run"), "B"),
        (lambda: Repo(tmp_path / "run", init=False).write({"src/b.py": "started"}), "B"),
        (lambda: repo.git("worktree", "remove", "--force", tmp_path / "run"), "B"),
        (lambda: repo.commit({"src/b.py": source("b")}, "T-BBBB: Round once"), "B"),
        (lambda: repo.commit({"src/b.py": ""}, f"Go back\n\nThis reverts commit {repo.head}."), "BCEF"),
    ]
    for number, (change, letters) in enumerate(steps):
        judged.clear()
        change()
        api.sync()
        assert "".join(sorted(task_id[-1] for task_id in judged)) == letters, number
        assert_as_if_judged_afresh(api.project)


def test_a_request_that_still_reads_the_last_commit_has_nothing_judged_again(repo, api_for, monkeypatch):
    repo.commit({path_of(each): task_text(each) for each in IDS})
    work_on(repo, "task/T-EEEE", {"src/e.py": source("e")})
    project = api_for(repo.root).project
    with project.reading() as (_, request):
        repo.add_sources("src/unrelated.py")
        project.sync()
        monkeypatch.setattr(ElsewhereFinder, "find", lambda *_: pytest.fail("The branches were read again."))
        assert request.state is not project.state
        for state in (request.state, project.state):
            assert list(project.index.work_in(state).elsewhere) == [path_of("T-EEEE")]


def test_an_expired_lease_is_dropped_by_the_next_update(repo, api_for, monkeypatch):
    repo.add_task()
    repo.lease("T-TEST", expires=ago(hours=-1))
    project, of = api_for(repo.root).project, Situation.of
    monkeypatch.setattr(Situation, "of", lambda *given, **named: replace(of(*given, **named), now=ago(hours=-2)))
    repo.add_sources("src/unrelated.py")
    project.sync()
    assert_as_if_judged_afresh(project)


class TeamChurn:
    """Random changes to how tasks are related, and to the branches and worktrees that hold their work."""

    def __init__(self, repo, seed):
        self.repo, self.pick, self.worktree = repo, random.Random(seed).choice, repo.root.with_name("run")

    def task(self):
        pick, task_id = self.pick, self.pick(IDS)
        links = [f"depends_on: ['[[{pick(IDS)}]]']\n", f"parent_key: '[[{pick(IDS)}]]'\n"]
        status = pick(["open/ready"] * 4 + ["closed/done", "in-progress", "planning/draft"])
        return {path_of(task_id): task_text(task_id, status=status, extra=pick(["", "", *links, "".join(links)]))}

    def code(self):
        return {f"src/{self.pick('abc')}.py": source(str(self.pick(range(1000))))}

    def message(self):
        return self.pick(["Work", f"{self.pick(IDS)}: Work"])

    def branch(self):
        return self.pick(["other", *(f"task/{each}" for each in IDS[:3])])

    def merge(self):
        self.repo.commit()
        if self.repo.attempt("merge", self.pick(["--squash", "--no-ff", "--ff"]), self.branch()).returncode:
            self.repo.git("reset", "-q", "--hard")
        self.repo.commit()

    def in_a_worktree(self):
        if not self.worktree.exists():
            self.repo.git("worktree", "add", "-q", "--detach", self.worktree)
        other = Repo(self.worktree, init=False)
        other.when = self.repo.when
        self.pick([other.write, other.commit])(self.task())

    def step(self):
        repo, pick = self.repo, self.pick
        on_a_branch = [lambda: work_on(repo, self.branch(), pick([self.code, self.task])(), self.message())]
        rare = [
            lambda: repo.commit(self.code(), self.message()),
            lambda: repo.write(self.task()),
            lambda: repo.attempt("branch", "-f", self.branch(), pick(["main", self.branch()])),
            lambda: repo.attempt("branch", "-D", self.branch()),
            lambda: (repo.attempt("rm", "-f", path_of(pick(IDS))), repo.commit()),
            self.in_a_worktree,
        ]
        pick([*[lambda: repo.commit(self.task()), *on_a_branch] * 3, self.merge, self.merge, *rare])()


@pytest.mark.parametrize("seed", range(2))
def test_after_any_changes_the_standings_are_those_of_a_fresh_look(repo, api_for, seed):
    repo.commit({path_of(each): task_text(each) for each in IDS})
    project, churn = api_for(repo.root).project, TeamChurn(repo, seed)
    for _ in range(30):
        churn.step()
        project.sync()
        assert_as_if_judged_afresh(project)
