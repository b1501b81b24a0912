import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.agents.skills.lint import lint_skills

ORCHESTRATE, WORK, SPAWN = (f"plugin/skills/{name}/SKILL.md" for name in ("orchestrate", "task-work", "spawn-task-pr"))
PROCEDURE = "plugin/entities/task/spawn-from-post-mortem.md"
INVARIANTS = "plugin/skills/task-work/invariants.yaml"
GRANTS = "allowed-tools: [Bash, Read, Agent, Skill]"

SOUND = {
    ORCHESTRATE: f"""---
name: orchestrate
{GRANTS}
---
Dispatch a sub-agent that runs `/sdlc:task-work <basename>`.

## Parse the verdict

- `DONE pr=#<N>`: log it.
""",
    WORK: """---
name: task-work
description: |
  Implement one task.
allowed-tools: Bash Read Skill
---
# Work on a task

Follow `${CLAUDE_PLUGIN_ROOT}/entities/task/spawn-from-post-mortem.md`, then run `entities
validate`.

## Output contract

- `DONE pr=#<N>`, once `HEAD` is pushed
- `ERROR reason="…"`

A `SPAWN-TASK-PR-DONE pr=<url>` line on the way is no verdict.
""",
    PROCEDURE: "Invoke `/sdlc:spawn-task-pr` for each item.\n\n## Report\n\n    SPAWNED-LOCAL: <N>\n",
    SPAWN: """---
name: spawn-task-pr
allowed-tools: Bash(git *), Read
---
Called by `/sdlc:task-work`.

## Step 9: Report

### On success

```text
SPAWN-TASK-PR-DONE pr=<url> target=<owner/name>
ERROR reason="…"
```

Name `HEAD`. Never print a bare `DONE pr=`.
""",
}


def edited(path, old, new, files=SOUND):
    assert old in files[path]
    return {**files, path: files[path].replace(old, new)}


def lint(files):
    return lint_skills(files, lambda path: raw if isinstance(raw := files[path], bytes) else raw.encode())


def brief(files):
    return [(finding.path, finding.line, finding.rule) for finding in lint(files)]


def as_windows_saves(files):
    return {path: "\ufeff" + text.replace("\n", "\r\n") for path, text in files.items()}


@pytest.mark.parametrize("save", [dict, as_windows_saves])
def test_a_sound_plugin_has_no_findings(save):
    assert lint(save(SOUND)) == []


@pytest.mark.parametrize("save", [dict, as_windows_saves])
def test_an_inner_done_collides_through_a_procedure(save):
    [finding] = lint(save(edited(SPAWN, "SPAWN-TASK-PR-DONE", "DONE")))
    assert (finding.path, finding.line, finding.rule, finding.severity) == (SPAWN, 12, "marker-collision", "error")
    chain = "`task-work` → `spawn-from-post-mortem.md` → `spawn-task-pr`"
    assert all(words in finding.message for words in ("`DONE pr=`", chain, "`SPAWN-TASK-PR-DONE pr=`"))
    assert "orchestrate" not in finding.message


def test_a_procedures_own_marker_collides():
    assert brief(edited(PROCEDURE, "SPAWNED-LOCAL: <N>", "DONE pr=<url>")) == [(PROCEDURE, 5, "marker-collision")]


@pytest.mark.parametrize(
    ("path", "old", "new"),
    [
        (SPAWN, "DONE pr=<url>", "DONE url=<url>"),
        (SPAWN, "Step 9: Report", "Step 9: Push"),
        (PROCEDURE, "Invoke", "Do not invoke"),
    ],
)
def test_a_collision_needs_the_same_key_a_verdict_heading_and_a_call(path, old, new):
    assert lint(edited(path, old, new, edited(SPAWN, "SPAWN-TASK-PR-DONE", "DONE"))) == []


@pytest.mark.parametrize(
    ("text", "collides"),
    [
        ("Print one line, and do not print anything after it:\n\n    DONE pr=<url>", True),
        ("End on a line that the caller can parse:\n\n- `DONE pr=<url>`", True),
        ("If the branch is not new, print `DONE pr=<url>`.", True),
        ("Read the URL and print `DONE: pr=<url>`.", True),
        ("| Case | Line |\n|---|---|\n| opened | `DONE pr=<url>` |", True),
        ("It is distinct from task-work's `DONE pr=#<N>`.", False),
        ("Do not emit `READY:` or `DONE pr=`.", False),
        ("If it returns `DONE pr=<url>`, go on.", False),
        ("The sub-agent prints one of:\n\n- `DONE pr=<url>`", False),
        ("<!-- `DONE pr=<url>` -->", False),
    ],
)
def test_a_marker_that_is_only_quoted_is_not_the_skills_own(text, collides):
    assert bool(lint({**SOUND, SPAWN: f"{SOUND[SPAWN]}\n{text}\n"})) == collides


