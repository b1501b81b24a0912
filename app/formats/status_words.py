"""The words that people use for a status, in several languages."""

import re
import unicodedata

from app.formats.vocabulary import DROPPED, StatusMeaning
from app.model.stage import Stage


def word_of(status: str) -> str:
    """Its letters and digits alone, so that `✅ Terminé` is `termine`."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", status)).casefold()


def _words(*lists: str) -> frozenset[str]:
    return frozenset(word_of(word) for each in lists for word in each.split(","))


DONE = _words(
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
    "ready for agent, selected for development",
    "offen, zu erledigen, bereit, à faire, prêt, por hacer, pendiente, a fazer, da fare",
    "te doen, do zrobienia, к выполнению, к работе, 待办, 未着手, 할 일",
)
_NOT_READY = _words(
    "draft, blocked, on hold, paused, deferred, postponed, parked, someday, needs clarification, needs info",
    "later, ready for human",
    "Entwurf, blockiert, zurückgestellt, brouillon, bloqué, borrador, bloqueado, rascunho, bozza, bloccato",
    "черновик, заблокировано, отложено, 草稿, 下書き, 保留, 보류",
)
BACKLOG = _words("backlog, бэклог, バックログ, 백로그")
POOLS = BACKLOG | _words(
    "icebox, idea, ideas, inbox, new, proposed, triage, needs triage",
    "Idee, Ideen, idées, ideia, ideias, идея, идеи, 想法, アイデア",
)
"""Where a project has no other status for work that can start, it starts from one of these."""
CLOSES_UNLISTED = _words(
    "done, complete, completed, finished, closed, resolved, cancelled, canceled, wontfix, wontdo, abandoned, rejected"
)
"""Any other closing word is put to a person if the project's list lacks it."""

_MEANINGS: tuple[tuple[frozenset[str], StatusMeaning], ...] = (
    (DONE | _ENDED, Stage.CLOSED),
    (_DROPPED, DROPPED),
    (_UNDER_WAY, Stage.IN_PROGRESS),
    (_READY, Stage.READY),
    (_NOT_READY, Stage.PLANNING),
)


def meaning_of_word(status: str) -> StatusMeaning | None:
    word = word_of(status)
    return next((meaning for words, meaning in _MEANINGS if word in words), None)
