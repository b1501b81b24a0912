"""Moving a ref to an archive, unless it has moved."""

from app.errors import StaleError
from app.git.remote import Remote
from app.git.repository import Repository


def archive_ref(repository: Repository, remote: Remote | None, ref: str, commit: str, archive: str) -> None:
    """The remote goes first, since that is where runs look. A side whose ref is behind `commit` loses nothing."""
    if remote and (theirs := remote.tip_of(ref)):
        if not repository.is_ancestor(theirs, commit):
            raise StaleError(f"{ref} has moved on {remote.name} since the preview. Fetch, and look again.")
        # Despite its name, this option only makes the deletion conditional. The archive is not forced.
        remote.push(f"{commit}:{archive}", f":{ref}", options=("--atomic", f"--force-with-lease={ref}:{theirs}"))
    ours = repository.refs(ref).get(ref)
    deletion = f"delete {ref} {ours}\n" if ours and repository.is_ancestor(ours, commit) else ""
    if repository.git.attempt("update-ref", "--stdin", stdin=f"update {archive} {commit}\n{deletion}".encode()).code:
        raise StaleError(f"{ref} has moved since the preview.")
