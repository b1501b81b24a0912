import io
import json
import subprocess
import sys
from pathlib import Path

import pytest

from app.cli.verdict import run
from app.errors import BadInputError
from app.work.verdicts.output import MAX_STREAM_BYTES


@pytest.mark.parametrize("file", [None, Path("-")])
def test_standard_input_as_json(file, monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"caf\xe9\r\nTASK-WORK-DONE pr=#7\r\n")))
    assert run("task-work", file, "json") == 0
    printed = json.loads(capsys.readouterr().out)
    assert (printed["outcome"], printed["problems"], printed["pull_request"]) == ("success", [], 7)


def test_text_names_the_collision_once_and_escapes_control_characters(tmp_path, capsys):
    (tmp_path / "run.log").write_bytes(b"\xef\xbb\xbfREADY: T-AB12\x08\n")
    assert run("task-work", tmp_path / "run.log", "text") == 1
    printed = capsys.readouterr().out
    assert printed.startswith("invalid\n")
    assert (printed.count("task-ensure-ready"), printed.count("\x08")) == (1, 0)


def test_a_missing_file_and_a_large_one_are_refused(tmp_path):
    with pytest.raises(BadInputError, match="cannot be read"):
        run("task-work", tmp_path / "run.log", "text")
    with (tmp_path / "run.log").open("wb") as file:
        file.truncate(MAX_STREAM_BYTES + 1)
    with pytest.raises(BadInputError, match="200 MB"):
        run("task-work", tmp_path / "run.log", "text")


def test_the_commands_load_no_web_or_database_code():
    script = "import sys, app.cli.verdict, app.cli.lint_skills; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert not {"app.db", "app.web", "fastapi", "sqlalchemy"} & set(loaded)
