import pytest

from app.agents.skills.calls import call_graph
from app.agents.skills.library import Library, skill_paths

HEAD = "---\ndescription: Run /sdlc:gate first.\n---\n"


def callees(files, caller):
    library = Library(files, lambda path: files[path].encode())
    return {call.callee.path for call in call_graph(library)[library.page(caller)]}


def called_by(text):
    files = {
        "plugin/skills/work/SKILL.md": f"{HEAD}# Work\n\n## Steps\n{text}\n",
        "plugin/skills/gate/SKILL.md": HEAD,
        "plugin/entities/spawn.md": "# Spawn",
    }
    return callees(files, "plugin/skills/work/SKILL.md")


@pytest.mark.parametrize(
    "text",
    [
        "Run `/sdlc:gate <basename>`.",
        "Invoke /sdlc:gate via the Skill tool.",
        "Call `$sdlc:gate` on it.",
        "Then run /[[gate]].",
        "RUN `/SDLC:Gate`",
        "Run `/gate`.",
        "Use the `gate` skill.",
        "**REQUIRED SUB-SKILL:** Use sdlc:gate",
        "Use the Skill tool to invoke\n`/sdlc:gate`, and wait.",
        "Use the `Skill` tool with `sdlc:gate`.",
        'Call the Skill tool with `skill: "gate"`.',
        "If the task is not ready, run `/sdlc:gate`.",
        "If the user agrees, re-run `/sdlc:gate`.",
        "Do not edit the file; invoke `/sdlc:gate` instead.",
        "Do not proceed without running `/sdlc:gate`.",
        "Before any work starts you must run `/sdlc:gate`.",
        "For each task, dispatch an Agent that runs `/sdlc:gate`.",
        "Spawn a sub-agent for `/sdlc:gate`.",
        "If the user agrees:\n\n- Run `/sdlc:gate`.",
        "- `STALE`: dispatches `/sdlc:gate`.",
        "Dispatch `/sdlc:gate` as a sub-agent.",
        "Launch one sub-agent per task with the prompt `/sdlc:gate <b>`.",
        "Tell the sub-agent to run `/sdlc:gate`.",
        "This skill delegates the check to `/sdlc:gate`.",
        "Hand the task off to `/sdlc:gate`.",
        "Check readiness by invoking `/sdlc:gate`.",
        "Verify the task via `/sdlc:gate`.",
        "Run the readiness gate (`/sdlc:gate`).",
        "Run `/sdlc:other` and then `/sdlc:gate`.",
        "`/sdlc:gate` is invoked here, with the basename.",
        "1. Read the task.\n2. `/sdlc:gate <b>`",
        "1. **Gate.** Invoke **`/sdlc:gate`**.",
        "### Step 2: Run /sdlc:gate",
        "Dispatch one of:\n\n- `/sdlc:other`, for\n  reviews\n- `/sdlc:gate` for the rest",
        "- `NEEDS-GATE` → `/sdlc:gate <n>`",
        "| Verdict | Dispatch |\n|---|---|\n| `STALE` | `/sdlc:gate` |",
        "| Verdict | Action |\n|---|---|\n| `STALE` | run `/sdlc:gate` |",
        "Invoke:\n\n```\n/sdlc:gate <b>\n```",
        "Check the task.\n\n    /sdlc:gate <b>",
        '```js\nAgent({\n  subagent_type: "general-purpose",\n  prompt: "/sdlc:gate T-1"\n})\n```',
        '`Skill(skill="sdlc:gate", args=b)`',
        "Follow `${CLAUDE_PLUGIN_ROOT}/skills/gate/SKILL.md`.",
        "Follow the steps in [the gate](../gate/SKILL.md).",
        "Read `${CLAUDE_PLUGIN_ROOT}/skills/gate/SKILL.md` and follow it.",
    ],
)
def test_a_call(text):
    assert called_by(text) == {"plugin/skills/gate/SKILL.md"}


