"""Moving a ref to an archive, unless it has moved."""

from app.errors import StaleError
from app.git.remote import Remote
from app.git.repository import Repository


def archive_ref(repository: Repository, remote: Remote | None, ref: str, commit: str, archive: str) -> None:
    """The remote goes first, since that is where runs look."""
    if remote and (theirs := remote.tip_of(ref)):
        if theirs != commit:
            raise StaleError(f"{ref} has moved on {remote.name} since the preview. Fetch, and look again.")
        # Despite its name, this option only makes the deletion conditional. The archive is not forced.
        remote.push(f"{commit}:{archive}", f":{ref}", options=("--atomic", f"--force-with-lease={ref}:{commit}"))
    transaction = f"update {archive} {commit}\ndelete {ref} {commit}\n"
    if repository.git.attempt("update-ref", "--stdin", stdin=transaction.encode()).code and ref in repository.refs(ref):
        raise StaleError(f"{ref} has moved since the preview.")
