"""What a project's statuses mean: by its setting, then by the word, and then by the place in its list."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence

from app.formats.vocabulary import DROPPED, StatusMeaning, StatusReading
from app.model.stage import Stage


def word_of(status: str) -> str:
    """Its letters and digits alone, so that `✅ Terminé` is `termine`."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", status)).casefold()


def _words(*lists: str) -> frozenset[str]:
    return frozenset(word_of(word) for each in lists for word in each.split(","))


_DONE = _words(
    "done, complete, completed, finished, shipped, released, deployed, delivered, merged, fixed, implemented",
    "erledigt, fertig, abgeschlossen, terminé, fait, fini, hecho, terminado, completado, finalizado, concluído, feito",
    "fatto, completato, klaar, gereed, afgerond, klar, zrobione, hotovo, tamamlandı, готово, сделано, выполнено",
    "完成, 已完成, 完了, 완료",
)
_ENDED = _words("closed, resolved, archived, geschlossen, fermé, cerrado, fechado, chiuso, закрыто, 已关闭")
"""These do not say whether the work was done."""
_DROPPED = _words(
    "cancelled, canceled, won't fix, won't do, abandoned, rejected, dropped, discarded, declined, withdrawn",
    "superseded, obsolete, duplicate, deprecated, invalid, not planned, not needed, out of scope, skipped, replaced",
    "abgebrochen, verworfen, abgelehnt, storniert, annulé, abandonné, rejeté, cancelado, descartado, rechazado",
    "annullato, scartato, geannuleerd, anulowane, отменено, отклонено, 取消, 已取消, 中止, 却下, キャンセル, 취소",
)
_UNDER_WAY = _words(
    "in progress, doing, wip, started, active, ongoing, in development",
    "in review, review, code review, under review, ready for review, needs review, testing, in testing, qa, in qa",
    "in Arbeit, in Bearbeitung, en cours, en curso, en progreso, em andamento, em progresso, in corso, bezig",
    "w toku, в работе, 进行中, 進行中, 作業中, 진행 중",
)
_READY = _words(
    "to do, ready, open, next, up next, ready to start, ready for dev, ready for development, not started",
    "selected for development, offen, zu erledigen, bereit, à faire, prêt, por hacer, pendiente, a fazer, da fare",
    "te doen, do zrobienia, к выполнению, 待办, 未着手, 할 일",
)
_NOT_READY = _words(
    "draft, blocked, on hold, paused, deferred, postponed, parked, someday, needs clarification, needs info",
    "Entwurf, blockiert, zurückgestellt, brouillon, bloqué, borrador, bloqueado, rascunho, bozza, bloccato",
    "черновик, заблокировано, отложено, 草稿, 下書き, 保留, 보류",
)
_POOLS = _words("backlog, icebox")
"""Where a project has no other status for work that can start, it starts from one of these."""
_CLOSES_UNLISTED = _words(
    "done, complete, completed, finished, closed, resolved, cancelled, canceled, wontfix, wontdo, abandoned, rejected"
)
"""Any other closing word is put to a person if the project's list lacks it."""

_MEANINGS: tuple[tuple[frozenset[str], StatusMeaning], ...] = (
    (_DONE | _ENDED, Stage.CLOSED),
    (_DROPPED, DROPPED),
    (_UNDER_WAY, Stage.IN_PROGRESS),
    (_READY, Stage.READY),
    (_NOT_READY, Stage.PLANNING),
)


def meaning_of_word(status: str) -> StatusMeaning | None:
    word = word_of(status)
    return next((meaning for words, meaning in _MEANINGS if word in words), None)


def proves_done(reading: StatusReading) -> bool:
    """Whether the work was surely done. A word that we do not know may mean that it was given up."""
    is_vouched_for = reading.read_by == "setting" or word_of(reading.status) in _DONE
    return reading.stage is Stage.CLOSED and not reading.is_dropped and is_vouched_for


def read_unlisted(status: str) -> StatusReading:
    meaning = meaning_of_word(status)
    if meaning and (meaning is Stage.IN_PROGRESS or word_of(status) in _CLOSES_UNLISTED):
        return StatusReading.of(status, meaning, "word")
    return StatusReading(status, Stage.PLANNING, "unlisted")


def read_listed(statuses: Sequence[str], default: int, given: Mapping[str, StatusMeaning]) -> Iterator[StatusReading]:
    """`default` is the place of the status that a new task gets. `given` has the settings, by status."""
    known = [given.get(status) or meaning_of_word(status) for status in statuses]
    ready, last = _ready_place(statuses, known, default), len(statuses) - 1
    has_an_end = Stage.CLOSED in known
    for place, (status, meaning) in enumerate(zip(statuses, known, strict=True)):
        if status in given:
            yield StatusReading.of(status, given[status], "setting")
        elif place == last and (meaning is None or not (has_an_end or meaning == DROPPED)):
            yield StatusReading(status, Stage.CLOSED, "place")  # The tool counts the last one as finished.
        elif meaning:
            yield StatusReading.of(status, meaning, "word")
        elif place == ready:
            yield StatusReading(status, Stage.READY, "place")
        elif word_of(status) in _POOLS:
            yield StatusReading(status, Stage.PLANNING, "word")
        else:
            yield StatusReading(status, Stage.PLANNING if place < ready else Stage.IN_PROGRESS, "place")


def _ready_place(statuses: Sequence[str], known: Sequence[StatusMeaning | None], default: int) -> int:
    """The default status's, unless that is one such as Draft, and work starts from a later one."""
    is_a_pool = known[default] is None and word_of(statuses[default]) in _POOLS
    if known[default] is not Stage.PLANNING and not is_a_pool:
        return default
    later = range(default, len(statuses))
    by_word = (place for place in later if known[place] is Stage.READY)
    return next(by_word, next((place for place in later if known[place] is None), default))
