"""Committing a change to a remote's branch. The push is the commit point, and is never forced."""

import random
import time
from collections.abc import Callable
from contextlib import suppress

from app.errors import RefusedError, StaleError
from app.git.command import Git
from app.git.remote import Remote, RemoteError
from app.git.write.build import CommitOrder
from app.git.write.checkout import ready_checkout
from app.git.write.commit import Confirm, writing
from app.git.write.doubt import Doubt, doubt_after

_ATTEMPTS = 20
_ATTEMPTS_ON_ONE_TIP = 2


def commit_to_remote(
    remote: Remote,
    git: Git,
    branch: str,
    parent: str,
    order: CommitOrder,
    confirm: Confirm,
    landed_in: Callable[[str], str | None],
) -> str:
    """Built on the remote's tip, it can never carry the operator's unpushed commits along.

    `landed_in` looks for our commit in a tip's history, as a push may succeed and its answer be lost.
    """
    repository, local_ref = remote.repository, f"refs/heads/{branch}"
    checkout = ready_checkout(repository, local_ref, order.changes)
    with writing(repository, git, local_ref, order) as write:
        commit = write.builder.build(parent, checkout or repository.root)
        refusals = 0
        for attempt in range(1, _ATTEMPTS + 1):
            try:
                remote.push(f"{commit}:{local_ref}")
                break
            except RemoteError as failure:
                if doubt_after(failure) is Doubt.UNDER_WAY:
                    raise  # A second push would only race the first.
                time.sleep(random.uniform(0, 0.05))  # Out of step with whoever else is retrying.
                try:
                    remote.fetch()
                except RemoteError:
                    raise failure from None  # It alone tells whether the push may have landed.
                tip = repository.commit_at(remote.ref(branch))
                if found := landed_in(tip):
                    return found
                # On an unmoved tip it was a refusal, unless we only met another push's lock.
                refusals = refusals + 1 if tip == parent else 0
                if refusals == _ATTEMPTS_ON_ONE_TIP:
                    raise
                if attempt == _ATTEMPTS:
                    raise RemoteError(f"Others kept pushing to {branch} first. Approve again.\n{failure}") from None
            confirm(tip)
            parent, commit = tip, write.builder.rebuild(tip)
        repository.git.attempt("update-ref", remote.ref(branch), commit, parent)
        if repository.resolve(local_ref) == parent:
            with suppress(RefusedError):  # It is pushed; the checkout can still pull it.
                write.land(parent, commit, checkout, lambda tip: _require_same(tip, parent))
                return commit
            write.settle()
    return commit


def _require_same(tip: str, parent: str) -> None:
    if tip != parent:
        raise StaleError("The local branch has moved.")
