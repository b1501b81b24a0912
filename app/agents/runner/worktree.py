"""A run's worktree and branch: making them, saving the agent's work, and clearing up."""

import io
import os
import re
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from pydantic import BaseModel

from app.git.command import LOG, NO_HOOKS, Finished, name_on_disk
from app.git.repository import SUBMODULE, SYMLINK, Repository, TreeEntry

_WORKTREES = "worktrees"
"""A lock. Git fails to add a worktree while another is half made or half removed."""
_NOBODY = {"NAME": "taskmend", "EMAIL": "taskmend@localhost"}
_EDITED_SUBMODULE = re.compile(r"(?:^|\0)1 .. S.M. (?:\w+ ){5}([^\0]+)")
_HUNK = re.compile(r"^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@", re.MULTILINE)

Changes = Mapping[str, TreeEntry | None]


class Place(BaseModel):
    """Where a run works, and how far it has come. It is stored, so that a restart can finish it."""

    folder: Path
    branch: str | None
    """None for a worktree that is to be thrown away."""
    base: str
    target_ref: str
    git_dir: Path | None = None
    prepared: str | None = None
    """The tree that the agent was given, which has what `--setup` wrote."""
    tip: str | None = None
    """The commit with all of the agent's work, once that is saved."""
    unsaved: list[str] = []
    """The paths with work that no commit can hold, such as a repository within this one."""
    flaw: str = ""
    """What the agent did that keeps the branch from having what a check would see, as the end of a sentence."""


