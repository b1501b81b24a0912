"""The docs say what the product does."""

import re
import subprocess
from dataclasses import fields

import pytest
import yaml

from app import __version__
from app.cli.demo import night
from app.cli.main import cli
from app.config import Config
from app.settings import AutoDefine, Settings
from tests.support.generated_docs import checks_pages
from tests.support.machine import ROOT, TASKMEND, program, taskmend
from tests.support.repos import PATH, fixable
from tests.support.settings import settings_in

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def blocks(name, language):
    found = re.findall(rf"^```{language}\n(.*?)^```", page(name), re.MULTILINE | re.DOTALL)
    assert found
    return found


def test_the_checks_pages_are_current():
    for file, text in checks_pages().items():
        assert file.read_text(encoding="utf-8") == text, "run `make docs`"


def anchors(file):
    headings = re.findall(r"^#+ (.+)", file.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("file", PAGES, ids=lambda file: file.name)
def test_links_lead_somewhere_and_the_readme_lists_the_page(file):
    prose = re.sub(r"```.*?```|`[^`]*`", "", file.read_text(encoding="utf-8"), flags=re.DOTALL)
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = file.parent / name if name else file
        assert target.exists(), name
        assert not anchor or anchor in anchors(target), f"{name}#{anchor}"
    assert file == PAGES[0] or f"(docs/{file.name})" in PAGES[0].read_text(encoding="utf-8")


def commands_in(group, prefix=""):
    for name, command in group.commands.items():
        yield from commands_in(command, f"{name} ") if hasattr(command, "commands") else [(prefix + name, command)]


def test_each_command_is_described_with_exactly_its_options():
    usages = re.findall(r"`([^`]+)`", " ".join(re.findall(r"^\| (`.*?) \| ", page("cli.md"), re.MULTILINE)))
    for name, command in commands_in(cli):
        its_own = [usage for usage in usages if f"{usage} ".startswith(f"{name} ")]
        described = set(re.findall(r"--[a-z-]+", " ".join(its_own)))
        options = {option for each in command.params for option in each.opts if option.startswith("--")}
        assert its_own, name
        assert described - {"--repo"} == options - {"--repo"}, name


def test_every_setting_is_described():
    found = {"mistakes", "stops", "tool", "other_formats", "project_folder"}
    settings = {each.name for each in (*fields(Settings), *fields(AutoDefine))} - found
    for word in (*settings, *(f"TASKMEND_{name.upper()}" for name in Config.model_fields)):
        assert re.search(rf"`\[*{word}\b|^\[*{word}( =|\])", page("settings.md"), re.MULTILINE), word


def test_the_examples_pin_this_version():
    manual = "".join(file.read_text(encoding="utf-8") for file in PAGES)
    assert set(re.findall(r"(?:rev: v|taskmend>?@v|taskmend-)(\d+\.\d+\.\d+)", manual)) == {__version__}


def test_the_settings_examples_are_valid():
    for name in ("settings.md", "ci.md", "verdicts.md"):
        for example in blocks(name, "toml"):
            assert settings_in({"taskmend.toml": example.encode()}).mistakes == ()


def test_the_api_examples_run_against_the_demo(server_for, tmp_path):
    program("curl")
    program("jq")
    server = server_for("demo")
    script = "".join(blocks("api.md", "sh")).replace("http://127.0.0.1:8765", server.url)
    subprocess.run(["bash", "-euo", "pipefail", "-c", f"export no_proxy=127.0.0.1\n{script}"], check=True, cwd=tmp_path)
    assert [(each["action"], each["task"]) for each in server.get("activity")["items"]] == [
        ("proposed", "T-FEE5"),
        ("approved", "T-CSV1"),
        ("proposed", "T-FST7"),
    ]
    runs = server.get("runs")["items"]
    assert (runs[0]["task"], len(runs)) == ("T-CUR1", len(night.SDLC) + 1)


def test_the_orchestrator_example_and_the_hook(repo):
    repo.commit({PATH: fixable(), "taskmend.toml": "[auto_define]\nenable = true\nconfirm_first = 0\n"})
    hook, *_ = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
    assert taskmend(*hook["entry"].split()[1:], cwd=repo.root).returncode == 1
    stubs = f"PATH={TASKMEND.rpartition('/')[0]}:$PATH; task=T-TEST\n"
    stubs += 'dispatch() { echo "ran $1"; }; leave_for_a_person() { exit 3; }\n'
    done = subprocess.run(
        ["bash", "-c", stubs + blocks("ci.md", "sh")[1]], cwd=repo.root, capture_output=True, text=True
    )
    assert done.stdout.endswith("TASK-DEFINE-AUTO-FIXED: T-TEST-round-totals\nran T-TEST\n")
    assert taskmend(*hook["entry"].split()[1:], cwd=repo.root).returncode == 0
