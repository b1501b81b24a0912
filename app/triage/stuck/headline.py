"""The recoveries that would free tasks, for the home page's headline."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.db.bulk import batches
from app.db.index_rows import TaskRow
from app.index.project_view import ProjectView
from app.model.stage import Stage
from app.proposals.outcomes import freed_by_closing
from app.triage.headline import MOST_ACTIONS, Action
from app.triage.stuck.remedies import preselected
from app.triage.stuck.survey import Survey


def best_recoveries(session: Session, project: ProjectView, survey: Survey) -> list[Action]:
    snapshot = project.state.committed
    options = []
    for stuck in survey.stuck:
        card = stuck.facts.card
        if stuck.reason == "abandoned" and stuck.facts.is_for_agents and preselected(stuck) == "return":
            options.append(("Releasing", card, [] if snapshot.catalog.open_dependencies(card) else [card]))
        elif stuck.reason in ("merged-not-closed", "done-not-closed"):
            options.append(
                ("Closing", card, [each for each in freed_by_closing(card, snapshot) if each.stage is Stage.READY])
            )
    could_start = TaskRow.is_dispatchable | (TaskRow.stage == Stage.IN_PROGRESS)
    is_sound = (TaskRow.project_id == project.id) & (TaskRow.verdict == "ready") & could_start
    sound = {
        path
        for paths in batches([each.path for _, _, freed in options for each in freed])
        for path in session.scalars(select(TaskRow.path).where(is_sound, TaskRow.path.in_(paths)))
    }
    actions = (
        Action(
            verb,
            card.id,
            card.basename,
            "stuck",
            sum(each.path in sound for each in freed),
            len(snapshot.catalog.held_up_by(card)),
            True,
        )
        for verb, card, freed in options
    )
    return sorted((action for action in actions if action.frees), key=lambda action: action.rank)[:MOST_ACTIONS]
