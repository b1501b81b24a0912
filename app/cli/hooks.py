"""What the commands do differently inside a commit hook."""

import os
import shlex
import sys
from pathlib import Path

from app.cli.reading import Reading, Scope, read_change
from app.git.pending import APPROVED_COMMIT, is_index_temporary
from app.git.repository import Repository
from app.snapshot.comparison import Comparison
from app.snapshot.new_findings import impact_on, newly_unreadable_items


def is_approved_commit(scope: Scope) -> bool:
    """Whether taskmend is committing approved bytes. They pass even if they are an undo that brings a fault back."""
    return bool(os.environ.get(APPROVED_COMMIT)) and not scope.names and scope.revision is None


def reason_to_pass(scope: Scope) -> str | None:
    """Why a hook lets this commit through unchecked, so that one broken task cannot block the mending of another."""
    if is_approved_commit(scope):
        return "This commit was approved in taskmend."
    is_plain_hook = os.environ.get("PRE_COMMIT") and scope == Scope(scope.repo)
    if is_plain_hook and _can_commit(scope.repo) and read_change(Scope(scope.repo, staged=True), _only_mends):
        return "This commit changes only tasks, and breaks none."
    return None


def _can_commit(repo: Path) -> bool:
    repository = Repository(repo)
    return repository.has_checkout and not repository.git.run("ls-files", "--unmerged")


def _only_mends(reading: Reading, comparison: Comparison) -> bool:
    if not comparison.changed_paths or not comparison.changes_only_tasks or newly_unreadable_items(comparison):
        return False
    impacts = (impact_on(comparison, path) for path in reading.paths)
    return not any(impact.breaks_task for impact in impacts)


def command_for(scope: Scope, *words: str) -> str:
    """A command on the same scope that will still work when it is typed after the hook has ended."""
    # pre-commit installs taskmend in an environment that is on the PATH only while a hook runs.
    program = sys.argv[0] if Path(sys.prefix).name.startswith("py_env-") else "taskmend"
    base = "HEAD" if scope.staged and is_index_temporary() else scope.base
    change = ["--base", base] if base is not None else ["--staged"] if scope.staged else []
    repo = [] if scope.repo == Path() else ["--repo", str(scope.repo)]
    return shlex.join([program, *words, *change, *repo, *scope.names])
