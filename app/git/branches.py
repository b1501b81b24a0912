"""Task branches, and comparing their work with the target branch's. Each question takes all branches at once."""

import os
import re
import tempfile
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from app.formats.workflow import Workflow
from app.git.log import seconds_since_epoch
from app.git.objects import FRUGAL
from app.git.repository import Repository
from app.model.history import Commit

_BRANCH_NAMESPACES = ("refs/heads/", "refs/remotes/")
_OUR_BRANCHES = "taskmend/"


class TrialMerge(NamedTuple):
    changes_nothing: bool
    conflicts: list[str]


class BranchCommit(NamedTuple):
    commit: Commit
    paths: list[str]
    """Those that it changed in the folders that were asked about."""


def is_work_branch(ref: str) -> bool:
    """Our own branches hold edits to task files, never a task's work. A remote's HEAD only names a branch."""
    name = branch_name(ref) if ref.startswith(_BRANCH_NAMESPACES) else ""
    return name not in ("", "HEAD") and not name.startswith(_OUR_BRANCHES)


def tasks_of_ref(workflow: Workflow, ref: str) -> set[str]:
    return workflow.tasks_of_branch(branch_name(ref)) if is_work_branch(ref) else set()


def branches_by_task(workflow: Workflow, refs: Mapping[str, str]) -> dict[str, dict[str, str]]:
    """For each name of a task, the tips of its branches by ref."""
    found: dict[str, dict[str, str]] = {}
    for ref, tip in refs.items():
        for name in tasks_of_ref(workflow, ref):
            found.setdefault(name, {})[ref] = tip
    return found


def branch_name(ref: str, *, with_remote: bool = False) -> str:
    name = ref.split("/", 2)[2]
    return name if with_remote or ref.startswith("refs/heads/") else name.partition("/")[2]


def commits_beyond(
    repository: Repository, tips: Collection[str], bases: Collection[str], *folders: str
) -> list[BranchCommit]:
    """The commits of these tips that the bases lack. It reads no file, so hundreds of branches are no burden."""
    if not tips:
        return []

    def log(*options: str) -> list[str]:
        plain = ("-z", "--no-show-signature", "--no-notes", "--encoding=UTF-8", "--ignore-missing", "--stdin")
        revisions = "\n".join((*tips, *(f"^{base}" for base in bases))).encode()
        return repository.git.run("--literal-pathspecs", "log", *plain, *options, stdin=revisions).split("\0")

    fields = log("--format=%H %P%x00%ct%x00%B")
    commits = {}
    for ids, date, message in zip(fields[::3], fields[1::3], fields[2::3], strict=False):
        commit, *parents = ids.split()
        commits[commit] = BranchCommit(Commit(commit, tuple(parents), seconds_since_epoch(date), "", message), [])
    paths: list[str] = []
    for field in log("--format=%H", "--name-only", "--no-renames", "--no-relative", "--full-history", "--", *folders):
        if field in commits:
            paths = commits[field].paths
        elif field:
            paths.append(field.lstrip("\n"))
    return list(commits.values())


def commits_made_on_branches(repository: Repository) -> set[tuple[str, str]]:
    """Each local branch's ref, with each commit that its reflog shows being made on it."""
    options = ("--walk-reflogs", "--no-show-signature", "--format=%gD %H %gs", "--stdin")
    reflog = repository.git.attempt("log", *options, stdin=os.fsencode("\n".join(repository.refs("refs/heads"))))
    entries = re.findall(r"^(\S+)@\{.*?\} (\w+) commit", "" if reflog.code else reflog.text(), re.MULTILINE)
    return set(entries)


def patch_ids(repository: Repository, ranges: Collection[tuple[str, str]]) -> dict[tuple[str, str], str]:
    """For each (commit, base), an id of the lines that differ, wherever in their files they are."""
    found: dict[tuple[str, str], str] = {}
    waiting = sorted(set(ranges))
    while waiting:  # Git labels a patch by its commit alone, so one call takes a commit once.
        bases = dict(waiting)
        request = "".join(f"{commit} {base}\n" for commit, base in bases.items()).encode()
        patches = repository.git.attempt(
            "diff-tree", "--stdin", "-r", "-p", "-U0", "--full-index", stdin=request
        ).output
        for line in repository.git.run("patch-id", "--stable", stdin=patches).splitlines():
            patch, commit = line.split()
            if commit in bases:
                found[commit, bases[commit]] = patch
        waiting = [each for each in waiting if bases[each[0]] != each[1]]
    return found


def trial_merges(repository: Repository, target: str, tips: Sequence[str]) -> dict[str, TrialMerge]:
    """Empty before git 2.39, which cannot do this. The objects that it makes go to a scratch folder."""
    if not tips:
        return {}
    with tempfile.TemporaryDirectory(prefix="taskmend-merge-") as scratch:
        env = {
            "GIT_OBJECT_DIRECTORY": scratch,
            "GIT_ALTERNATE_OBJECT_DIRECTORIES": str(repository.common_dir / "objects"),
        }
        request = "".join(f"{target} {tip}\n" for tip in tips).encode()
        options = ("--stdin", "--name-only", "--no-messages", "--allow-unrelated-histories")
        finished = repository.git.attempt(*FRUGAL, "merge-tree", *options, stdin=request, env=env)
    target_tree = repository.git.run("rev-parse", f"{target}^{{tree}}")
    records = (record.split("\0") for record in finished.output.decode(errors="replace").split("\0\0") if record)
    return {tip: TrialMerge(tree == target_tree, paths) for tip, (_, tree, *paths) in zip(tips, records, strict=False)}


def missing_from_remotes(repository: Repository, tip: str) -> list[str]:
    """What a push of this commit would publish, a line a commit."""
    return repository.git.run(
        "log", "--no-show-signature", "--encoding=UTF-8", "--format=%h %s", tip, "--not", "--remotes", "--"
    ).splitlines()
