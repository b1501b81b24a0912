"""Why a task cannot start. Every page, route, command and tool gets its answer from `blockers_of`.

To add a cause, write a function that yields its blockers, and give it a line in `CAUSES`.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, NamedTuple

from app.eligibility.order import order_key
from app.eligibility.situation import Situation
from app.model.findings import listing
from app.model.leases import NEVER
from app.model.stage import Stage
from app.model.task import NOTHING_BUT_A_TITLE, TaskCard
from app.work.work import ELSEWHERE, LANDED, PARENT

_MOST_NAMED = 5


class Blocker(NamedTuple):
    message: str
    remedy: str
    """What clears it."""
    evidence: tuple[str, ...] = ()
    """The task ids, paths, refs or names that the message rests on."""
    until: datetime | None = None
    """When the lease behind it expires. None if it is not a lease's."""
    marks: tuple[str, ...] = ()
    """What a person overrules in dismissing it. It is back once it has a new one. With none, it cannot be dismissed."""
    cause: str = ""
    """Its key in `CAUSES`, which `blockers_of` fills in."""


_Finder = Callable[[TaskCard, Situation], Iterator[Blocker]]


class Cause(NamedTuple):
    label: str
    """The operator's words for it."""
    group: Literal["for-you", "in-hand", "later"]
    """Whether a person must act, someone is at work on the task, or neither. Pages sort and colour causes by it."""
    find: _Finder


def _finished(card: TaskCard, _: Situation) -> Iterator[Blocker]:
    if card.is_closed:
        yield Blocker(f"It is finished: its status is `{card.status}`.", "Reopen it.", (card.status,))


def _under_way(card: TaskCard, situation: Situation) -> Iterator[Blocker]:
    leases = () if card.path in situation.released else situation.work.leases_on(card)
    live = (lease for lease in leases if lease.is_live(situation.now))
    if lease := max(live, key=lambda each: each.expires_at or NEVER, default=None):
        remedy = "Wait for its run, or release the lease once it is stuck."
        yield Blocker(lease.said_of(card), remedy, (lease.ref,), lease.expires_at or NEVER)
    if card.is_in_progress:
        yield Blocker(f"{card.id} is in progress.", "Finish it, or return it once it is stuck.", (card.status,))


def _flagged(card: TaskCard, _: Situation) -> Iterator[Blocker]:
    if card.stage is Stage.NEEDS_DEFINITION:
        yield Blocker("It is flagged as needing definition.", "Settle what it was flagged for, in triage.")


def _planning(card: TaskCard, situation: Situation) -> Iterator[Blocker]:
    if situation.waits_for(card).has_planning_status(card):
        ready = situation.committed.format.vocabulary.ready
        message = f"Its status is `{card.status or '(none)'}`, not `{ready}`."
        yield Blocker(message, f"Set its status to `{ready}`.", (card.status,))


def _reserved(cause: str, message: str, remedy: str) -> _Finder:
    """The function for a cause that only a database knows. The reservation's detail takes the place of `{}`."""

    def find(card: TaskCard, situation: Situation) -> Iterator[Blocker]:
        if (detail := situation.reservations.get((cause, card.path))) is not None:
            yield Blocker(message.format(detail), remedy, (detail,))

    return find


_claimed = _reserved("claimed", "It is claimed by {}.", "Wait for the agent's report, or release the claim.")
_held = _reserved("held", "It is held for a person. {}", "Change what the task asks for, or lift the hold.")
_review = _reserved("review", "It awaits review. {}", "Review its work and close it, or lift the wait.")
_submitted = _reserved("submitted", "An approved change to it waits for its merge.", "Merge the pull request.")


def _uncommitted(card: TaskCard, situation: Situation) -> Iterator[Blocker]:
    if card.path in situation.uncommitted:
        yield Blocker("It has uncommitted changes.", "Commit or discard them.", (card.path,))


