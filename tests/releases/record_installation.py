"""Uses a release until it has stored one of everything, kills it mid-approval, and writes what is left as text."""

import html
import json
import re
import shutil
import subprocess
from contextlib import closing, suppress

import httpx2

from tests.releases.faulty_tasks import faulty_tasks
from tests.releases.installation import FOLDER, PUSHED_BRANCH, SITE
from tests.releases.program import git
from tests.support.repos import TASKS, path_of

_CHOICE = re.compile(r'type="(?:radio|checkbox)" name="(fix\.[^"]+)" value="(?!leave")([^"]+)"')
_CHOSEN_ON = """T-CODE T-WORD T-NOTE T-GLOB T-MANY T-KIND T-KNEW T-DROP T-USED T-TEXT T-STAT T-CASE T-LIST T-SYN6 T-CUS9
T-SYM3 T-ZIP4 T-FEE5 T-ARC6"""
_LEFT_IN_GIT = ("taskmend/*", "worktrees/*/HEAD", "worktrees/*/gitdir", "worktrees/*/commondir", "worktrees/*/locked")


def record_installation(installation, target):
    root, program = installation.root, installation.program
    start = git(root, "rev-parse", "main")
    # One date for every commit gives both engines the same repository.
    dates = dict.fromkeys(("GIT_AUTHOR_DATE", "GIT_COMMITTER_DATE"), git(root, "log", "-1", "--format=%cI"))
    program.env |= dates

    def commit(subject, files):
        for path, text in files.items():
            (root / path).write_text(text)
        git(root, "add", "-A")
        git(root, "commit", "-q", "-m", subject, env=dates)

    reminders = (root / TASKS / "T-REM3-payment-reminders.md").read_text()
    commit("Add tasks", faulty_tasks(created=git(root, "log", "-1", "--format=%cs", ":/add T-CSV1")))
    commit("Use GitHub", {"taskmend.toml": "github = true\n", path_of("T-REM4"): reminders.replace("T-REM3", "T-REM4")})
    git(root, "switch", "-q", "-c", PUSHED_BRANCH)
    commit("Round once", {"src/rounding.py": "PLACES = 2\n"})
    git(root, "switch", "-q", "main")
    installation.push_branch()
    secrets = {}
    for name, role in (("reader", "read"), ("agent", "propose"), ("operator", "approve"), ("revoked", "approve")):
        made = program.run("token", "create", "--name", name, "--email", f"{name}@example.com", "--role", role)
        secrets[name] = made.stdout.strip()
    program.run("token", "revoke", "revoked")
    with program.serving("serve", "--repo", root, token=secrets["operator"]) as server:
        _decide(server, commit)
        _propose(server, secrets["agent"])
        _preview_on_pages(server)
        server.request("POST", "/sign-in", data={"token": secrets["reader"], "next": "/"})
        secrets["cookies"] = dict(server.client.cookies)
    _kill_approval(installation, SITE, "T-RND2", secrets["operator"], after="worktree add")
    _kill_approval(installation, root, "T-LOG5", secrets["operator"], after="update-ref -m taskmend")
    _write(installation, target, start, secrets)


def _decide(server, commit):
    def approved(proposal):
        return server.post(f"proposals/{proposal['id']}/approve")["id"]

    approved(server.get("tasks/T-DUE3/fix"))
    approved(server.post("tasks/T-DONE/changes", status="closed/wontdo", note="Nobody asked for it."))
    approved(server.post("backlog/B-SEPA/decisions", decision="promote"))
    approved(server.post("backlog", title="Send invoices by post", text="Two customers have no e-mail."))
    server.post(f"proposals/{approved(server.get('tasks/T-VAT4/fix'))}/undo")
    _page(server, "undo", id=approved(server.post("tasks/T-BACK/changes", impact="low")))
    server.post(f"proposals/{server.get('tasks/T-RND2/fix')['id']}/reject", reason="Keep the two files on one row.")
    server.post("tasks/T-QUE7/snooze", until="2999-01-01")
    server.post("tasks/T-FST7/snooze")
    server.post("tasks/T-LATE/changes", impact="high")
    commit("Reword a task", {path_of("T-LATE"): server.get("tasks/T-LATE")["text"].replace("a cent", "two cents")})
    server.post("sync")


def _propose(server, agent):
    server.get("tasks/T-CSV1/fix")
    task = server.get("tasks/T-EDIT")
    text = task["text"].replace("a cent", "0,01 € on the customer’s copy")
    server.post("proposals", agent, task="T-EDIT", base_blob=task["blob"], text=text, reason="It's in euros.")
    server.post("tasks/T-AMND/changes", agent, impact="high", complexity="medium", tags=["tax", "billing"])
    server.post("backlog", agent, title="Accept cheques", text="One customer asked.", tags=["payments"])
    server.post("backlog/B-CRED/decisions", agent, decision="link", target="T-CSV1")
    server.post("backlog/B-DARK/decisions", agent, decision="promote", target="Add a dark mode")
    follow_ups = {(each["task"], each["state"]): each["id"] for each in server.items("followups")}
    server.post(f"followups/{follow_ups['T-REM3', 'owed']}/resolutions", agent, action="verify", words="It reads well.")
    server.post(f"followups/{follow_ups['T-REM4', 'no-follow-up']}/resolutions", agent, action="capture")
    for task_id, remedy in (("T-REF9", "push"), ("T-PULL", "open-pr"), ("T-LGO2", "close"), ("T-NUM1", "return")):
        server.post(f"stuck/{task_id}/recoveries", agent, remedy=remedy)
    server.post("leases/releases", agent, ref="refs/sdlc/tasks/T-REM3-payment-reminders")
    server.post("runs", agent, task="T-REM3", skill="task-work", output="Pushed.\nTASK-WORK-DONE pr=#38\n")
    server.post("runs", agent, task="T-NUM1", skill="task-work", output="Permission to use Skill has been denied.\n")


