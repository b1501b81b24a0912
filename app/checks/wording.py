"""What the words around a cited path say of it.

Following a move would turn “delete `a/b.py`” against the new file, and would falsify a quotation. So a sentence may be
rewritten only if we can read it, and it uses the path in a way that we know. A deletion is harmless only if the task
plainly orders it. All else is a question for a person.
"""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from app.checks.english import WORKING_VERBS, is_english, stems, words
from app.markdown.splice import Span, whole_lines
from app.model.citations import CitedPath
from app.model.task import Task
from app.patterns import lazy_pattern

REMOVAL_DOUBT = "the task speaks of moving or removing it, and that may be done"

# In the text that the patterns read, one character stands for the path, and another for other paths and for code.
_IT, _CODE = "\x02", "\x01"
_AND = r"(?:,| and| or|, and|, or| /) "
_AMONG_OTHERS = rf"(?:{_CODE}{_AND})*{_IT}(?:{_AND}{_CODE})*"
_FILE = r"(?:files?|folders?|director(?:y|ies)|modules?|scripts?|packages?)"
_BULLET = r"(?:[-*+]|\d+[.)]) +"
_NEAR = 400

_DELETE = r"(?:delete|remove|drop|purge|retire|(?:git )?rm|get rid of)"
_DELETED = r"(?:deleted|removed|dropped|purged|retired|gone)(?: or archived)?"
_WHICH = rf"(?:(?:the|these|this|both|all|following|old|unused|obsolete|legacy|dead|stale|deprecated|empty|{_FILE}) ?)*"
_CLAUSE_START = r"(?:^|[,;:|] |\b(?:then|please) )"
_CLAUSE_END = (
    r"(?: entirely| completely| from the (?:repo|repository|tree|codebase))?"
    r"(?:$| ?[.,;|(—–]| - | (?:and|as|since|because|once|after|when|now)\b)"
)
_ORDER = lazy_pattern(
    rf"(?:{_CLAUSE_START}|(?<!drag )\band ){_DELETE}:? {_WHICH}(?:(?:references|links) to )?"
    rf"{_AMONG_OTHERS}(?: {_FILE})?{_CLAUSE_END}"
    rf"|{_CLAUSE_START}{_WHICH}{_AMONG_OTHERS}(?: {_FILE})? "
    rf"(?:(?:is |are |has been |(?:can|must|should|will) be )?{_DELETED}|no longer exists?|(?:must|should) not exist)"
    rf"{_CLAUSE_END}"
    rf"|^(?:\| )?{_IT} ?[(:|—–-] ?(?:{_DELETE}(?: it| this file)?|to be {_DELETED})(?:$| ?[.)|])",
    re.IGNORECASE,
)
_ORDER_FOR_A_LIST = lazy_pattern(rf"{_WHICH}(?:to )?(?:{_DELETE}|be {_DELETED}) ?{_WHICH}:?", re.IGNORECASE)
_HEDGE = lazy_pattern(
    r"\b(?:not(?! exist)|never|no(?! longer)|nor|if|unless|whether|maybe|perhaps|avoid|cannot|without|instead|either"
    r"|restor\w+|revert\w*|mistake\w*|accident\w*|only|lines? \d+)\b|n['’]t\b|\?",
    re.IGNORECASE,
)