def _landed(card: TaskCard, situation: Situation) -> Iterator[Blocker]:
    if card.path not in situation.released and (landings := situation.work.landed(card)):
        last, marks = landings[0], tuple(each.commit.id for each in landings)
        files = _some(tuple(f"`{path}`" for path in last.files))
        message = f"It looks done. Its work is on the target branch, in {files}: {last.told}"
        yield Blocker(message, "Close it, or say that it is not done yet.", (last.commit.id, *last.files), marks=marks)


def _elsewhere(card: TaskCard, situation: Situation) -> Iterator[Blocker]:
    for each in () if card.path in situation.released else situation.work.elsewhere.get(card.path, ()):
        evidence = (*each.branches, *([str(each.worktree)] if each.worktree else ()))
        remedy = "Merge that work, or overrule it with `taskmend lift`."
        yield Blocker(f"It was taken up {each.place}: {each.deed}", remedy, evidence, marks=tuple(each.signs))


def _parent(card: TaskCard, situation: Situation) -> Iterator[Blocker]:
    catalog = situation.snapshot_for(card).catalog
    subtasks = catalog.wanted_subtasks(card.path)
    if unfinished := _ids([each for each in catalog.subtasks_below(card.path) if subtasks and not each.is_closed]):
        message = f"It only groups its subtasks. Still to finish: {_some(unfinished)}."
        remedy = "Finish its subtasks, and then close it."
        if waiting := _ids([each for each in catalog.dependents(card) if each in subtasks]):
            remedy = f"It and {_some(waiting)} wait for each other. Drop the dependency on {card.id} there."
        yield Blocker(message, remedy, _ids(subtasks))
    elif finished := _ids(subtasks):
        message = f"It only groups its subtasks, and they are finished: {_some(finished)}."
        yield Blocker(message, "Close it, or say that it is not done yet.", finished, marks=finished)


def _copy(card: TaskCard, situation: Situation) -> Iterator[Blocker]:
    if original := situation.assessment(card).copy_of:
        message = f"It is a leftover copy of `{original}`, which is finished."
        yield Blocker(message, "Remove one of the two files.", (original,))


def _empty(card: TaskCard, situation: Situation) -> Iterator[Blocker]:
    if situation.assessment(card).is_empty and not any(blockers_of(card, situation, [PARENT])):
        yield Blocker(NOTHING_BUT_A_TITLE, "Describe it, or set `agents.allow_empty`.", (card.path,))


def _waits(card: TaskCard, situation: Situation) -> Iterator[Blocker]:
    if awaited := _ids(situation.snapshot_for(card).catalog.open_dependencies(card)):
        yield Blocker(f"It waits on {listing(awaited)}.", "Finish that work, or drop the dependency.", awaited)
    for parent, is_put_off, dependencies in situation.waits_for(card).inherited_by(card):
        if is_put_off:
            remedy = f"Give {parent.id} a ready status, and no label that puts it off."
            yield Blocker(f"It is part of {parent.id}, which is put off.", remedy, (parent.id,))
        if awaited := _ids(dependencies):
            message = f"It is part of {parent.id}, which waits on {listing(awaited)}."
            yield Blocker(message, f"Finish that work, or drop the dependency of {parent.id}.", awaited)
    if plans := situation.assessment(card).awaited_plans:
        message = "It depends on a decision, a milestone or the like that is still open."
        yield Blocker(message, "Settle that, or drop the dependency.", plans)


def _parked(card: TaskCard, situation: Situation) -> Iterator[Blocker]:
    assessment = situation.assessment(card)
    if why := assessment.parked_by:
        setting = f", or the setting `{assessment.parking_setting}`" if assessment.parking_setting else ""
        yield Blocker(f"It is not for agents: {why}.", f"Do it by hand, or change its front matter{setting}.", (why,))


def _gate(card: TaskCard, situation: Situation) -> Iterator[Blocker]:
    assessment = situation.assessment(card)
    if assessment.verdict != "ready":
        if assessment.verdict == "mechanical":
            outlook, remedy = "A safe fix mends it.", "Approve its safe fix."
        else:
            outlook, remedy = "A person must decide.", "Decide on it in triage."
        yield Blocker(f"It fails the gate. {assessment.faults} {outlook}", remedy, (card.path,))


