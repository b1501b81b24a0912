"""Task branches, and comparing their work with the target branch's. Each question takes all branches at once."""

import os
import re
import tempfile
import time
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from app.formats.workflow import Workflow
from app.git.command import LOG
from app.git.log import seconds_since_epoch
from app.git.objects import FRUGAL
from app.git.repository import Repository
from app.model.history import Commit

_BRANCH_NAMESPACES = ("refs/heads/", "refs/remotes/")
_OUR_BRANCHES = "taskmend/"
_DAY = 24 * 60 * 60


class TrialMerge(NamedTuple):
    changes_nothing: bool
    conflicts: list[str]


class BranchCommit(NamedTuple):
    commit: Commit
    paths: list[str]
    """Those that it changed in the folders that were asked about."""


def is_work_branch(ref: str) -> bool:
    """Whether a task's work can be on this ref. Our own branches only edit tasks, and a remote's HEAD is no branch."""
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
        command = ("--literal-pathspecs", *LOG, "-z", "--ignore-missing", "--stdin", *options)
        revisions = "\n".join((*tips, *(f"^{base}" for base in bases))).encode()
        return repository.git.run(*command, stdin=revisions).split("\0")

    fields = log("--format=%H %P%x00%ct%x00%B")
    commits = {}
    for ids, date, message in zip(fields[::3], fields[1::3], fields[2::3], strict=False):
        commit, *parents = ids.split()
        commits[commit] = BranchCommit(Commit(commit, tuple(parents), seconds_since_epoch(date), "", message), [])
    paths: list[str] = []
    for field in log("--format=%H", "--name-only", "--no-renames", "--full-history", "--", *folders):
        if field in commits:
            paths = commits[field].paths
        elif field:
            paths.append(field.lstrip("\n"))
    return list(commits.values())


def commits_made_on_branches(repository: Repository) -> set[tuple[str, str]]:
    """Each local branch's ref, with each commit that its reflog shows being made on it."""
    command = (*LOG, "--walk-reflogs", "--format=%gD %H %gs", "--stdin")
    reflog = repository.git.attempt(*command, stdin=os.fsencode("\n".join(repository.refs("refs/heads"))))
    return set(re.findall(r"^(\S+)@\{.*?\} (\w+) commit", "" if reflog.code else reflog.text(), re.MULTILINE))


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
    """What merging each tip would do, with nothing written to the repository. Empty before git 2.39."""
    if not tips:
        return {}
    # A server that stops clears the folder while git may still be writing to it.
    with tempfile.TemporaryDirectory(prefix="taskmend-merge-", ignore_cleanup_errors=True) as scratch:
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
    return repository.git.run(*LOG, "--format=%h %s", tip, "--not", "--remotes", "--").splitlines()


def paths_on_recent_branches(repository: Repository, base: str, folders: Sequence[str], days: float) -> set[str]:
    """The paths in these folders that `base` lacks, on any branch whose last commit is at most so many days old."""
    refs = repository.git.run(
        "for-each-ref", "--format=%(objectname) %(committerdate:unix)", "refs/heads", "refs/remotes"
    )
    tips = (line.partition(" ") for line in refs.splitlines())
    recent = {tip for tip, _, when in tips if when and int(when) >= time.time() - days * _DAY}
    options = ("--stdin", "-r", "-z", "--no-commit-id", "--name-only", "--no-renames", "--diff-filter=A")
    pairs = "".join(f"{tip} {base}\n" for tip in recent).encode()
    listing = repository.git.run("--literal-pathspecs", "diff-tree", *options, "--", *folders, stdin=pairs)
    return set(filter(None, listing.split("\0")))


def paths_in_worktrees(repository: Repository, folders: Sequence[str]) -> set[str]:
    """The paths directly in these folders on disk, committed or not."""
    roots = [worktree.path for worktree in repository.worktrees()]
    return {f"{folder}/{file.name}" for root in roots for folder in folders for file in (root / folder).glob("*.md")}
