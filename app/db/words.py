"""What counts as a word in search. It is worked out here, so that both engines find the same texts."""

import re
import unicodedata

from anyascii import anyascii

_WORD = re.compile(r"[^\W_]{1,80}")
_ACCENTS = re.compile("[\u0300-\u036f]+")
_LATIN_LETTER = re.compile(r"(?=\w)[\u00c0-\u024f]")
_NEEDS_FOLDING = re.compile(r"[^\x00-\x7f](?<=[\w\u0300-\u036f])")  # A letter or an accent beyond ASCII.
# Thai, Lao, Burmese, Khmer, Japanese, Chinese and Korean, in which no space need come between two words.
_UNSPACED = r"\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3005-\u30ff\u3400-\u9fff\uac00-\ud7a3\U00020000-\U0003ffff"
_UNSPACED_RUN = re.compile(rf"(?:(?=\w)[{_UNSPACED}])+")
SPACED_LETTER = rf"[^\W_{_UNSPACED}]"


def fold(text: str) -> str:
    """Without case, accents or full-width forms: “Café” is “cafe”."""
    bare = unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold()))
    return _LATIN_LETTER.sub(lambda letter: anyascii(letter[0]).lower(), bare)  # ł and ø have no accent to take off.


def fold_letters(text: str) -> str:
    """As far as `fold` can go while each character keeps its place."""
    if not _NEEDS_FOLDING.search(text):
        return text.lower()
    return text.translate({ord(each): folded for each in set(text) if len(folded := fold(each)) == 1})


def split_words(text: str) -> list[str]:
    return _WORD.findall(text)


def index_words(text: str) -> list[str]:
    """An unspaced run gives a word for each character: itself and the next. Any part of the run is then a phrase."""
    return split_words(_UNSPACED_RUN.sub(_pairs, fold(text)))


def _pairs(run: re.Match[str]) -> str:
    return "".join(f" {run[0][start : start + 2]} " for start in range(len(run[0])))


def is_unspaced(word: str) -> bool:
    return _UNSPACED_RUN.match(word) is not None


def folded_for_index(text: str) -> str | None:
    """None if every letter is ASCII. Both engines read such a text rightly, so it need not be stored twice."""
    return " ".join(index_words(text)) if not text.isascii() and _NEEDS_FOLDING.search(text) else None