def test_skills_that_call_each_other_are_each_reported_once():
    files = edited(SPAWN, "Called by", "Run", edited(SPAWN, "SPAWN-TASK-PR-DONE", "DONE"))
    assert [path for path, _, rule in brief(files) if rule == "marker-collision"] == [SPAWN, WORK]


@pytest.mark.parametrize("save", [dict, as_windows_saves])
@pytest.mark.parametrize(
    ("tools", "added"),
    [
        (" [Bash, Read, Agent]  # keep", "allowed-tools: [Bash, Read, Agent, Skill]  # keep"),
        (' ["Bash", "Read", "Task"]', 'allowed-tools: ["Bash", "Read", "Task", "Skill"]'),
        ("\n  - Bash\n  - Read\n  - Agent # café", "  - Skill"),
        ("\n- 'Bash'\n- 'Read'\n- 'Agent'", "- 'Skill'"),
        (" Bash(git *) Read Agent", "allowed-tools: Bash(git *) Read Agent Skill"),
        (" Read, Bash(git:*), Task", "allowed-tools: Read, Bash(git:*), Task, Skill"),
        (' "bash read agent"', 'allowed-tools: "bash read agent Skill"'),
        (" >-\n  Bash, Read,\n  Agent", "  Agent, Skill"),
        (" |\n  Bash\n  Read\n  Agent", "  Skill"),
    ],
)
def test_a_dispatcher_without_skill_gets_a_one_line_diff_that_mends_it(tools, added, save, tmp_path):
    files = save(edited(ORCHESTRATE, GRANTS, f"allowed-tools:{tools}"))
    [finding] = lint(files)
    assert (finding.path, finding.line, finding.rule, finding.severity) == (ORCHESTRATE, 3, "missing-grant", "error")
    assert "lacks `Skill`" in finding.message
    assert "`orchestrate` → `task-work` → `spawn-from-post-mortem.md` → `spawn-task-pr`" in finding.message
    assert [line[1:] for line in finding.diff.splitlines()[3:] if line.startswith("+")] == [added]

    (tmp_path / ORCHESTRATE).parent.mkdir(parents=True)
    (tmp_path / ORCHESTRATE).write_bytes(files[ORCHESTRATE].encode())
    subprocess.run(["git", "apply"], cwd=tmp_path, input=finding.diff.encode(), check=True, capture_output=True)
    assert lint({**files, ORCHESTRATE: (tmp_path / ORCHESTRATE).read_bytes()}) == []


@pytest.mark.parametrize(
    ("tools", "lacked"),
    [
        ("Bash Agent Skill", "Read"),
        ("Bash(gh *) Read Agent Skill", "Bash(git *)"),
        ("[Bash(git push, git pull), Read, Agent, Skill]", "Bash(git *)"),
        ("Bash Read Skill", "Agent"),
    ],
)
def test_any_other_missing_tool_is_a_warning(tools, lacked):
    [finding] = lint(edited(ORCHESTRATE, GRANTS, f"allowed-tools: {tools}"))
    assert (finding.severity, f"lacks `{lacked}`" in finding.message, lacked in finding.diff) == ("warning", True, True)


@pytest.mark.parametrize("grants", ["model: any", "allowed-tools:", "allowed-tools: '*'"])
def test_a_dispatcher_that_limits_nothing_lacks_nothing(grants):
    assert lint(edited(ORCHESTRATE, GRANTS, grants)) == []


def test_the_skill_tool_brings_the_callees_grants_but_a_sub_agent_does_not():
    assert brief(edited(SPAWN, "Read", "Read, Write")) == [(ORCHESTRATE, 3, "missing-grant")]


def test_a_call_in_a_procedure_needs_the_skills_own_grant():
    assert brief(edited(WORK, "Read Skill", "Read")) == [(WORK, 5, "missing-grant")]


def test_portable_copies_have_other_names_and_no_skill_tool():
    files = edited(WORK, "Bash Read Skill", "shell read_file")
    assert lint(edited(ORCHESTRATE, GRANTS, "allowed-tools: shell read_file spawn_agent", files)) == []


