"""`taskmend stuck`."""

import json
from dataclasses import replace
from pathlib import Path

from app.cli.options import loading_for_good
from app.cli.terminal import counted, plain, styled
from app.git.repository import Repository
from app.project.without_orm import may_have_database
from app.snapshot.branch import Branch
from app.snapshot.repo_state import RepoState
from app.triage.stuck.evidence import evidence_of
from app.triage.stuck.reasons import Diagnosis
from app.triage.stuck.survey import Records, Survey, ask_forge, survey
from app.work.facts import gather
from app.work.work import Work

_NO_RUNS = "Claims and reported runs are left out, as no database here knows this repository."


def run(repo: Path, output: str) -> int:
    repository = Repository(repo)
    found = (_from_the_database(repository) if may_have_database(repository) else None) or _from_git_alone(repository)
    if output == "json":
        left_over = [{"id": lease.task, "ref": lease.ref, "phase": lease.phase} for lease, _ in found.left_over]
        items = [_as_json(each) for each in found.stuck]
        print(json.dumps({"items": items, "housekeeping": left_over, "unknown": found.unknown}, indent=2))
        return 0
    for each in found.stuck:
        card, title = each.facts.card, each.facts.title
        print(f"{styled(card.id, 'bold')}  {styled(each.reason or '', 'red')}  {plain(title)}")
        print(*(f"  {plain(line)}" for line in evidence_of(each)), "", sep="\n")
    print(f"{counted(len(found.stuck), 'task')} stuck; {len(found.moving)} more under way.")
    if found.left_over:
        print(f"Housekeeping: {counted(len(found.left_over), 'lease')} left on tasks that are closed or gone.")
    for line in found.unknown:
        print(styled(line, "dim"))
    return 0


def _from_the_database(repository: Repository) -> Survey | None:
    with loading_for_good():
        from app.cli.projects import existing_project
        from app.triage.stuck.surveyor import Surveyor

    project = existing_project(repository)
    return Surveyor(project).survey() if project else None


def _from_git_alone(repository: Repository) -> Survey:
    state = RepoState.of(Branch(repository), with_snapshot=True)
    facts = gather(Work.of(state))
    found = survey(state, facts, Records(), ask_forge(state))
    return replace(found, unknown=[*found.unknown, _NO_RUNS])


def _as_json(stuck: Diagnosis) -> dict[str, object]:
    card = stuck.facts.card
    about = {"path": card.path, "title": stuck.facts.title, "status": card.status, "cause": stuck.cause}
    return {"id": card.id, "reason": stuck.reason, "evidence": evidence_of(stuck), **about}
