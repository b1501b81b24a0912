"""Has a release hand out tasks, take answers and open a pull request, and writes what it stored as text."""

import time

from tests.releases.program import git
from tests.releases.record_installation import write_record

_CONFIG = 'project_name: "Shop"\nstatuses: ["To Do", "In Progress", "Done"]\ntask_prefix: "task"\n'
_CITED = {
    **dict.fromkeys(range(1, 13), "src/cart.py"),
    **dict.fromkeys((13, 14, 15), "old/mail.py"),
    **dict.fromkeys((16, 17), "old/fax.py"),
    **dict.fromkeys((18, 19), "src/price.py"),
    20: "src/cart.py",
}
_ROUTES = "claims holds events runs proposals activity"


def task_path(number):
    return f"backlog/tasks/task-{number} - Job-{number}.md"


def _text(task_id, title, cited="src/cart.py", status="To Do"):
    front = f"id: {task_id}\ntitle: {title}\nstatus: {status}\nassignee: []\ncreated_date: '2026-01-02 09:00'\n"
    body = f"## Description\n\nLog each call in `{cited}`.\n\n## Acceptance Criteria\n\n- [ ] #1 The log has a line\n"
    return f"---\n{front}labels: []\ndependencies: []\npriority: medium\n---\n\n{body}"


def _code(name):
    return "".join(f"{name}_{line} = {line}\n" for line in range(60))


def record_shop(shop, target):
    sources = {path: _code(path[4:-3]) for path in _CITED.values()}
    shop.commit("Start the shop", {**sources, "backlog/config.yml": _CONFIG})
    tasks = {task_path(number): _text(f"TASK-{number}", f"Job {number}", cited) for number, cited in _CITED.items()}
    drafts = {"backlog/drafts/draft-1 - Gift-cards.md": _text("DRAFT-1", "Gift cards", status="Draft")}
    shop.commit("Plan the work", tasks | drafts)
    shop.commit("Drop mail and fax", {"old/mail.py": None, "old/fax.py": None})
    shop.commit("Move prices", {"src/price.py": None, "lib/price.py": sources["src/price.py"]})
    with shop.program.serving("serve", "--repo", shop.root) as server:
        _run_agents(server, shop)
        batches = {"approved": _answer(server, "old/mail.py", "TASK-13", "TASK-14")}
        assert server.post(f"batches/{batches['approved']}/approve")["failures"] == {}
        shop.commit("Deliver by pull request", {"taskmend.toml": 'delivery = "pull-request"\n'})
        server.post("sync")
        batches["pending"] = _answer(server, "old/fax.py", "TASK-16", "TASK-17")
        _submit(server)
        answers = {route: server.items(route) for route in _ROUTES.split()}
    (target / "shop").mkdir(exist_ok=True)
    write_record(shop, target / "shop", {**answers, "batches": batches})
    (target / "shop" / f"{shop.engine}.fast-export").write_text(git(shop.origin, "fast-export", "--branches") + "\n")


def _run_agents(server, shop):
    def claim(number, seconds=3600):
        return server.post("claims", agent=f"agent-{number}", task=f"TASK-{number}", seconds=seconds)["id"]

    def run(number, outcome, **more):
        server.post("runs", task=f"TASK-{number}", claim=claim(number), outcome=outcome, **more)

    claim(1)
    run(2, "success", pull_request=42, run_id="night-2")
    run(3, "blocked", reason="The bank's test key has expired.")
    run(4, "needs-definition", reason="Which calls?")
    for number, times in ((5, 3), (6, 2)):
        for attempt in range(times):
            run(number, "failed", reason=f"Test {attempt + 1} fails.")
    server.post("tasks/TASK-7/flag", reason="The cart is going away.", agent="agent-7")
    run(8, "blocked", reason="A person will lift this.")
    server.request("DELETE", "holds/TASK-8")
    run(9, "blocked", reason="A commit will end this.")
    reworded = server.get("tasks/TASK-9")["text"].replace("each call", "each failure")
    shop.commit("Say what to log", {task_path(9): reworded})
    server.request("DELETE", f"claims/{claim(10)}")
    claim(11, seconds=1)
    time.sleep(1.5)
    server.request("DELETE", f"claims/{claim(12)}")
    server.post("sync")


def _answer(server, deleted, *tasks):
    """Gives the id of the batch."""
    (question,) = (each for each in server.items("questions") if deleted in each["message"])
    preview = server.post(f"questions/{question['id']}/preview", answer="cite:src/cart.py", tasks=tasks)
    return server.post("batches", proposals=[each["id"] for each in preview["proposals"]])["id"]


def _submit(server):
    def submitted(proposal):
        assert server.post(f"proposals/{proposal['id']}/approve")["state"] == "submitted"
        return proposal["id"]

    submitted(server.get("tasks/TASK-18/fix"))
    submitted(server.post("tasks/TASK-20/changes", impact="high"))
    submitted(server.post("tasks/TASK-20/changes", tags=["checkout"]))
    submitted(server.post("backlog/DRAFT-1/decisions", decision="promote"))
    server.post(f"proposals/{submitted(server.get('tasks/TASK-19/fix'))}/withdraw")