def _page(server, path, **form):
    response = server.request("GET", f"/p/{server.slug}/{path}", params=form)
    assert not form or "data-proposal=" in response.text, f"{path} previews nothing for {form}"
    return response.text


def _preview_on_pages(server):
    for task_id in _CHOSEN_ON.split():
        first_choices = dict(reversed(_CHOICE.findall(_page(server, f"triage/{task_id}"))))
        assert first_choices, f"{task_id} has no fix to choose"
        _page(server, f"triage/{task_id}", **{name: html.unescape(title) for name, title in first_choices.items()})
    asked = re.findall(r'name="(value\.[^"]+)"', _page(server, "triage/T-ASKS"))
    _page(server, "triage/T-ASKS", **dict.fromkeys(asked, "src/tax.py"))
    _page(server, "triage/T-MOVE", **{"from": "legacy", "to": "src/jobs"})
    _page(server, "triage/T-SEEN", reviewed="on")
    _page(server, "triage/T-FLAG", mode="flag", note="Say which totals.")
    _page(server, "triage/T-SHUT", mode="close", status="closed/obsoleted", note="The new ledger rounds for us.")
    task = server.get("tasks/T-CFG8")
    typed = {"base": task["blob"], "text": task["text"].replace("Thirty", "30").replace("\n", "\r\n")}
    assert "data-proposal=" in server.request("POST", f"/p/{server.slug}/edit/T-CFG8", data=typed).text


def _kill_approval(installation, source, task_id, token, after):
    """A `git` of our own kills the server that called it, once the named call has had its effect."""
    script = f'case "$*" in *"{after}"*) {shutil.which("git")} "$@"; kill -9 $PPID; exit;; esac'
    installation.add_program("git", f'{script}\nexec {shutil.which("git")} "$@"')
    with installation.program.serving("serve", "--repo", source, token=token) as server:
        proposal = server.get(f"tasks/{task_id}/fix")
        with suppress(httpx2.TransportError):
            server.post(f"proposals/{proposal['id']}/approve")
        assert server.process.wait(10) == -9
    (installation.folder / "bin" / "git").unlink()


def _write(installation, target, start, secrets):
    folder = installation.folder
    (clone,) = folder.glob("data/clones/*")
    files = [
        *(
            file
            for git_dir in (folder / "invoicing/.git", clone)
            for each in _LEFT_IN_GIT
            for file in git_dir.glob(each)
        ),
        *folder.glob("invoicing/.git/index.*"),
        *folder.glob("tmp/taskmend-*/.git"),
        *(clone / name for name in ("HEAD", "config", "refs/remotes/origin/HEAD")),
    ]
    left = {
        "secrets": secrets,
        "clone": str(clone.relative_to(folder)),
        "files": {str(file.relative_to(folder)): file.read_bytes().decode(errors="surrogateescape") for file in files},
    }
    write_record(installation, target, left)
    commits = git(installation.root, "fast-export", "--reference-excluded-parents", "main", PUSHED_BRANCH, f"^{start}")
    stream = target / "repository.fast-export"
    assert not stream.exists() or stream.read_text() == commits + "\n", "the engines' repositories differ"
    stream.write_text(commits + "\n")


def write_record(installation, target, facts):
    """Writes the facts as JSON and the database as SQL, in files named for the engine."""
    dump = _postgresql_dump if installation.database_url else _sqlite_dump
    for suffix, text in ((".json", json.dumps(facts, indent=1)), (".sql", "\n".join(dump(installation)))):
        portable = text.replace(str(installation.folder), FOLDER)
        (target / installation.engine).with_suffix(suffix).write_text(portable + "\n")


def _sqlite_dump(installation):
    """SQLite's own dump holds the full-text index as binary pages, so that is filled again as the release did."""
    with closing(installation.connect()) as database:
        yield f"PRAGMA journal_mode = {database.execute('PRAGMA journal_mode').fetchone()[0]};\nBEGIN;"
        shadows = {name for _, name, kind, *_ in database.execute("PRAGMA table_list") if kind == "shadow"}
        schema = database.execute("SELECT name, sql FROM sqlite_master WHERE name NOT LIKE 'sqlite%' ORDER BY rowid")
        yield from (f"{sql};" for name, sql in schema if name not in shadows)
        yield from (line for line in database.iterdump() if re.match(r'INSERT INTO "(?!texts_fulltext|sqlite_)', line))
    yield "INSERT INTO texts_fulltext (rowid, name, title, body) SELECT id, name, title, body FROM texts;\nCOMMIT;"


def _postgresql_dump(installation):
    options = ("--no-owner", "--no-privileges", "--rows-per-insert=1000")
    dump = subprocess.check_output(["pg_dump", *options, installation.database_url], text=True)
    # Its headings, and its commands for psql.
    yield re.sub(r"\n*^(--\n-- .*\n--|-- Dumped .*|\\(un)?restrict .*)\n+", "\n", dump, flags=re.M).strip()
