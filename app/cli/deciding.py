"""The work of `taskmend proposals`. It shares the database of any server."""

import json
from collections.abc import Callable, Sequence

from app.access.callers import LOCAL_OPERATOR
from app.cli.projects import project_at
from app.cli.terminal import plain, styled, warn, with_progress, write_diff
from app.db.decision_rows import ProposalRow
from app.db.paging import Window
from app.errors import BadInputError, NotKnownYetError, RefusedError
from app.project.handle import Project
from app.proposals import operations
from app.proposals.states import STATES, SUBMITTED
from app.proposals.upkeep import catch_up
from app.triage.operations import list_waiting
from app.wire import Proposal

_MOST_LISTED = 200


def deciding_project(source: str) -> Project:
    """The project at a folder or a git URL: fetched, recovered after any crash, and up to date."""
    project = project_at(source)
    catch_up(project, with_progress, fetch=True)
    return project


def list_proposals(source: str, state: str | None, output: str) -> None:
    if state not in (None, *STATES):
        raise BadInputError(f"The state must be one of {', '.join(STATES)}.")
    project, window = deciding_project(source), Window(_MOST_LISTED)
    with project.reading() as (session, fixed):
        if state:
            page = operations.list_proposals(LOCAL_OPERATOR, session, fixed, state, window)
        else:
            page = list_waiting(LOCAL_OPERATOR, session, fixed, _MOST_LISTED)
    if output == "json":
        print(json.dumps({"items": _as_json(project, page.items), "total": page.total}, indent=2))
        return
    for row in page.items:
        print(styled(row.id, "bold"), plain(f" {row.task_id}  {row.subject}"))
        if row.author:
            print(styled(f"  {row.author}: {row.reason or 'no reason given'}", "dim"))
    if not page.items:
        warn(f"No proposal is {state}." if state else "No proposal waits for approval.")
    elif page.total > len(page.items):
        warn(f"These are the first {len(page.items)} of {page.total}.")


def show(source: str, proposal_id: str, output: str) -> None:
    project = deciding_project(source)
    row = operations.get_proposal(LOCAL_OPERATOR, project, proposal_id)
    if output == "json":
        print(json.dumps(_as_json(project, [row])[0], indent=2))
        return
    facts = {
        "Proposal": row.id,
        "State": row.state,
        "Task": row.task_id,
        "Author": row.author,
        "Reason": row.reason,
        "Outcome": row.outcome,
        "Commit": row.commit,
        "Branch": row.branch,
        "Pull request": row.pull_request,
        "Refusal": row.refusal,
        "Replaced by": row.replaced_by,
    }
    print(*(plain(f"{name + ':':<14}{value}") for name, value in facts.items() if value), sep="\n")
    print("", styled(row.subject, "bold"), *(plain(f"  {note}") for note in row.notes), "", sep="\n")
    write_diff(row.diff.encode())


def approve(source: str, proposal_ids: Sequence[str], output: str) -> int:
    project = deciding_project(source)
    return _decide_each(project, proposal_ids, output, lambda each: operations.approve(LOCAL_OPERATOR, project, each))


def reject(source: str, proposal_ids: Sequence[str], reason: str, output: str) -> int:
    project = deciding_project(source)
    return _decide_each(
        project, proposal_ids, output, lambda each: operations.reject(LOCAL_OPERATOR, project, each, reason)
    )


def _decide_each(
    project: Project, proposal_ids: Sequence[str], output: str, decide: Callable[[str], ProposalRow]
) -> int:
    """Approve or reject each proposal. Every id is looked up first, so that a mistyped one changes nothing."""
    known = [operations.get_proposal(LOCAL_OPERATOR, project, each).id for each in dict.fromkeys(proposal_ids)]
    rows, has_failed = [], False
    for proposal_id in known:
        try:
            row = decide(proposal_id)
        except (RefusedError, NotKnownYetError) as refusal:
            row, has_failed = operations.get_proposal(LOCAL_OPERATOR, project, proposal_id), True
            warn(f"{row.id}: {refusal}" + (f" Its successor is {row.replaced_by}." if row.replaced_by else ""))
        else:
            if output == "text":
                print(plain(f"{row.id}  {_result(row)}  {row.subject}"))
            if row.warning:
                warn(f"{row.id}: {row.warning}")
        rows.append(row)
    if output == "json":
        print(json.dumps({"items": _as_json(project, rows)}, indent=2))
    return int(has_failed)


def _result(row: ProposalRow) -> str:
    if row.state == SUBMITTED:
        return f"submitted in {row.pull_request or row.branch}"
    return f"{row.state} as {row.commit[:10]}" if row.commit else row.state


def _as_json(project: Project, rows: Sequence[ProposalRow]) -> list[object]:
    with project.database.reading() as session:
        return [Proposal.of(row, project.row(session)).model_dump(mode="json") for row in rows]