@pytest.mark.parametrize("save", [dict, as_windows_saves])
@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ("", []),
        ("---\n# none yet\nskill: task-work\nrequired_phrases:\n", []),
        ("required_h2_sections: [Output contract, Notes]", [(1, "required-section")]),
        ("required_h2_sections: [Work on a task]", [(7, "required-section")]),
        ("required_phrases: [entities validate, absent]", [(1, "required-phrase")]),
        ("required_phrases:\n- {phrase: DONE pr=, section: output contract}", []),
        ("required_phrases:\n- {phrase: Follow, section: Output contract}", [(12, "required-phrase")]),
        ("required_phrases:\n- {phrase: Follow, section: Notes}", [(1, "required-phrase")]),
        ("forbidden_phrases: [{phrase: DONE pr=}, done pr=]", [(14, "forbidden-phrase"), (17, "forbidden-phrase")]),
        ('forbidden_phrases: [entities validate, "entities\\nvalidate"]', [(9, "forbidden-phrase")]),
        ("required_tool_refs: [entities validate, gh pr create]", [(1, "required-tool-ref")]),
    ],
)
def test_invariants(rules, expected, save):
    assert brief(save({**SOUND, INVARIANTS: rules})) == [(WORK, line, rule) for line, rule in expected]


def test_an_invariants_note_is_shown():
    [finding] = lint({**SOUND, INVARIANTS: "required_phrases: [{phrase: absent, note: callers parse it}]"})
    assert finding.message == "The required phrase `absent` is missing. Note: callers parse it"


@pytest.mark.parametrize(
    ("path", "raw", "line", "cause"),
    [
        (INVARIANTS, b"# rules\nrequired_phrases: [a", 2, "The file is not valid YAML"),
        (INVARIANTS, b"a: &a [x]\nrequired_phrases: *a", 2, "aliases"),
        (INVARIANTS, b"a: " + b"[" * 30 + b"]" * 30, 1, "nested"),
        (INVARIANTS, b"\nrequired_phrases: [caf\xe9]", 2, "UTF-8"),
        (INVARIANTS, b"- a", 1, "mapping"),
        (INVARIANTS, b"required_phrases:\n- Follow\n- READY: x", 3, "quotes"),
        (INVARIANTS, b"forbiden_phrases: [a]", 1, "`forbidden_phrases`"),
        ("other/SKILL.md", b"---\nname: a\ntags: [a\n---\n", 3, "not valid YAML"),
        ("other/SKILL.md", b"---\nname: a\ndescription: Use: now\n---\n", 3, "not valid YAML"),
        ("other/SKILL.md", "---\nname: a\n---\n".encode("utf-16"), 1, "UTF-8"),
        ("other/SKILL.md", b"# A", 1, "no front matter"),
        ("other/SKILL.md", b"", 1, "empty"),
        ("other/SKILL.md", b"a" * 1_000_001, 1, "1 MB"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_an_unreadable_file_is_a_finding_and_stops_nothing(path, raw, line, cause):
    findings = {finding.rule: finding for finding in lint({**edited(SPAWN, "SPAWN-TASK-PR-DONE", "DONE"), path: raw})}
    assert set(findings) == {"unreadable", "marker-collision"}
    assert (findings["unreadable"].path, findings["unreadable"].line) == (path, line)
    assert cause in findings["unreadable"].message


def test_only_skills_and_what_they_call_are_read_and_one_that_will_not_open_is_a_finding():
    asked = []

    def read(path):
        asked.append(path)
        if path not in SOUND:
            raise PermissionError(13, "Permission denied")
        return SOUND[path].encode()

    findings = lint_skills([*SOUND, INVARIANTS, "a/SKILL.md", *(f"docs/{n}.md" for n in range(20_000))], read)
    assert sorted(asked) == sorted([*SOUND, INVARIANTS, "a/SKILL.md"])
    assert [finding.message for finding in findings] == ["The file cannot be opened: Permission denied."] * 2


@pytest.mark.parametrize("unit", ["a/", "A-", "_", "Skill( ", "/[[", " /sdlc:task-work"])
def test_a_very_long_line_hides_nothing(unit):
    files = edited(SPAWN, "SPAWN-TASK-PR-DONE", "DONE")
    assert brief({**files, SPAWN: files[SPAWN] + unit * (500_000 // len(unit))}) == [(SPAWN, 12, "marker-collision")]


PIECES = st.sampled_from(
    ["\n", "\n\n", "## Output", "`", "```", "- ", "| ", ":", "Run ", "/sdlc:task-work", "DONE pr=", "é", "<!--", "---"]
)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.sampled_from(list(SOUND)), st.integers(0, 400), st.lists(PIECES, max_size=12).map("".join))
def test_findings_in_a_damaged_plugin_are_on_lines_that_exist(path, at, text):
    files = {**SOUND, path: SOUND[path][:at] + text + SOUND[path][at:]}
    assert all(1 <= finding.line <= files[finding.path].count("\n") + 1 for finding in lint(files))
