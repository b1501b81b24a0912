"""The last check: a commit's diff against its parent is exactly what was previewed."""

from collections.abc import Sequence

from app.errors import RefusedError
from app.git.repository import Repository, TreeEntry
from app.git.write.journal import Landing

_MOST_NAMED = 5


def require_as_previewed(repository: Repository, commit: str, parent: str, landings: Sequence[Landing]) -> None:
    """It reads the finished commit, so it trusts no index, hook or setting that had a part in making it."""
    if repository.git.run("rev-parse", f"{commit}^@").split() != [parent]:
        raise RefusedError("Git made the commit on another parent than the previewed one, so it was dropped.")
    if paths := unpreviewed_paths(repository, commit, parent, landings):
        raise RefusedError(f"Git made a commit that differs from the preview in {paths}, so it was dropped.")


def unpreviewed_paths(repository: Repository, tree: str, parent: str, landings: Sequence[Landing]) -> str:
    """Names the first few files whose bytes or mode are not as previewed. Empty if there is none."""
    previewed = {
        landing.path: TreeEntry(landing.mode, landing.new_blob) if landing.new_blob else None
        for landing in landings
        if landing.new_blob != landing.old_blob
    }
    found = repository.differences(parent, tree)
    if found is None:
        raise RefusedError("Git could not compare the commit with its parent, so it was dropped.")
    return ", ".join(sorted({path for path, _ in found.items() ^ previewed.items()})[:_MOST_NAMED])
