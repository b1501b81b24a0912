"""What a project's statuses mean: by its setting, then by the word, and then by the place in its list."""

from collections.abc import Iterator, Mapping, Sequence

from app.formats.status_words import BACKLOG, CLOSES_UNLISTED, DONE, POOLS, meaning_of_word, word_of
from app.formats.vocabulary import DROPPED, StatusMeaning, StatusReading
from app.model.stage import Stage


def proves_done(reading: StatusReading) -> bool:
    """Whether the work was surely done. A word that we do not know may mean that it was given up."""
    is_vouched_for = reading.read_by == "setting" or word_of(reading.status) in DONE
    return reading.stage is Stage.CLOSED and not reading.is_dropped and is_vouched_for


def read_unlisted(status: str) -> StatusReading:
    meaning = meaning_of_word(status)
    if meaning and (meaning is Stage.IN_PROGRESS or word_of(status) in CLOSES_UNLISTED):
        return StatusReading.of(status, meaning, "word")
    return StatusReading(status, Stage.PLANNING, "unlisted")


def read_listed(statuses: Sequence[str], default: int, given: Mapping[str, StatusMeaning]) -> Iterator[StatusReading]:
    """`default` is the place of the status that a new task gets. `given` has the settings, by status."""
    known = [given.get(status) or meaning_of_word(status) for status in statuses]
    ready, last = _ready_place(statuses, known, default), len(statuses) - 1
    has_an_end = Stage.CLOSED in known
    for place, (status, meaning) in enumerate(zip(statuses, known, strict=True)):
        is_a_pool = word_of(status) in POOLS
        if status in given:
            yield StatusReading.of(status, given[status], "setting")
        elif place == last and meaning != DROPPED and not (has_an_end and (meaning or is_a_pool)):
            yield StatusReading(status, Stage.CLOSED, "place")  # The tool counts the last one as finished.
        elif meaning:
            yield StatusReading.of(status, meaning, "word")
        elif place == ready:
            yield StatusReading(status, Stage.READY, "place")
        elif is_a_pool:
            yield StatusReading(status, Stage.PLANNING, "word")
        else:
            yield StatusReading(status, Stage.PLANNING if place < ready else Stage.IN_PROGRESS, "place")


def _ready_place(statuses: Sequence[str], known: Sequence[StatusMeaning | None], default: int) -> int:
    """The default status's, unless that is one such as Draft, and work starts from a later one."""
    is_a_pool = known[default] is None and word_of(statuses[default]) in POOLS
    if known[default] is not Stage.PLANNING and not is_a_pool:
        return default
    later = range(default, len(statuses))
    ready = [place for place in later if known[place] is Stage.READY]
    unknown = [place for place in later if known[place] is None]
    backlogs = [place for place in unknown if word_of(statuses[place]) in BACKLOG]
    return [*ready, *backlogs, *unknown, default][0]