@pytest.mark.parametrize(
    "text",
    [
        "Called by `/sdlc:gate`.",
        "This skill is invoked by `/sdlc:gate` via the Skill tool.",
        "`/sdlc:gate` calls this skill via the Skill tool.",
        "Runs after `/sdlc:gate`.",
        "Run this from `/sdlc:gate`.",
        "Use this skill when `/sdlc:gate` fails.",
        "When running under `/sdlc:gate`, be quiet.",
        "Do not run `/sdlc:gate` here.",
        "Do **not** invoke `/sdlc:gate`.",
        "Do not open a pull request or run `/sdlc:gate`.",
        "Never call or dispatch `/sdlc:gate`.",
        "Never use `Skill(sdlc:gate)`.",
        "Run the tests, not `/sdlc:gate`.",
        "Run the tests; `/sdlc:gate` handles the rest.",
        "Use the same format as `/sdlc:gate`.",
        "Use the output of `/sdlc:gate`.",
        "Use `/sdlc:gate`'s wording.",
        "See `/sdlc:gate`.",
        "Tell the user to run `/sdlc:gate`.",
        "Suggest running `/sdlc:gate`.",
        "Afterwards the operator runs `/sdlc:gate`.",
        "After the merge, run `/sdlc:gate` yourself, by hand.",
        "The orchestrator will invoke `/sdlc:gate` later.",
        "You can run `/sdlc:gate` later.",
        "Next step: run `/sdlc:gate`.",
        "`/sdlc:other` dispatches `/sdlc:gate`, which runs us.",
        "A run of `/sdlc:gate` takes a minute.",
        "The flow is `/sdlc:work` → `/sdlc:gate`.",
        "Print:\n\n```\nNow run /sdlc:gate\n```",
        "## Output\n\n```\nDONE\nThen run /sdlc:gate\n```",
        "## Next steps\n\n- Run `/sdlc:gate`.",
        "Callers:\n\n1. `/sdlc:gate`",
        "| Skill | When to use |\n|---|---|\n| `/sdlc:gate` | first |",
        "<!-- Run /sdlc:gate -->",
        "Run `/sdlc:work` again.",
        "Run `/sdlc:gate-keeper`, `bin/gate` or https://example.com/gate.",
        "See `${CLAUDE_PLUGIN_ROOT}/entities/spawn.md` for the reasons.",
        "Run the validator on `entities/spawn.md`.",
        "The format is as described in `../gate/SKILL.md`.",
    ],
)
def test_a_mention(text):
    assert called_by(text) == set()


@pytest.mark.parametrize(
    "text",
    [
        "Follow `${CLAUDE_PLUGIN_ROOT}/entities/spawn.md`.",
        "Dispatch a sub-agent to execute the procedure in $CLAUDE_PLUGIN_ROOT/entities/spawn.md.",
        "File the follow-ups per `entities/Spawn.md`.",
        "Read and follow [`spawn.md`](../../entities/spawn.md#steps).",
        "Follow this procedure:\n\n```\n${CLAUDE_PLUGIN_ROOT}/entities/spawn.md\n```",
    ],
)
def test_a_call_to_a_procedure(text):
    assert called_by(text) == {"plugin/entities/spawn.md"}


def test_each_built_copy_calls_within_itself():
    roots = ["plugin", ".claude-plugin/packs/sdlc", ".agents/packs/sdlc"]
    pages = {
        "skills/work/SKILL.md": f"{HEAD}Run `/sdlc:gate`. Follow `${{CLAUDE_PLUGIN_ROOT}}/entities/spawn.md`.",
        "skills/gate/SKILL.md": HEAD,
        "entities/spawn.md": "# Spawn",
    }
    files = {f"{root}/{path}": text for root in roots for path, text in pages.items()}
    for root in roots:
        expected = {f"{root}/skills/gate/SKILL.md", f"{root}/entities/spawn.md"}
        assert callees(files, f"{root}/skills/work/SKILL.md") == expected


def test_a_namespace_picks_the_plugin_beside_ours():
    files = {"a/skills/work/SKILL.md": f"{HEAD}Run `/b:gate`.", "a/skills/gate/SKILL.md": HEAD}
    assert callees({**files, "b/skills/gate/SKILL.md": HEAD}, "a/skills/work/SKILL.md") == {"b/skills/gate/SKILL.md"}


def test_which_files_are_skills():
    skills = ["SKILL.md", "a/b/c/SKILL.md", "skills/built/SKILL.md", "skills/low/skill.md", "skills/source/source.md"]
    others = ["docs/skill.md", "docs/a/a.md", "skills/built/built.md", "node_modules/x/SKILL.md", "skills/README.md"]
    assert skill_paths(others + skills) == skills
