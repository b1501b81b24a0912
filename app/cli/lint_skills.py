"""`taskmend lint-skills`."""

import os
from collections.abc import Iterator
from pathlib import Path

from app.agents.skills.library import skill_paths
from app.agents.skills.lint import lint_skills
from app.cli.terminal import counted, plain, warn
from app.errors import BadInputError
from app.markdown.document import MAX_BYTES

_SKIPPED = {".git", "node_modules"}


def run(directory: Path) -> int:
    if not directory.is_dir():
        raise BadInputError(f"{_shown(directory)} is not a folder.")
    files = {_shown(file.relative_to(directory)): file for file in _files(directory)}
    if not (skills := skill_paths(files)):
        raise BadInputError(f"{_shown(directory)} holds no SKILL.md at any depth. Symbolic links are not followed.")
    findings = lint_skills(files, lambda path: _read(files[path]))
    for finding in findings:
        print(plain(f"{_shown(files[finding.path])}:{finding.line}: {finding.severity}: {finding.message}"))
        for line in finding.diff.removesuffix("\n").split("\n") if finding.diff else ():
            print("    " + plain(line.removesuffix("\r").expandtabs()))
    warn(f"{counted(len(skills), 'skill')}, {counted(len(findings), 'finding')}.")
    return int(bool(findings))


def _files(directory: Path) -> Iterator[Path]:
    def report(error: OSError) -> None:
        warn(f"{_shown(Path(error.filename))} was passed over: {error.strerror}.")

    for folder, folders, names in os.walk(directory, onerror=report):
        folders[:] = [name for name in folders if name not in _SKIPPED]
        yield from (file for name in names if not (file := Path(folder, name)).is_symlink() and file.is_file())


def _shown(path: Path) -> str:
    """A path as it can be printed, even if it is not UTF-8."""
    return os.fsencode(path.as_posix()).decode(errors="backslashreplace")


def _read(file: Path) -> bytes:
    with file.open("rb") as stream:
        return stream.read(MAX_BYTES + 1)