_TAKING_AWAY = (
    r"(?:(?:re)?mov|delet|purg|retir|deprecat|archiv|eliminat|eras|nuk|renam|relocat|migrat|replac|consolidat"
    r"|supersed|restor|recreat)(?:e|es|ed|ing|al|ion)|drop(?:s|ped|ping)?|(?:convert|port|kill|discard|fold)"
    r"(?:s|ed|ing)?|splits?|rm|mv|rid of|clean(?:s|ing)? ?up|gone|(?:to|must|should|can) go|go(?:es)? away"
    r"|no longer|not exist|disappears?|vanish(?:es)?"
    rf"|(?:merg|inlin)(?:ed|(?:e|es|ing)(?= (?:the|it|them)\b| [{_IT}{_CODE}]))"
)
_SPEAKS_OF_REMOVAL = lazy_pattern(rf"\b(?:{_TAKING_AWAY})\b|{_IT} ?(?:→|-+>|=>)", re.IGNORECASE)
_REMOVES_IT_NEXT = lazy_pattern(rf"\b(?:{_TAKING_AWAY}) (?:it|them|(?:the|this|that|these) {_FILE})\b", re.IGNORECASE)
# In “remove the flag from `a/b.py`” and “`a/b.py`: remove the flag”, the file stays.
_ALL_OF_IT = rf"(?:{_FILE}|contents?|rest|original|copy|one|whole)\b"
_A_PART = rf"(?:the|an?|its|unused|{_CODE})(?: (?!{_ALL_OF_IT})[\w{_CODE}-]+){{0,4}}?"
_REMOVES_A_PART = lazy_pattern(
    rf"\b(?:remove|delete|drop|replace|rename) {_A_PART}(?= (?:from|in|inside) {_IT})"
    rf"|(?:(?<={_IT}[,: ][ (])|(?<={_IT} [|—–-] ))(?:(?:remov|delet|replac|renam)(?:e|ing)|drop) "
    rf"{_A_PART}(?=$| ?[.,|)]| with\b)",
    re.IGNORECASE,
)
_MEANS_THE_NAME = lazy_pattern(
    r"\b(?:shims?|alias(?:es)?|symlinks?|redirect\w*|forward(?:s|er|ing)|\w*compat\w*|backwards?|obsolete|former(?:ly)?"
    r"|previously|originally|used to|(?:old|previous|original|legacy) (?:path|name|location|import|place)s?"
    r"|not found|no such|traceback|enoent|hard-?cod\w+)\b|\w*(?:error|exception|warning):"
    r"|\b(?:in|at|as of|before|until) (?:commit|release|version|v\d)"
    rf"|\b(?:(?:wrote|says|said):|(?:grep|search) for|point(?:s|ing)? (?:to|at)|string|literal).{{0,20}}{_IT}"
    rf"|{_IT} (?:into )?an? (?:\w+ )?(?:wrapper|stub|facade|proxy)\b"
    rf"|\b(?:old|legacy|still|keeps?|leave|stubs?|was|were|references? to|mentions?|links? to|imports? (?:of|from))\b"
    rf"(?::? [\w{_CODE}-]+){{0,3}}:? {_IT}"
    rf"|{_IT}(?: \w+)? (?:still|keeps?|continues?|stays?|remains?|was|were|had|importable)\b|{_IT},? line \d"
    rf"|{_IT}(?: \w+)? (?:is|are|be) (?:now )?(?:missing|dead|unused|redundant|importable)\b",
    re.IGNORECASE,
)
_SPEAKS_OF_CITING_IT = lazy_pattern(
    r"\b(?:for (?:existing|old) (?:callers|users|importers)|any ?more|wrongly|incorrectly|404"
    r"|(?:cannot|can['’]t|could not) (?:open|find|load|resolve)"
    r"|(?:new|right|correct) (?:path|name|location|place)s?"
    r"|(?:links?|imports?|references?|docs|paths?) (?:that|which))\b"
    rf"|n['’]t exist|~~|\b(?:search|grep|look)\b.{{0,40}} for {_IT}"
    rf"|\b(?:instead of|rather than|(?:away|switch|switching) from|back (?:in|into|to|at)) {_IT}"
    rf"|\beverything (?:out of|from) {_IT}",
    re.IGNORECASE,
)
# The move may be that very step, and a list of names may need the old one.
_TAKES_IT_SOMEWHERE = lazy_pattern(
    rf"\b(?:add|cop[iy]|export|include|install|list|mirror|register|translate)\w* {_WHICH}{_AMONG_OTHERS}"
    rf"(?: {_FILE})?(?: over| across)? (?:to|into|in|under|as)\b",
    re.IGNORECASE,
)
_MEANS_ANOTHER_TREE = lazy_pattern(
    r"\b(?:upstream|backport\w*|fork|(?:on|in|from) (?:the|our|their|an?) [\w.\x01-]+ (?:branch|tag)\b(?! of| in)"
    r"|(?:another|their|the other) (?:repo|repository|project))\b",
    re.IGNORECASE,
)
_SPEAKS_OF_MAKING = lazy_pattern(
    r"\b(?:(?:creat|writ|rewrit|introduc|generat|produc|mak|sav|stor)(?:e|es|ed|ing|ten)|new|anew|again|back|put|place"
    rf"|(?:implement|build|scaffold|extract|document)(?:s|ed|ing)?|exists?|will|add(?:s|ed|ing)?(?!.* to {_IT}))\b",
    re.IGNORECASE,
)
_PLACE_WORDS = words("against as by for from in inside into like of on over per through to under via with within")
_DESCRIBED = rf"(?:the|an?) (?:(?!(?:{'|'.join(sorted(_PLACE_WORDS))}) )[\w-]+ ){{0,3}}"
_WHAT_LEADS_TO_IT = lazy_pattern(
    r"(?<![\w'’-])(?:(?P<word>[\w'’-]+)(?: up| out| also)? )??"
    rf"(?:{_DESCRIBED}|(?:both|existing|{_FILE}) |(?:(?<=look )|(?<=start ))at )?(?:{_CODE}{_AND})*{_IT}",
    re.IGNORECASE,
)
_WHAT_IS_DONE_TO_IT = lazy_pattern(rf"{_IT}(?: {_FILE})? (?:must|should|can|will|(?:needs?|has|is) to) be (\w+)")
_STARTS_A_CLAUSE = words("and because but since so that when where while")
_VERB_OF_A_LIST = lazy_pattern(r"\bto (?:be )?(\w+):?$")

