"""What a change to one task would do, to it and to the tasks that wait on it. Each is checked, never assumed."""

from dataclasses import replace

from app.checks.gate import examine, verdict_of
from app.checks.result import CheckResult
from app.eligibility.assessment import assess
from app.eligibility.blockers import CAUSES, blockers_of
from app.eligibility.situation import with_cards
from app.eligibility.waits import Waits
from app.model.findings import listing
from app.model.stage import Stage
from app.model.task import TaskCard
from app.proposals.recipe import Context
from app.snapshot.snapshot import Snapshot
from app.work.work import ELSEWHERE, LANDED

_MOST_CHECKED = 200


def outcome_of(result: CheckResult, context: Context) -> str:
    task, snapshot = result.task, context.snapshot
    if task.is_closed:
        return " ".join([f"{task.id} becomes `{task.status}`.", *_effects_of_closing(task.card, snapshot)])
    if gaps := len(result.open_findings):
        return "1 gap remains." if gaps == 1 else f"{gaps} gaps remain."
    if task.stage is not Stage.READY:
        verb = "stays" if task.status == result.original.status else "becomes"
        return f"It passes the checks after this, and {verb} `{task.status}`."
    if obstacles := _obstacles(result, context):
        return " ".join(["It passes the checks after this, but no agent gets it.", *obstacles])
    awaited = Waits(snapshot).awaited_by(task.card)
    if not awaited:
        return "Ready after this."
    names = [card.id if _passes(card, snapshot) else f"{card.id}, which is broken" for card in awaited]
    return f"Ready, but waits on {listing(names)}."


def _obstacles(result: CheckResult, context: Context) -> list[str]:
    """What keeps a task that passes from starting, in the words of its blockers."""
    card, assessment = result.task.card, assess(result, context.snapshot.settings.agents)
    situation = context.situation()
    situation = replace(situation, work=situation.work.about(card), assessments={card.path: assessment})
    # The change itself settles the first two, and the caller names the tasks that it waits on.
    passed_over = {"under-way", "gate", *([] if assessment.awaited_plans else ["waits"])}
    if result.original.is_closed or result.original.is_in_progress:  # Sending it back overrules earlier work.
        passed_over |= {LANDED, ELSEWHERE}
    causes = (cause for cause in CAUSES if cause not in passed_over)
    return [blocker.message for blocker in blockers_of(card, situation, causes)]


def released_by(card: TaskCard, snapshot: Snapshot) -> list[TaskCard]:
    """The tasks that wait on this one and on no other."""
    waits = Waits(snapshot)
    return [other for other in waits.waiting_on(card) if waits.awaited_by(other) == [card]]


def _effects_of_closing(closed: TaskCard, snapshot: Snapshot) -> list[str]:
    before = snapshot.catalog.cards[closed.path]
    waiting = Waits(snapshot).waiters_of(before)
    if not waiting:
        return []
    waits = Waits(after := with_cards(snapshot, [closed]))
    released, broken, still_broken = [], [], []
    for card in waiting[:_MOST_CHECKED]:
        is_free = not waits.awaited_by(card)
        if _passes(card, after):
            released += [card.id] if is_free else []
        elif _passes(card, snapshot):
            broken.append(card.id)
        elif is_free:
            still_broken.append(card.id)
    sentences = (
        (released, "That releases {}, since a closed task holds nothing back."),
        (broken, "That breaks {}: what this task was to create will not be there."),
        (still_broken, "That ends the wait of {}, but the checks find faults there."),
    )
    said = [sentence.format(listing(names)) for names, sentence in sentences if names]
    if len(waiting) > _MOST_CHECKED:
        said.append(f"Of the {len(waiting):,} tasks that wait on it, the nearest {_MOST_CHECKED} were checked.")
    return said


def _passes(card: TaskCard, snapshot: Snapshot) -> bool:
    return verdict_of(examine(snapshot.task(card.path), snapshot)) == "ready"
