"""Using a version of taskmend on the sample repository, and noting each thing that a script could rely on.

A fact is one line of text. A later version must show every fact of an earlier one, and may show more.
"""

import json
import re
import tomllib
from collections import defaultdict

import yaml

from tests.releases.program import HERE, git, unpack

SAMPLE = HERE / "0.1" / "sample.fast-export"
SETTINGS = """\
branch = "main"
tasks_dir = "docs/planning/tasks"
backlog_dir = "docs/planning/backlog"
remote = "origin"
github = false
quiet_hours = 0.5
review_days = 7
hold_after_failures = 3
[auto_define]
enable = true
classes = [
  "cell-format", "kind-mismatch", "renamed-path", "renamed-path-unambiguous", "acceptance-format", "frontmatter"
]
confirm_first = 0
max_attempts = 1
preview_only = false
"""
_COMMAND_LINES = (
    "--version",
    "no-such-command",
    "check",
    "check T-CUR1",
    "check T-NONE",
    "check --rev main --format json",
    "check T-CUR1 T-RND2-round-tax-once docs/planning/tasks/T-FEE5-late-fees.md --format markers",
    "check --format github",
    "fix",
    "fix T-CUS9 --suggested --rev main",
    "fix --commit --auto",
    "next --format json",
    "stuck --format json",
    "verdict --skill task-work --format json",
    "verdict --skill task-work README.md --format json",
    "verdict --skill no-such-skill",
    "lint-skills plugin",
    "lint-skills src",
    "check --all",
    "check --staged",
    "check --base main --format json",
    "fix --base main",
    "fix --write --staged",
    "next --explain --format json",
    "next --explain T-CSV1",
    "proposals list --format json",
    "proposals show none",
    "fix T-RND2 --commit",
    "fix T-DUE3 T-CUR1 --auto",
    "fix T-FEE5 --auto",
    "reindex --repo .",
    "next --claim agent-1 T-FEE5",
    "next --claim agent-1 --seconds 600 --format json",
    "heartbeat {id}",
    "release {id}",
    "heartbeat {id} --repo .",
    "report --task T-CUR1 --skill task-work --run-id first --format json",
    "lift T-CUR1",
    "report --task T-CUR1 --outcome blocked --reason Waiting",
    "token create --name Operator --email operator@example.com --role approve",
    "token list",
    "token revoke Operator",
    "token revoke 99",
)
_CHECKED_VARIABLES = "HOOK_TIMEOUT REMOTE_TIMEOUT FETCH_INTERVAL NOTIFY_DELAY PUBLIC_URL GITEA_URL"
_MARKER = re.compile(
    r"^(?:[A-Z]+(?:-[A-Z]+)+: \S+$|  (?:classes|auto_fixable): .*|  reason:|::\w+ file=(?=.*,line=\d+,title=.*::))",
    re.M,
)
_READS = """/healthz /api/v1/projects . tasks?q=tax&status=open/ready&limit=1 tasks/T-ALR8 tasks/T-CSV1 tasks/T-REF9
tasks/T-NONE tasks?limit=x board next search?q=tax triage?drafts=true causes tasks/T-CSV1/fix tasks/T-CUR1/fix
activity proposals stuck runs runs/{run} orchestrator-log skills backlog backlog/B-CRED followups insights
questions claims holds events?after=1 tasks/T-CSV1/startable"""
# These hold objects whose keys the OpenAPI description does not list.
_UNTYPED = ("tasks/T-CSV1", "tasks/T-REF9", "tasks/T-NONE", "tasks?limit=x", "orchestrator-log", "insights")
_SITE_PAGES = "/ /docs /openapi.json /favicon.ico /sign-in /static/icon.svg"
_PAGES = """. triage triage/T-CSV1 proposed/{waiting} causes/{cause} edit/T-FEE5 review activity undo?id={done} tasks
tasks/T-CSV1 board next search?q=tax stuck stuck/T-REF9 leases runs runs/{run} skills backlog backlog/B-CRED capture
followups followups/{follow_up} insights pulse paths agents questions questions/{question} submitted"""
_FORMS = """approve capture edit/T-FEE5 triage/T-FEE5/snooze triage/T-FEE5/wake proposals/{waiting}/reject
proposals/{waiting}/reconsider /sign-in /sign-out"""


def observe(program, folder):
    facts = defaultdict(set)
    facts["commands"] = set(_commands(program))
    facts["packaging"] = set(_packaging(program.code))
    root = unpack(folder, SAMPLE)
    (root / ".sdlc").mkdir()
    (root / ".sdlc/orchestrator-log.md").write_text("2026-01-05T09:00:00Z tick=1 sync=ok\n")
    with program.serving("serve", "--repo", root, "--host", "127.0.0.1") as server:
        openapi = server.get("/openapi.json")
        tools = server.post("/mcp", jsonrpc="2.0", id=1, method="tools/list")["result"]["tools"]
        _use_server(server, facts)
    git(root, "push", "-q", "origin", "main")
    _use_commands(program, root, facts)
    facts["settings"] |= set(_variables(program))
    facts["commit trailers"] = set(_trailers(root))
    return {
        "facts": {kind: sorted(facts[kind]) for kind in sorted(facts)},
        "openapi": openapi,
        "mcp": {tool["name"]: {key: tool[key] for key in ("inputSchema", "outputSchema")} for tool in tools},
    }


def _commands(program, *command):
    text = program.run(*command, "--help").stdout
    name = " ".join(("taskmend", *command))
    yield name
    options, _, commands = text.partition("\nOptions:\n")[2].partition("\nCommands:\n")
    for flags, value in re.findall(r"^  (-[\w-]+(?:, -[\w-]+)*)(?: (\S+))?", options, re.M):
        values = value.strip("[]").split("|") if "|" in value else ["VALUE" if value else ""]
        yield from (f"{name} {flag} {each}".strip() for flag in flags.split(", ") for each in values)
    for subcommand in re.findall(r"^  (\S+)", commands, re.M):
        yield from _commands(program, *command, subcommand)