def _ids(cards: list[TaskCard]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(card.id for card in cards))


def _some(ids: tuple[str, ...]) -> str:
    """Names a few, and counts the rest."""
    return listing(ids if len(ids) <= _MOST_NAMED + 1 else (*ids[:_MOST_NAMED], f"{len(ids) - _MOST_NAMED:,} more"))


CAUSES = {
    "finished": Cause("Finished", "later", _finished),
    "under-way": Cause("Under way", "in-hand", _under_way),
    "flagged": Cause("Needs definition", "for-you", _flagged),
    "planning": Cause("Not ready yet", "later", _planning),
    "claimed": Cause("An agent has it", "in-hand", _claimed),
    "held": Cause("Held for you", "for-you", _held),
    "review": Cause("Awaits review", "in-hand", _review),
    "submitted": Cause("Awaits a merge", "in-hand", _submitted),
    "uncommitted": Cause("Uncommitted", "for-you", _uncommitted),
    LANDED: Cause("Work has landed", "for-you", _landed),
    ELSEWHERE: Cause("Started elsewhere", "in-hand", _elsewhere),
    PARENT: Cause("Groups subtasks", "later", _parent),
    "waits": Cause("Waits on others", "later", _waits),
    "copy": Cause("Leftover copy", "for-you", _copy),
    "parked": Cause("Not for agents", "later", _parked),
    "empty": Cause("Only a title", "for-you", _empty),
    "gate": Cause("Has a fault", "for-you", _gate),
}
"""By the code that the API gives, in the order of an explanation. Those that need the task checked come last."""
DISMISSIBLE = (LANDED, ELSEWHERE, PARENT)
"""The causes whose blockers may have `marks`."""


def blockers_of(card: TaskCard, situation: Situation, causes: Iterable[str] = CAUSES) -> Iterator[Blocker]:
    """Everything that keeps the task from starting. A finished task has that one blocker."""
    for cause in causes:
        for found in CAUSES[cause].find(card, situation) if cause == "finished" or not card.is_closed else ():
            if not situation.work.is_dismissed(card, cause, found.marks, situation.dismissed):
                yield found._replace(cause=cause)


def can_start(card: TaskCard, situation: Situation) -> bool:
    return not any(blockers_of(card, situation))


def startable(situation: Situation) -> list[TaskCard]:
    """The tasks that have no blocker, best first."""

    def place(card: TaskCard) -> tuple[str, str]:
        waiter_count = situation.waits_for(card).count_waiters_of(card)
        return order_key(situation.assessment(card).rank, waiter_count, card.id), card.path

    return sorted((card for card in situation.cards if can_start(card, situation)), key=place)


@dataclass(frozen=True)
class Explanation:
    id: str
    startable: bool
    reasons: list[str]
    causes: list[str] = field(metadata={"description": f"Each that applies, once, of: {', '.join(CAUSES)}."})


def explain(card: TaskCard, situation: Situation) -> Explanation:
    blockers = list(blockers_of(card, situation))
    causes = list(dict.fromkeys(blocker.cause for blocker in blockers))
    return Explanation(id=card.id, startable=not blockers, reasons=[each.message for each in blockers], causes=causes)


def as_closed(card: TaskCard) -> TaskCard:
    return card._replace(stage=Stage.CLOSED, meets_dependencies=True, creates=(), deletes=())


def freed_by(changed: Sequence[TaskCard], situation: Situation) -> list[TaskCard]:
    """The tasks that cannot start now, and could if these were closed or returned, as their cards say."""
    cards, after = situation.committed.catalog.cards, situation.after(changed)
    near = {each.path: each for card in changed for each in situation.waits_for(card).waiting_on(cards[card.path])}
    near |= {card.path: card for card in changed}
    return [card for path, card in near.items() if can_start(card, after) and not can_start(cards[path], situation)]


def is_freed_by_mending(card: TaskCard, situation: Situation) -> bool:
    """Whether the task could start once it passes the gate, if no lease is live then."""
    left = blockers_of(situation.assessment(card).mended or card, situation)
    return all(blocker.cause == "gate" or blocker.until for blocker in left)
