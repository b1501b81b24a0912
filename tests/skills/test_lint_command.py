import pytest

from app.cli.lint_skills import run
from app.errors import BadInputError


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def test_a_finding_is_one_line_with_its_diff_beneath(tmp_path, capsys):
    write(tmp_path / "skills/a/SKILL.md", "---\nallowed-tools: Read Bash\n---\nRun `/x:b`.\n")
    write(tmp_path / "skills/b/SKILL.md", "---\nname: b\n---\n")
    assert run(tmp_path) == 1
    first, *diff = capsys.readouterr().out.splitlines()
    assert first.startswith(f"{tmp_path}/skills/a/SKILL.md:2: error: `allowed-tools` of `a` lacks `Skill`")
    assert "    +allowed-tools: Read Bash Skill" in diff
    assert all(line.startswith("    ") for line in diff)


def test_links_and_vendored_folders_are_left_alone(tmp_path, capsys):
    for folder in ("outside", "plugin/.git/a", "plugin/node_modules/a"):
        write(tmp_path / folder / "SKILL.md", "broken")
    write(tmp_path / "plugin/a/SKILL.md", "---\nname: a\n---\n")
    (tmp_path / "plugin/linked").symlink_to(tmp_path / "outside")
    (tmp_path / "plugin/SKILL.md").symlink_to(tmp_path / "outside/SKILL.md")
    assert run(tmp_path / "plugin") == 0
    assert capsys.readouterr() == ("", "1 skill, 0 findings.\n")


def test_a_folder_with_no_skill_is_refused(tmp_path):
    with pytest.raises(BadInputError, match="not a folder"):
        run(tmp_path / "absent")
    with pytest.raises(BadInputError, match="holds no SKILL"):
        run(tmp_path)