def _packaging(code):
    project = tomllib.loads((code / "pyproject.toml").read_text())["project"]
    yield from (f"script {name} = {target}" for name, target in project["scripts"].items())
    yield from (f"extra {project['name']}[{name}]" for name in project["optional-dependencies"])
    for hook in yaml.safe_load((code / ".pre-commit-hooks.yaml").read_text()):
        yield from (f"hook {hook['id']}: {key} = {hook.get(key)}" for key in ("entry", "pass_filenames", "always_run"))


def _use_commands(program, root, facts):
    (root / "taskmend.toml").write_text(SETTINGS)
    claim = {}
    for line in _COMMAND_LINES:
        done = program.run(*line.format(**claim).split(), cwd=root, stdin="TASK-WORK-DONE pr=#42\n")
        facts["exit codes"].add(f"{line}: {done.returncode}")
        facts["markers"] |= {f"{line}: {marker}" for marker in _MARKER.findall(done.stdout)}
        if line.endswith("json"):
            facts["JSON of commands"] |= set(json_keys(json.loads(done.stdout), f"{line}: "))
            claim = json.loads(done.stdout) if "--claim" in line else claim
        # A setting that is not understood is named on standard error, and turns unattended fixing off.
        if "AUTO-FIXED" in done.stdout and "taskmend.toml" not in done.stderr:
            facts["settings"] |= {f"taskmend.toml: {each}" for each in SETTINGS.splitlines()}


def _variables(program):
    """A variable is read if it moves the database, or if nonsense in it is refused by its name."""
    for name in (f"TASKMEND_{each}" for each in _CHECKED_VARIABLES.split()):
        if name in program.run("token", "list", env={name: "soon"}).stderr:
            yield name
    yield from (f"TASKMEND_DATA_DIR holds {file.name}" for file in program.data.glob("*.db"))
    elsewhere = program.data / "elsewhere.sqlite"
    program.run("token", "list", env={"TASKMEND_DATABASE_URL": f"sqlite:///{elsewhere}"})
    if elsewhere.exists():
        yield "TASKMEND_DATABASE_URL"


def _trailers(root):
    for line in git(root, "log", "--format=%(trailers:only,unfold)", "origin/main").splitlines():
        if line:
            yield re.sub(r"\b[0-9a-f]{12,}$", "ID", line)


def _use_server(server, facts):
    def call(method, template, body=None, **ids):
        response = server.request(method, template.format(**ids).removeprefix("."), json=body)
        request = f"{method} {template}"
        answer, media_type = (response.json(), response.headers["content-type"]) if response.content else ({}, "empty")
        facts["API answers"].add(f"{request}: {response.status_code} {media_type}")
        if template in _UNTYPED:
            facts["JSON of the API"] |= set(json_keys(answer, f"{request}: "))
        return answer

    run = {"task": "T-REF9", "skill": "task-work", "output": "TASK-WORK-DONE pr=#42"}
    task = server.get("tasks/T-FEE5")
    text = {"task": "T-FEE5", "base_blob": task["blob"], "text": task["text"].replace("TBD", "1.5")}
    ids = {
        "run": call("POST", "runs", run)["id"],
        "waiting": call("POST", "proposals", text)["id"],
        "done": call("POST", "tasks/T-CUR1/changes", {"impact": "high", "author": "night-shift"})["id"],
        "undone": server.get("tasks/T-VAT4/fix")["id"],
        "cause": server.items("causes")[0]["commit"],
        "question": server.items("questions")[0]["id"],
        "follow_up": server.items("followups")[0]["id"],
    }
    call("POST", "runs", run)
    facts["JSON of the API"] |= {f"GET board: .{stage}" for stage in server.get("board")}
    for template in ("{undone}/approve", "{undone}/undo", "{undone}/reconsider", "{done}/approve", "none/approve"):
        call("POST", f"proposals/{template}", **ids)
    for method, template in (("POST", "sync"), ("POST", "tasks/T-FST7/snooze"), ("DELETE", "tasks/T-FST7/snooze")):
        call(method, template)
    claim = call("POST", "claims", {"agent": "night-shift", "task": "T-CUR1"})["id"]
    call("POST", "claims", {"agent": "day-shift", "task": "T-CUR1"})
    call("POST", "claims/{claim}/heartbeat", claim=claim)
    call("DELETE", "claims/{claim}", claim=claim)
    call("DELETE", "holds/T-REF9")
    for template in _READS.split():
        call("GET", template, **ids)
    for method, templates in (("GET", f"{_SITE_PAGES} {_PAGES}"), ("POST", _FORMS)):
        for template in templates.split():
            path = template if template[0] == "/" else f"/p/{server.slug}/{template}".removesuffix("/.")
            status = server.request(method, path.format(**ids), follow_redirects=True).status_code
            # The forms are sent empty, so a refusal also shows that the route is there.
            if status < 300 or (method == "POST" and status in (400, 401, 409, 422)):
                facts["pages"].add(f"{method} {template}")


def json_keys(value, where):
    """Each key's path, and its type where it is not null."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield f"{where}.{key}"
            yield from json_keys(inner, f"{where}.{key}")
    elif isinstance(value, list):
        for inner in value:
            yield from json_keys(inner, f"{where}[]")
    elif value is not None:
        yield f"{where} is {({str: 'text', bool: 'a boolean'}).get(type(value), 'a number')}"
