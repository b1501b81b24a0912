"""`taskmend stuck`."""

import json
from pathlib import Path

from app.cli.terminal import counted, plain, styled
from app.git.repository import Repository
from app.index.branch import Branch
from app.index.repo_state import RepoState
from app.stuck.facts import gather
from app.stuck.survey import ask_forge, survey

_NO_RUNS = "Runs reported to the server are left out, as this command reads no database. The Stuck page has them."


def run(repo: Path, output: str) -> int:
    repository = Repository(repo)
    state = RepoState.of(Branch(repository))
    found = survey(state, gather(repository, state.committed, state.refs), {}, ask_forge(state))
    unknown = [*found.unknown, _NO_RUNS]
    if output == "json":
        left_over = [{"id": lease.task, "ref": lease.ref, "phase": lease.phase} for lease, _ in found.left_over]
        items = [each.as_json() for each in found.stuck]
        print(json.dumps({"items": items, "housekeeping": left_over, "unknown": unknown}, indent=2))
        return 0
    for each in found.stuck:
        print(f"{styled(each.facts.card.id, 'bold')}  {styled(each.reason or '', 'red')}  {plain(each.facts.title)}")
        print(*(f"  {plain(line)}" for line in each.evidence), "", sep="\n")
    print(f"{counted(len(found.stuck), 'task')} stuck; {found.healthy} more under way.")
    if found.left_over:
        print(f"Housekeeping: {counted(len(found.left_over), 'lease')} left on tasks that are closed or gone.")
    print(*(styled(line, "dim") for line in unknown), sep="\n")
    return 0
