"""Claims, reports, expiries, edits, renumbering and rewinds in any order, against a model that knows each task."""

import re
from dataclasses import dataclass, replace
from itertools import count

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule, run_state_machine_as_test

from tests.support.backlog_md import CONFIG, BacklogRepo, task_text
from tests.support.dispatching import holds, let_claims_expire, report

PICK = st.integers(0, 5)


@dataclass(frozen=True)
class Task:
    job: int
    """What the model knows it by. It is written in the text, and taskmend makes nothing of it."""
    number: int
    prefix: str = "TASK"
    status: str = "To Do"
    ordinal: int = 0
    titles: tuple = ()
    edits: tuple = ()
    returns: tuple = ()
    """These three have a mark for each commit that retitled it, rewrote it or returned it to To Do."""

    @property
    def id(self):
        return f"{self.prefix}-{self.number}"

    @property
    def title(self):
        return "-".join(map(str, ("Job", self.job, *self.titles)))

    @property
    def path(self):
        return f"backlog/tasks/task-{self.number} - {self.title}.md"

    @property
    def text(self):
        parts = {"description": f"Do job {self.job}. {self.edits}", "extra": f"ordinal: {self.ordinal}\n"}
        return task_text(self.number, prefix=self.prefix, title=self.title, status=self.status, **parts)

    def enders(self, kind):
        return set(self.returns if kind == "review" else (*self.titles, *self.edits))


class Night(RuleBasedStateMachine):
    def __init__(self, root, api_for):
        super().__init__()
        self.repo, self.marks, self.tasks, self.commits, self.undone = BacklogRepo(root), count(1), {}, [], []
        self.repo.write({"backlog/config.yml": CONFIG, "taskmend.toml": "hold_after_failures = 99\n"})
        self.commit(*(Task(next(self.marks), number) for number in (1, 2)))
        self.api = api_for(root)
        self.claims = {}
        """By job, the live claim."""
        self.holds = {}
        """By job and kind, the marks that the task had when the hold began."""

    def commit(self, *changed):
        for task in (replace(each, ordinal=next(self.marks)) for each in changed):
            if task.job in self.tasks:
                (self.repo.root / self.tasks[task.job].path).unlink()
            self.tasks[task.job] = task
            self.repo.write({task.path: task.text})
        self.commits.append((self.repo.commit(), dict(self.tasks)))

    def task(self, pick):
        return list(self.tasks.values())[pick % len(self.tasks)]

    def free_number(self):
        return next(number for number in count(1) if all(task.number != number for task in self.tasks.values()))

    def standing_holds(self):
        return {
            (job, kind)
            for (job, kind), known in self.holds.items()
            if job in self.tasks and self.tasks[job].enders(kind) <= known
        }

    @rule(starts_it=st.booleans())
    def claim(self, starts_it):
        answer = self.api.client.post(
            f"/api/v1/projects/{self.api.slug}/claims", json={"agent": f"a{next(self.marks)}"}
        )
        assert answer.status_code in (201, 409)
        if answer.is_success:
            job = int(re.search(r"Do job (\d+)", answer.json()["text"])[1])
            assert job not in self.claims, "two agents have one task"
            self.claims[job] = answer.json()
            if starts_it:
                self.commit(replace(self.tasks[job], status="In Progress"))

    @precondition(lambda self: self.claims)
    @rule(pick=PICK, outcome=st.sampled_from(["blocked", "success", "failed", "unavailable"]))
    def report(self, pick, outcome):
        job = list(self.claims)[pick % len(self.claims)]
        claim = self.claims[job]
        report(self.api, claim["task"], outcome, 201 if job in self.tasks else 409, claim=claim["id"])
        if job in self.tasks:
            del self.claims[job]
            kind = {"success": "review", "blocked": "blocked"}.get(outcome)
            if kind and (job, kind) not in self.standing_holds():
                self.holds[job, kind] = self.tasks[job].enders(kind)

    @precondition(lambda self: self.claims)
    @rule()
    def expire(self):
        let_claims_expire(self.api, settle=False)
        self.claims = {}

    @rule(pick=PICK, change=st.sampled_from(["rewrite", "retitle", "respell", "renumber", "return"]))
    def edit(self, pick, change):
        task, mark = self.task(pick), next(self.marks)
        changes = {
            "rewrite": {"edits": (*task.edits, mark)},
            "retitle": {"titles": (*task.titles, mark)},
            "respell": {"prefix": task.prefix.swapcase()},
            "renumber": {"number": self.free_number()},
            "return": {"status": "To Do", "returns": (*task.returns, mark)} if task.status != "To Do" else {},
        }
        self.commit(replace(task, **changes[change]))

    @rule(pick=PICK)
    def archive_and_reuse_the_id(self, pick):
        task = self.tasks.pop(self.task(pick).job)
        self.repo.move(task.path, task.path.replace("tasks/", "archive/tasks/"))
        self.commit(Task(next(self.marks), task.number))

    @precondition(lambda self: len(self.commits) > 1 or self.undone)
    @rule(pick=PICK)
    def rewind_or_put_back(self, pick):
        earlier = [self.commits[:length] for length in range(len(self.commits) - 1, 0, -1)]
        choices = [*self.undone[-1:], *earlier]
        self.undone, self.commits = [self.commits], list(choices[pick % len(choices)])
        self.repo.git("reset", "-q", "--hard", self.commits[-1][0])
        self.tasks = dict(self.commits[-1][1])

    @precondition(lambda self: self.standing_holds())
    @rule()
    def lift(self):
        job, _ = min(self.standing_holds())
        self.api.request("DELETE", f"holds/{self.tasks[job].id}", 204)
        for key in self.standing_holds() & {(job, "review"), (job, "blocked")}:
            del self.holds[key]

    @invariant()
    def every_task_can_start_or_has_a_way_on(self):
        api = self.api
        api.sync()
        claimed = {self.tasks[job].id for job in self.claims if job in self.tasks}
        assert {each["task"] for each in api.get("claims")["items"]} == claimed
        held = {(self.tasks[job].id, kind) for job, kind in self.standing_holds()}
        assert {(each["task"], each["kind"]) for each in api.get("holds")["items"]} == held
        rest = [task for task in self.tasks.values() if task.id not in {*claimed, *holds(api)}]
        assert set(api.ids("next")) == {task.id for task in rest if task.status == "To Do"}
        if started := {task.id for task in rest if task.status != "To Do"}:
            assert started <= {each["id"] for each in api.get("stuck")["items"] if "return" in each["remedies"]}


def test_no_task_is_with_two_agents_and_none_is_lost(tmp_path, api_for):
    nights = count()
    run_state_machine_as_test(
        lambda: Night(tmp_path / f"night-{next(nights)}", api_for),
        settings=settings(max_examples=3, stateful_step_count=30, phases=[Phase.generate]),
    )