_OPEN_QUOTATION = lazy_pattern(
    r"^[^\"]*(?:\"[^\"]*\"[^\"]*)*\"[^\"]*$|[“„«「][^”»」]*$|(?<!\S)['‘][^'’]*$|<(?:blockquote|pre|q)\b(?!.*</)"
)
_LINK = lazy_pattern(rf"\[[^\]{_IT}]*\]\([./]*{_IT}[^)]*\)|\[{_IT}\]\([^)]*\)")
_SPELLING = lazy_pattern(rf"(?:\.\.?/)*{_CODE}*({_IT}|{_CODE})[/{_CODE}]*(?:[:#]L?\w[\w,–-]*(?<!,))?")
_MARKUP = lazy_pattern(rf"^[\s#>]*(?:{_BULLET})?(?:\[.\] +)?(?:#\d+ +|AC-\d+: +)?|\n\s*(?:{_BULLET}|[#|>]+)?\Z|\*+")
_FULL_STOP = lazy_pattern(rf"(?<=[.!?]) (?=[{_IT}{_CODE}])")


class _Sentence(NamedTuple):
    """One that names the path, without its markup."""

    text: str
    following: str = ""
    lead_in: str = ""
    """What introduces the list, if the path opens one of its items."""
    is_quoted: bool = False


class Wording:
    """One task's sentences."""

    def __init__(self, task: Task) -> None:
        self._task = task
        self._lead_ins: dict[tuple[int, int], str] = {}
        """By a line's offset and a list's indent, so that a long list is climbed once."""

    def orders_removal(self, cited: CitedPath) -> bool:
        return any(map(_orders_removal, (*self._in_title(cited), *self._in_body(cited))))

    def doubt_about_rewriting(self, cited: CitedPath, *, intent_is_known: bool = False) -> str | None:
        """`intent_is_known` if a row says what is done with the file, so that the sentences need not."""
        doubts = [_doubt(sentence, intent_is_known=True) for sentence in self._in_title(cited)]
        doubts += [_doubt(sentence, intent_is_known=intent_is_known) for sentence in self._in_body(cited)]
        return next(filter(None, doubts), None)

    def takes_for_granted(self, cited: CitedPath) -> bool:
        """Whether sentences that we can read use the path, and none speaks of making it or of its having gone."""
        sentences = (*self._in_title(cited), *self._in_body(cited))
        is_planned = any(_SPEAKS_OF_MAKING.search(f"{each.lead_in} {each.text}") for each in sentences)
        return bool(cited.mentions) and not is_planned and not self.doubt_about_rewriting(cited)

    def _in_title(self, cited: CitedPath) -> Iterator[_Sentence]:
        """There, the file's own name may stand for its path."""
        title, name = self._task.title[:_NEAR], cited.path.rpartition("/")[2]
        for spelling in (*self._task.spellings(cited.path), *([name] if "." in name else [])):
            if spelling in title:
                text, count = re.subn(rf"(?<![\w/.-])`?{re.escape(spelling)}/?`?(?![\w/-]|\.\w)", _IT, title)
                yield from [_Sentence(text)] if count else []

    def _in_body(self, cited: CitedPath) -> Iterator[_Sentence]:
        body = self._task.body
        for span in (mention.location.span for mention in cited.mentions):
            sentence, line = body.sentence_at(span.start), whole_lines(body.raw, span)
            is_in_a_row = body.raw.startswith(b"|", line.start)
            start, end = line if is_in_a_row else sentence
            start = max(start, span.start - _NEAR, self._task.frontmatter.body_start)
            before = self._read(start, span.start)
            text = _plain(before + _IT + self._read(span.end, min(end, span.end + _NEAR)))
            parts = [*_FULL_STOP.split(text), _plain(self._read(end, min(body.sentence_at(end).end, end + _NEAR)))]
            index = next((index for index, part in enumerate(parts) if _IT in part), 0)
            yield _Sentence(parts[index], parts[index + 1], self._lead_in(line, span), self._is_quoted(span.start))

    def _is_quoted(self, offset: int) -> bool:
        body = self._task.body
        before = self._read(max(offset - _NEAR, self._task.frontmatter.body_start), offset)
        paragraph = re.split(rf"\n\s*(?:\n|{_BULLET}|\|)", before)[-1]
        return body.is_in_a_quote(offset) or bool(_OPEN_QUOTATION.search(paragraph.replace("\n", " ")))

    def _lead_in(self, line: Span, path: Span) -> str:
        """The heading or the line above a list. For a list within a list, that is its item.

        A path that has a line to itself is a list of one.
        """
        opening = self._read(max(line.start, path.start - _NEAR), path.start)
        item = re.fullmatch(rf"(\s*){_BULLET}(?:\[.\] +)?[{_CODE}*\[./]*", opening)
        if item is None and _plain(self._read(*line)).strip(" .") == _CODE:
            item = re.match(r"(\s*)", opening)
        if item is None:
            return ""
        indent, start, passed = len(item[1]), line.start, []
        in_the_list = re.compile(rf"\s*$|\s{{{indent}}}(?:\s|{_BULLET})")
        while (start, indent) not in self._lead_ins and start > self._task.frontmatter.body_start:
            passed.append((start, indent))
            above = whole_lines(self._task.raw, (start - 1, start - 1))
            if in_the_list.match(text := self._read(above.start, min(above.end, above.start + _NEAR))):
                start = above.start
            else:
                self._lead_ins[start, indent] = _plain(text)
        found = self._lead_ins.get((start, indent), "")
        self._lead_ins |= dict.fromkeys(passed, found)
        return found

    def _read(self, start: int, end: int) -> str:
        return self._masked[start:end].decode(errors="ignore")

    @cached_property
    def _masked(self) -> bytes:
        """The file at its own offsets, with code and paths masked."""
        masked = bytearray(self._task.body.prose.replace(_IT.encode(), b" "))
        for start, end in (citation.location.span for citation in self._task.citations):
            masked[start:end] = _CODE.encode() * (end - start)
        return bytes(masked)


