"""The sample project with its tasks in the sdlc format."""

import json
from dataclasses import dataclass, replace
from pathlib import Path

from app.cli.demo.story import SOURCES, Story, read_texts

_TEXTS = read_texts("sdlc.toml")
_WRITTEN = 20
_GAPS = {
    "T-DUE3": "The row for src/invoice.py has the invalid Kind 'maybe'. Change it to 'modify'.",
    "T-FST7": "The goal gives no figure for how slow statements are, or how fast they should be.",
}


@dataclass(frozen=True)
class SampleTask:
    """Most tasks are about one file, and their sections follow from `path`, `role`, `change` and `criterion`."""

    name: str
    title: str
    goal: str
    path: str = ""
    role: str = ""
    change: str = ""
    criterion: str = ""
    today: str = ""
    approach: str = ""
    files: str = ""
    criteria: str = ""
    status: str = "open/ready"
    impact: str = "medium"
    extra: str = ""
    ending: str = "## Out of scope\n\n- none\n"

    def text(self, created: str) -> str:
        today = self.today or f"| `{self.path}` | {self.role} |"
        approach = self.approach or f"1. {self.change}\n2. Cover it with a test."
        files = self.files or f"| `{self.path}` | modify | {self.change} |"
        criteria = self.criteria or f"- [ ] AC-1: {self.criterion}"
        return (
            f"---\ntype: task\nschema_version: '5'\nid: {self.name[:6]}\nstatus: {self.status}\ncreated: '{created}'\n"
            f"impact: {self.impact}\ncomplexity: small\nautonomy: autonomous/pr\n{self.extra}---\n"
            f"# {self.title}\n\n## Goal\n\n{self.goal}\n\n"
            f"## Today\n\n| Location | Role today |\n|---|---|\n{today}\n\n## Approach\n\n{approach}\n\n"
            f"## Files to touch\n\n| Location | Kind | Change |\n|---|---|---|\n{files}\n\n"
            f"## Acceptance criteria\n\n{criteria}\n\n{self.ending}"
        )


class _Story(Story):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.tasks = {each["name"][:6]: SampleTask(**each) for each in _TEXTS["tasks"]}

    def file_of(self, sample: SampleTask) -> dict[str, str]:
        return {f"docs/planning/tasks/{sample.name}.md": sample.text(self.ago(_WRITTEN).date().isoformat())}

    def update(self, days: float, task_id: str, subject: str, **changes: str) -> None:
        self.tasks[task_id] = sample = replace(self.tasks[task_id], **changes)
        self.commit(days, subject.format(sample.name), self.file_of(sample))

    def start(self, days: float, task_id: str) -> None:
        self.update(days, task_id, "chore(tasks): start {}", status="in-progress")

    def work(self, days: float, task_id: str, path: str, subject: str) -> str:
        branch = f"task/{self.tasks[task_id].name}"
        self.git.run("switch", "--quiet", "--create", branch)
        self.commit(days, subject, {path: f"{SOURCES[path]}\n\n# {subject}\n"})
        self.git.run("switch", "--quiet", "main")
        return branch

    def lease(self, days: float, task_id: str) -> None:
        name = self.tasks[task_id].name
        times = {"claimed_at": self.ago(days).isoformat(), "expires_at": self.ago(days - 1 / 24).isoformat()}
        facts = json.dumps({"task_id": name, "phase": "working", "pr_number": None, **times})
        blob = self.git.run("hash-object", "-w", "--stdin", stdin=facts.encode())
        tree = self.git.run("mktree", stdin=f"100644 blob {blob}\tlease.json\n".encode())
        commit = self.git.run("commit-tree", "-m", "lease", tree, env=self.dated(days))
        self.git.run("update-ref", f"refs/sdlc/tasks/{name}", commit)


def build(folder: Path) -> Path:
    story = _Story(folder)
    story.commit(24, "Start the invoicing service", SOURCES)
    for position, sample in enumerate(story.tasks.values()):
        story.commit(_WRITTEN - position / 4, f"docs(tasks): add {sample.name}", story.file_of(sample))
    for position, each in enumerate(_TEXTS["backlog"]):
        name, title, text = each["name"], each["title"], each["text"]
        item = f"---\ntype: backlog\nschema_version: '1'\nid: {name[:6]}\n---\n# {title}\n\n{text}\n"
        files = {f"docs/planning/backlog/{name}.md": item}
        story.commit(14.5 - position / 4, f"docs(backlog): capture {name[7:]}", files)
    _finish_one(story)
    story.let_the_code_drift()
    for position, (task_id, gap) in enumerate(_GAPS.items()):
        flag = {"status": "planning/needs-definition", "extra": f"definition_gap: {json.dumps(gap)}\n"}
        story.update(6 - position, task_id, "docs(tasks): flag {} as needs-definition", **flag)
    _let_runs_die(story)
    _let_statuses_fall_behind(story)
    story.work(0.12, "T-QRC5", "src/pdf.py", "Print a code for paying by phone")
    story.git.run("push", "--quiet", "--set-upstream", "origin", "main", "refs/sdlc/*:refs/sdlc/*")
    return story.root


def _finish_one(story: _Story) -> None:
    story.start(13, "T-REM3")
    story.lease(13, "T-REM3")
    story.commit(
        12.8, "Send a reminder a week after the due date", {"src/mail.py": "# Reminders\n" + SOURCES["src/mail.py"]}
    )
    note = "completion_note: Reminders go out daily at nine.\n"
    closed = {"status": "closed/done", "extra": note, "ending": _TEXTS["post_mortem"]}
    story.update(12.5, "T-REM3", "docs(tasks): mark {} closed/done", **closed)


def _let_statuses_fall_behind(story: _Story) -> None:
    """A branch is begun, an old file comes back, and a task is filed with only its title."""
    story.work(0.9, "T-BCC8", "src/mail.py", "Add the accountant as a blind copy")
    copy = replace(story.tasks["T-ADR5"], name="T-ADR5-address-form", status="open/ready", extra="")
    story.commit(0.8, "docs(tasks): restore the plans from an old branch", story.file_of(copy))
    bare = replace(copy, name="T-DSC7-early-payment-discount", title="Early payment discount", impact="low")
    files = {path: text.partition("\n## ")[0] for path, text in story.file_of(bare).items()}
    story.commit(0.7, f"docs(tasks): add {bare.name}", files)


def _let_runs_die(story: _Story) -> None:
    story.start(4, "T-LGO2")
    merged = story.work(3.9, "T-LGO2", "src/pdf.py", "Draw the logo in the header")
    story.git.run(
        "merge", "--quiet", "--no-ff", "-m", f"Merge pull request #40 from example/{merged}", merged, env=story.dated(3)
    )
    story.start(2, "T-REF9")
    story.lease(2, "T-REF9")
    story.work(1.9, "T-REF9", "src/payments.py", "Refund part of a payment")
    story.start(1, "T-NUM1")
    story.lease(1, "T-NUM1")
    ticks = (
        f"{story.ago(days):%Y-%m-%dT%H:%M:%SZ} tick={3 - days} sync=ok tasks-dispatched={name}:claim=won\n"
        for days, name in ((2, story.tasks["T-REF9"].name), (1, story.tasks["T-NUM1"].name))
    )
    story.write({".sdlc/orchestrator-log.md": "".join(ticks)})