class RunWorktree:
    """No hook runs in it: one that refused a commit would lose the work, and one that waited would stall the night."""

    def __init__(self, repository: Repository, place: Place) -> None:
        self._repository = repository
        self.place = place
        if place.git_dir:  # The repository may have moved since a runner was killed.
            place.git_dir = repository.common_dir / "worktrees" / place.git_dir.name

    def create(self) -> None:
        place, git = self.place, self._repository.git
        start = ("--no-track", "-b", place.branch) if place.branch else ("--detach",)
        place.folder.parent.mkdir(parents=True, exist_ok=True)
        with self._repository.lock(_WORKTREES):
            git.run(*NO_HOOKS, "worktree", "add", "--quiet", "--no-checkout", *start, str(place.folder), place.base)
        place.git_dir = git.at(place.folder).path("rev-parse", "--absolute-git-dir")
        self._run("read-tree", "--reset", "-u", "--no-recurse-submodules", place.base)

    def tree_on_disk(self) -> tuple[str, list[str]]:
        """The tree of every file that git does not ignore, and the paths that it cannot hold, as in a submodule."""
        with self._scratch_index() as env:
            if (index := Path(self.place.git_dir or "", "index")).is_file():
                shutil.copy2(index, env["GIT_INDEX_FILE"])
            self._git("-c", "core.safecrlf=false", "add", "--all", "--ignore-errors", env=env)
            left = self._run("diff-files", "--name-only", "-z", "--ignore-submodules=none", env=env)
            left += self._run("ls-files", "--others", "--exclude-standard", "-z", env=env)
            return self._run("write-tree", env=env), list(filter(None, left.split("\0")))

    def edited_file(self, path: str) -> bytes | None:
        """A file with the agent's edit, and none of `--setup`. None if it made none, or left no plain file there."""
        prepared = self.place.prepared or self.place.base
        entry = self._changes(prepared, self.tree_on_disk()[0]).get(path)
        if entry and path in (by_setup := self._changes(self.place.base, prepared)):
            entry = self._without_setup({path: by_setup[path]}, {path: entry}).get(path)
        return self._repository.read(entry.blob) if entry and entry.mode not in (SYMLINK, SUBMODULE) else None

    def edited_submodules(self) -> set[str]:
        """Those in which a tracked file has an uncommitted change."""
        if not (self.place.folder / ".gitmodules").exists():
            return set()
        status = self._run("status", "--porcelain=v2", "-z", "--untracked-files=no", "--ignore-submodules=untracked")
        return set(_EDITED_SUBMODULE.findall(status))

    def save(self, message: str) -> None:
        """Commit what the agent left, and nothing that `--setup` wrote. Every process of the run must have ended."""
        place, repository = self.place, self._repository
        if place.tip or not (place.branch and place.prepared and place.git_dir):
            return
        ref = f"refs/heads/{place.branch}"
        on_branch = repository.resolve(ref) or place.base
        if not place.folder.is_dir():
            place.tip = on_branch
            return
        for lock in (*place.git_dir.glob("*.lock"), repository.common_dir / f"{ref}.lock"):
            lock.unlink(missing_ok=True)  # A git that was killed has left it.
        head = self._git("rev-parse", "--verify", "--quiet", "HEAD").output.decode().strip() or on_branch
        has_commits = on_branch != self._fork_of(on_branch)
        if has_commits and head != on_branch and repository.is_ancestor(head, on_branch):  # It has walked away.
            head = head if self._git("checkout", "--quiet", place.branch).code else on_branch
        tree, dirty = self.tree_on_disk()
        by_setup, by_agent = self._changes(place.base, place.prepared), self._changes(place.prepared, tree)
        place.unsaved = [*dirty, *(path for path, entry in by_agent.items() if entry and entry.mode == SUBMODULE)]
        tree = self._tree_with(tree, self._without_setup(by_setup, by_agent))
        parents = [head, on_branch] if has_commits and not repository.is_ancestor(on_branch, head) else [head]
        fork = self._fork_of(head)
        is_behind = not repository.is_ancestor(place.base, head)
        if has_rewritten_base := is_behind and self._has_all_of_base(tree, fork):
            fork = place.base
        elif len(parents) > 1 and not repository.is_ancestor(self._fork_of(on_branch), head):
            # A commit that joined the two with these files would undo what the target has gained since.
            place.flaw = "committed on its branch, and then went on from an older commit"
            place.tip, place.unsaved = on_branch, list(by_agent)
            return
        history = (*LOG, "-z", *parents, f"^{fork}")
        touched = self._run(*history, "--format=", "--name-only", "--no-renames", "-m").split("\0") if by_setup else ()
        if has_rewritten_base or not by_setup.keys().isdisjoint(touched):  # The agent's commits become one.
            message += "\n\n" + self._run(*history, "--format=%B", "--reverse").replace("\0", "\n")
            parents = [fork]
        is_saved = len(parents) == 1 and not self._changes(parents[0], tree)
        place.tip = parents[0] if is_saved else self._commit(tree, parents, message)
        self._run("update-ref", ref, place.tip)
        self._run("symbolic-ref", "HEAD", ref)
        self._run("reset", "--quiet")

    def changed_files(self) -> list[str]:
        tip = self.place.tip
        return list(self._changes(self._fork_of(tip), tip)) if tip else []

    def commit_file(self, path: str, content: bytes, message: str) -> None:
        """Commit one file on top of the saved work, whatever the worktree contains by now."""
        tip = self.place.tip or self.place.base
        tree = self._tree_with(tip, {path: TreeEntry("100644", self._repository.git.store_blob(content))})
        self.place.tip = self._commit(tree, [tip], message)

    def clear_up(self) -> str | None:
        """Remove the worktree, unless it has unsaved work, and an unused branch. Gives the branch if it stays."""
        place, git = self.place, self._repository.git
        ref, tip = f"refs/heads/{place.branch}", place.tip or place.base
        if place.branch and place.tip:
            git.run(*NO_HOOKS, "update-ref", ref, tip)  # Any commit that `--verify` made is left out.
        if place.unsaved:
            return place.branch
        with self._repository.lock(_WORKTREES):
            if git.ask("worktree", "remove", "--force", "--force", str(place.folder)) is None:
                for folder in filter(None, (place.folder, place.git_dir)):
                    shutil.rmtree(folder, ignore_errors=True)
        if place.branch and tip == self._fork_of(tip):
            git.ask(*NO_HOOKS, "update-ref", "-d", ref)
            return None
        return place.branch

    def _has_all_of_base(self, tree: str, fork: str) -> bool:
        """Whether the files still have all that the base added to an older commit, as they do after an amend."""
        moves = self._git("reflog", "--format=%gs").output.splitlines()
        if any(moves) and all(move.startswith(b"commit") for move in moves if move):
            return True
        return self._changes(fork, self.place.base).keys().isdisjoint(self._changes(self.place.base, tree))

    def _without_setup(self, by_setup: Changes, by_agent: Changes) -> Changes:
        """What belongs at each path that `--setup` changed."""
        original = self._repository.files(self.place.base) if by_setup else {}
        wanted: dict[str, TreeEntry | None] = {}
        for path, prepared in by_setup.items():
            before, after = original.get(path), by_agent.get(path)
            if before is None or path not in by_agent:
                wanted[path] = before
                self.place.unsaved += [path] if after else []
            elif prepared and after and after.mode != SUBMODULE:
                if (blob := self._merged(before.blob, prepared.blob, after.blob)) is None:
                    self.place.flaw = f"changed lines that --setup wrote in {path}, and those are never committed"
                    self.place.unsaved.append(path)
                mode = before.mode if after.mode == prepared.mode else after.mode
                wanted[path] = TreeEntry(mode, blob) if blob else before
        return wanted

    def _merged(self, original: str, prepared: str, edited: str) -> str | None:
        """The agent's edit of the prepared file, made to the original. None if both have changed one line.

        Git's own merge would also refuse changes that are next to each other, as when both add to a file's end.
        """
        if prepared == original or edited in (original, prepared):
            return edited if prepared == original else original
        texts = {blob: self._repository.read(blob) for blob in (original, prepared, edited)}
        if any(b"\0" in text for text in texts.values()):
            return None
        lines = {blob: io.BytesIO(text).readlines() for blob, text in texts.items()}
        edits = {
            (old.start, old.stop, tuple(lines[blob][new]))
            for blob in (original, edited)
            for old, new in self._hunks(prepared, blob)
        }
        merged: list[bytes] = []
        position = 0
        for start, stop, new_lines in sorted(edits):
            if start < position:
                return None
            merged += (*lines[prepared][position:start], *new_lines)
            position = stop
        merged += lines[prepared][position:]
        has_whole_lines = all(line.endswith(b"\n") for line in merged[:-1])
        return self._repository.git.store_blob(b"".join(merged)) if has_whole_lines else None

    def _hunks(self, old: str, new: str) -> list[tuple[slice, slice]]:
        """The lines that differ between two blobs, in the one and in the other."""

        def span(first: str, count: str) -> slice:
            start = int(first) - (count != "0")  # An empty span is named by the line before it.
            return slice(start, start + int(count or 1))

        plain = ("--text", "--no-color", "--no-ext-diff", "--no-textconv", "--unified=0", "--inter-hunk-context=0")
        diff = self._run("diff", *plain, old, new, env={"GIT_DIFF_OPTS": "--unified=0"})
        return [(span(*hunk[:2]), span(*hunk[2:])) for hunk in _HUNK.findall(diff)]

    def _fork_of(self, commit: str) -> str:
        """Where the work leaves the target: at the base, unless the agent took in later commits or went back."""
        place, git = self.place, self._repository.git
        fork = git.ask("merge-base", commit, place.target_ref)
        if fork and self._repository.is_ancestor(place.base, fork):
            return fork
        return git.ask("merge-base", commit, place.base) or place.base

    def _changes(self, old: str, new: str) -> Changes:
        return self._repository.differences(old, new) or {}

    def _tree_with(self, tree: str, changes: Changes) -> str:
        gone = TreeEntry("0", "0" * len(tree))
        lines = (f"{' '.join(entry or gone)}\t{name_on_disk(path)}\0" for path, entry in changes.items())
        with self._scratch_index() as env:
            self._run("read-tree", tree, env=env)
            self._run("update-index", "-z", "--index-info", stdin=os.fsencode("".join(lines)), env=env)
            return self._run("write-tree", env=env)

    def _commit(self, tree: str, parents: list[str], message: str) -> str:
        nobody = {f"GIT_{role}_{key}": value for role in ("AUTHOR", "COMMITTER") for key, value in _NOBODY.items()}
        command = ("-c", "i18n.commitEncoding=UTF-8", "commit-tree", *(f"-p{each}" for each in parents), tree)
        env = None if self._repository.identity() else nobody
        return self._repository.git.run(*command, stdin=f"{message.strip()}\n".encode(), env=env)

    def _run(self, *arguments: str, stdin: bytes = b"", env: Mapping[str, str] | None = None) -> str:
        return self._git(*arguments, stdin=stdin, env=env).text()

    def _git(self, *arguments: str, stdin: bytes = b"", env: Mapping[str, str] | None = None) -> Finished:
        """Run git in the worktree. Both folders are named, or git would find another repository if `.git` were gone."""
        folders = (f"--git-dir={self.place.git_dir}", f"--work-tree={self.place.folder}")
        git = self._repository.git.at(self.place.folder)
        return git.attempt(*folders, *NO_HOOKS, *arguments, stdin=stdin, env=env)

    @contextmanager
    def _scratch_index(self) -> Iterator[dict[str, str]]:
        with tempfile.TemporaryDirectory(prefix="taskmend-index-") as scratch:
            yield {"GIT_INDEX_FILE": str(Path(scratch, "index"))}