def _plain(text: str) -> str:
    text = _SPELLING.sub(r"\1", _MARKUP.sub("", text))
    return " ".join(_LINK.sub(_IT, text).split())


def _orders_removal(sentence: _Sentence) -> bool:
    if sentence.is_quoted or _HEDGE.search(sentence.text) or _HEDGE.search(sentence.lead_in):
        return False
    return bool(_ORDER.search(sentence.text) or _ORDER_FOR_A_LIST.fullmatch(sentence.lead_in))


def _doubt(sentence: _Sentence, *, intent_is_known: bool) -> str | None:
    if sentence.is_quoted:
        return "it stands in a quotation, which records what was said"
    text = f"{sentence.lead_in} {_REMOVES_A_PART.sub('', sentence.text)}"
    if _SPEAKS_OF_REMOVAL.search(text) or _REMOVES_IT_NEXT.search(sentence.following):
        return REMOVAL_DOUBT
    if any(pattern.search(text) for pattern in (_MEANS_THE_NAME, _SPEAKS_OF_CITING_IT, _TAKES_IT_SOMEWHERE)):
        return "the task may name the old path on purpose"
    if _MEANS_ANOTHER_TREE.search(text):
        return "the task may mean that path on another branch, or in another repository"
    has_words = any(map(str.isalpha, sentence.text))
    is_read = is_english(sentence.text if has_words else sentence.lead_in)
    if not is_read or not (intent_is_known or _is_a_known_use(sentence)):
        return "taskmend cannot tell from the wording whether the new path is meant"
    return None


def _is_a_known_use(sentence: _Sentence) -> bool:
    """The path is a place, the object of a verb that leaves it there, a subject, or what follows a label."""
    verbs = (_VERB_OF_A_LIST.search(sentence.lead_in), _WHAT_IS_DONE_TO_IT.search(sentence.text))
    if any(verb and stems(verb[1].lower()).isdisjoint(WORKING_VERBS) for verb in verbs):
        return False
    lead = _WHAT_LEADS_TO_IT.search(sentence.text)
    word = (lead["word"] or "").lower() if lead else ""
    is_a_word = any(map(str.isalpha, word))
    return not is_a_word or word in _PLACE_WORDS | _STARTS_A_CLAUSE or not stems(word).isdisjoint(WORKING_VERBS)
