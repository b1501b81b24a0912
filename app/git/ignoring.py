"""Whether git ignores a path, by rules that need not be checked out."""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path

from app.cache import Shelf
from app.git.command import GitError
from app.git.repository import Repository
from app.model.locations import parents

# One person's own excludes say nothing about a fresh checkout.
_SETTINGS = ("-c", f"core.excludesFile={os.devnull}", "-c", "core.ignoreCase=false")
_CHECK = ("check-ignore", "--no-index", "--verbose", "--non-matching", "-z", "--stdin")
_NO_PATHSPEC_MAGIC = {f"GIT_{mode}_PATHSPECS": "0" for mode in ("LITERAL", "GLOB", "NOGLOB", "ICASE")}


def is_ignored(repository: Repository, path: str, read: Callable[[str], bytes | None], excludes: str) -> bool:
    """Whether git ignores the path, by the rules that `read` gives. They are laid out in a scratch folder for git.

    `excludes` are the local ones as the caller read them. If there is no rule at all, the disk is not read again.
    """
    bare = path.rstrip("/")
    if not {"", ".", ".."}.isdisjoint(bare.split("/")):
        return False
    names = (".gitignore", *(f"{directory}/.gitignore" for directory in parents(bare)))
    rules = {name: text for name in names if (text := read(name))}
    if not rules and all(line.startswith("#") for line in excludes.splitlines()):
        return False
    answers = Shelf[bool](repository.cache, "ignored", rules, repository.local_excludes())
    return answers.get_or_make(path, lambda: _ask_git(repository, path, rules))


def _ask_git(repository: Repository, path: str, rules: dict[str, bytes]) -> bool:
    bare = path.rstrip("/")
    with tempfile.TemporaryDirectory(prefix="taskmend-") as scratch:
        for name, text in rules.items():
            Path(scratch, name).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, name).write_bytes(text)
        as_file, as_directory = _deciding_rules(repository, Path(scratch), bare, bare + "/")
    # `dist` without a slash may yet be the directory that a rule such as `dist/` means.
    may_be_directory = path != bare or as_directory.endswith("/")
    return _excludes(as_file) or (may_be_directory and _excludes(as_directory))


def _deciding_rules(repository: Repository, work_tree: Path, *paths: str) -> list[str]:
    """For each path, the last rule that matches it, or "" if none does."""
    place = (f"--git-dir={repository.common_dir}", f"--work-tree={work_tree}")
    asked = b"".join(os.fsencode(f"./{path}\0") for path in paths)
    done = repository.git.at(work_tree).attempt(*_SETTINGS, *place, *_CHECK, stdin=asked, env=_NO_PATHSPEC_MAGIC)
    if done.code not in (0, 1):
        raise GitError(f"git could not apply the ignore rules: {done.errors}")
    # Each answer is a file, a line number, a rule and the path.
    return os.fsdecode(done.output).split("\0")[2::4]


def _excludes(rule: str) -> bool:
    return bool(rule) and not rule.startswith("!")
