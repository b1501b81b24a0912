"""Meaningless text whose words are spread as a language's are: a few very common, most rare."""

from random import Random

COMMON_WORD = "cache"

_GRAMMAR = "the a to of and in is that it for with on as so when from by not this its an at or but before after into"
_TRADE = f"""
    file test build request config error module value path field schema {COMMON_WORD} query index parser handler client
    server token session record output input report layout worker queue event message version package script option
    default result check read write load store render return expose replace extract validate merge retry publish
    resolve register format migrate document measure reject accept stream batch filter route template fixture
    boundary timeout header payload cursor snapshot manifest adapter registry pipeline warning release contract
    shared stale empty local remote public strict optional nested typed partial stable slow current legacy explicit
"""
_ONSETS = "b bl br c ch cr d dr f fl g gr h l m n p pl pr r s sh sp st t tr v w"
_ENDINGS = "- - n r l t s m nd ng st er ed ing ion ate ent"
_COINED_WORDS = 20_000
_DRAWS = 400_000
_WORDS_A_LINE = 14


class Prose:
    def __init__(self, random: Random) -> None:
        self._random = random
        grammar, trade = _GRAMMAR.split(), _TRADE.split()
        coined = list(dict.fromkeys(self._coin() for _ in range(_COINED_WORDS)))
        ranked = [*grammar, *trade, *coined]
        # Zipf's law, drawn once: picking evenly from this pool is many times faster than a weighted choice.
        self._pool = random.choices(ranked, [1 / rank for rank in range(2, len(ranked) + 2)], k=_DRAWS)
        self._nouns = [*trade * 20, *coined[:2000]]

    def _coin(self) -> str:
        pick = self._random.choice
        syllables = (pick(_ONSETS.split()) + pick("aeiou") for _ in range(pick((2, 2, 3))))
        return "".join(syllables) + pick(_ENDINGS.split()).strip("-")

    def rare_word(self) -> str:
        """In letters that ordinary words hardly use, so that even a fuzzy search has one best hit."""
        return "".join(self._random.choice("jkqxz") + self._random.choice("aeiouy") for _ in range(4))

    def name(self, words: int, separator: str) -> str:
        return separator.join(self._random.choices(self._nouns, k=words))

    def phrase(self, fewest: int, most: int) -> str:
        return " ".join(self._words(fewest, most))

    def sentences(self, count: int, *mentions: str, indent: str = "") -> str:
        """Wrapped, with each mention (a link or a code span) somewhere inside."""
        words: list[str] = []
        for _ in range(count):
            sentence = self._words(8, 22)
            sentence[0] = sentence[0].capitalize()
            sentence[-1] += "."
            if self._random.random() < 0.4:
                sentence[len(sentence) // 2] = f"`{self.name(2, '_')}`"
            words += sentence
        for mention in mentions:
            words.insert(self._random.randrange(1, len(words)), mention)
        lines = (" ".join(words[start : start + _WORDS_A_LINE]) for start in range(0, len(words), _WORDS_A_LINE))
        return f"\n{indent}".join(lines)

    def _words(self, fewest: int, most: int) -> list[str]:
        return self._random.choices(self._pool, k=self._random.randint(fewest, most))
