"""`taskmend stuck`."""

import json
from dataclasses import replace
from pathlib import Path

from app.access.callers import LOCAL_OPERATOR
from app.cli.projects import existing_project
from app.cli.terminal import counted, plain, styled
from app.git.repository import Repository
from app.snapshot.branch import Branch
from app.snapshot.repo_state import RepoState
from app.triage.stuck.operations import list_stuck
from app.triage.stuck.records import Records
from app.triage.stuck.results import StuckList, StuckTask
from app.triage.stuck.survey import ask_forge, survey
from app.work.facts import gather
from app.work.work import Work

_NO_RUNS = "Claims and reported runs are left out, as no database here knows this repository."


def run(repo: Path, output: str) -> int:
    project = existing_project(repo)
    found = list_stuck(LOCAL_OPERATOR, project) if project else _from_git_alone(repo)
    if output == "json":
        left_over = [{"id": lease.task, "ref": lease.ref, "phase": lease.phase} for lease, _ in found.left_over]
        items = [_as_json(each) for each in found.page.items]
        print(json.dumps({"items": items, "housekeeping": left_over, "unknown": found.unknown}, indent=2))
        return 0
    for each in found.page.items:
        print(f"{styled(plain(each.card.id), 'bold')}  {styled(each.reason, 'red')}  {plain(each.title)}")
        print(*(f"  {plain(line)}" for line in each.evidence), "", sep="\n")
    print(f"{counted(found.page.total, 'task')} stuck; {found.moving} more under way.")
    if found.left_over:
        print(f"Housekeeping: {counted(len(found.left_over), 'lease')} left on tasks that are closed or gone.")
    for line in found.unknown:
        print(styled(plain(line), "dim"))
    return 0


def _from_git_alone(repo: Path) -> StuckList:
    state = RepoState.of(Branch(Repository(repo)))
    facts = gather(Work.of(state))
    found = StuckList.of(survey(state, facts, Records(), ask_forge(state)), None)
    return replace(found, unknown=[*found.unknown, _NO_RUNS])


def _as_json(task: StuckTask) -> dict[str, object]:
    about = {"path": task.card.path, "title": task.title, "status": task.card.status, "cause": task.cause}
    return {"id": task.card.id, "reason": task.reason, "evidence": task.evidence, **about}
