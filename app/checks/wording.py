"""What the words around a cited path say of it.

Following a move would turn “delete `a/b.py`” against the new file, and would falsify a quotation. So a sentence may be
rewritten only if we can read it, and it uses the path in a way that we know. A deletion is harmless only if the task
plainly orders it. All else is a question for a person.
"""

import re

from app.checks.english import WORKING_VERBS, is_english, stems, words
from app.checks.sentences import CODE, IT, Sentence, Sentences
from app.model.citations import CitedPath
from app.model.task import Task
from app.patterns import lazy_pattern

REMOVAL_DOUBT = "the task speaks of moving or removing it, and that may be done"

_AND = r"(?:,| and| or|, and|, or| /) "
_AMONG_OTHERS = rf"(?:{CODE}{_AND})*{IT}(?:{_AND}{CODE})*"
_FILE = r"(?:files?|folders?|director(?:y|ies)|modules?|scripts?|packages?)"

_DELETE = r"(?:delete|remove|drop|purge|retire|(?:git )?rm|get rid of)"
_DELETED = r"(?:deleted|removed|dropped|purged|retired|gone)(?: or archived)?"
_UNWANTED = r"(?:old|(?:now.)?unused|obsolete|legacy|dead|stale|deprecated|empty|duplicate|redundant|orphaned)"
_WHICH = rf"(?:(?:the|these|this|both|all|following|{_UNWANTED}|{_FILE}) ?)*"
_CLAUSE_START = (
    r"(?:^(?:(?:step \d+|to ?do|clean-?up|action|goal|fix): )?|[,;|] |\b(?:and|then|please) )"
    r"(?:(?:we|you) (?:should|must|can|will|(?:need|want|have) to) |(?:also|finally|just|now|safely|simply) )*"
)
_CLAUSE_END = (
    r"(?: entirely| completely| from the (?:repo|repository|tree|codebase))?"
    r"(?:$| ?[.,;|]| (?:and|as|since|because|once|after|when|now|if)\b"
    # What follows a dash or a bracket may name the part that is to go, unless it plainly gives the reason.
    rf"|(?: ?[(:—–]| -) ?(?:{_UNWANTED}(?: code)?(?:$|[.,;)])|\d+ lines"
    r"|(?:it|this|now|no longer|nothing|\w+ed (?:by|into))\b))"
)
_ORDER = lazy_pattern(
    rf"{_CLAUSE_START}{_DELETE}:? {_WHICH}(?:(?:references|links) to |(?<=[a-z] )(?:helper|component|test) )?"
    rf"{_AMONG_OTHERS}(?: {_FILE})?{_CLAUSE_END}"
    rf"|{_CLAUSE_START}{_WHICH}{_AMONG_OTHERS}(?: {_FILE})? "
    rf"(?:(?:is |are |has been |(?:can|must|should|will|needs? to) be )?(?:safely )?{_DELETED}"
    rf"|no longer exists?|(?:must|should) not exist){_CLAUSE_END}"
    rf"|^(?:\| )?{IT} ?[(:|—–-] ?(?:{_DELETE}(?: it| this file)?|to be {_DELETED})(?:$| ?[.)|])",
    re.IGNORECASE,
)
_ORDER_FOR_A_LIST = lazy_pattern(rf"{_WHICH}(?:to )?(?:{_DELETE}|be {_DELETED}) ?{_WHICH}:?", re.IGNORECASE)
_HEDGE = lazy_pattern(
    r"\b(?:not(?! exist| used| needed)|never|no(?! longer)|nor|if(?! it exists)|unless|whether|maybe|perhaps|avoid"
    r"|cannot|without|instead|either|(?:restor|recreat|revert|mistake|accident)\w*|again|only|lines? \d+)\b|n['’]t\b|\?"
    # What the program is to do, and what has gone wrong, are no orders.
    r"|^(?:on|at|upon|when|whenever)\b(?![^,]*\b(?:done|finished|merged|landed|end),)"
    rf"|(?:^|\b(?:to|can) |, )\w+,? and {_DELETE}|{_DELETED}, so\b|exists?, ",
    re.IGNORECASE,
)
_NOT_PART_OF_THE_WORK = lazy_pattern(
    r"\b(?:(?:out of|not in) scope|non-?goals?|alternatives?|options?|rejected|later|future|follow-?ups?)\b",
    re.IGNORECASE,
)

_TAKING_AWAY = (
    r"(?:(?:re)?mov|delet|purg|retir|deprecat|archiv|eliminat|eras|nuk|renam|relocat|migrat|replac|consolidat"
    r"|supersed|restor|recreat)(?:e|es|ed|ing|al|ion)|drop(?:s|ped|ping)?|(?:convert|port|kill|discard|fold)"
    r"(?:s|ed|ing)?|splits?|rm|mv|rid of|clean(?:s|ing)? ?up|gone|(?:to|must|should|can) go|go(?:es)? away"
    r"|no longer|not exist|disappears?|vanish(?:es)?"
    rf"|(?:merg|inlin)(?:ed|(?:e|es|ing)(?= (?:the|it|them)\b| [{IT}{CODE}]))"
)
_SPEAKS_OF_REMOVAL = lazy_pattern(rf"\b(?:{_TAKING_AWAY})\b|{IT} ?(?:→|-+>|=>)|[❌🗑]", re.IGNORECASE)
_REMOVES_IT_NEXT = lazy_pattern(
    rf"\b(?:{_TAKING_AWAY}) (?:it|them|(?:the|this|that|these) {_FILE})\b"
    rf"|^(?:it|they|this|these|the {_FILE}|to be)\b.{{0,40}}\b(?:{_TAKING_AWAY})(?:$|[.,;])",
    re.IGNORECASE,
)
_HEADS_WHAT_GOES = lazy_pattern(
    rf"{_WHICH}(?:to |will )?(?:be )?(?:{_DELETE}|{_DELETED}|{_UNWANTED}|(?:mov|renam)ed?|from) ?{_WHICH}:?",
    re.IGNORECASE,
)
# In “remove the flag from `a/b.py`” and “`a/b.py`: remove the flag”, the file stays.
_NO_PART = (
    rf"(?:{_FILE}|contents?|rest|original|copy|one|whole|all|everything|anything|what\w*|it|this|them"
    r"|(?<!unused )imports?)\b"
)
_A_PART = rf"(?!{_NO_PART})[\w{CODE}-]+(?: (?!{_NO_PART})[\w{CODE}-]+){{0,4}}?"
_REMOVES_A_PART = lazy_pattern(
    rf"\b(?:remove|delete|drop|replace|rename) {_A_PART}(?= (?:from|in|inside) {IT})"
    rf"|(?:(?<={IT}[,: ][ (])|(?<={IT} [|—–-] ))(?:(?:remov|delet|replac|renam)(?:e|ing)|drop) "
    rf"(?=(?:the|an?|its|unused) |{CODE}){_A_PART}(?=$| ?[.,|)]| with\b)"
    r"|\b(?:the|an?) (?:delete|remove|rename|archive) (?=button|command|dialog|endpoint|handler|page|route)",
    re.IGNORECASE,
)
_MEANS_THE_NAME = lazy_pattern(
    r"\b(?:shims?|alias(?:es)?|symlinks?|redirect\w*|forward(?:s|er|ing)|\w*compat\w*|backwards?|obsolete|former(?:ly)?"
    r"|previously|originally|used to|(?:old|previous|original|legacy) (?:path|name|location|import|place)s?"
    r"|not found|no such|traceback|enoent|hard-?cod\w+)\b|\w*(?:error|exception|warning):"
    r"|\b(?:in|at|as of|before|until) (?:commit|release|version|v\d)"
    rf"|\b(?:(?:wrote|says|said):|(?:grep|search) for|point(?:s|ing)? (?:to|at)).{{0,20}}{IT}"
    rf"|\b(?:string|literal|(?:path|name|location)s?(?: of| like)?|for example,|prints|expects|git \w+.*) {IT}"
    rf"|{IT} (?:into )?an? (?:\w+ )?(?:wrapper|stub|facade|proxy)\b"
    rf"|\b(?:old|legacy|still|keeps?|leave|stubs?|was|were|references? to|mentions?|links? to|imports? (?:of|from))\b"
    rf"(?::? [\w{CODE}-]+){{0,3}}:? {IT}"
    rf"|{IT}(?: \w+)? (?:still|keeps?|continues?|stays?|remains?|was|were|had|importable)\b|{IT},? line \d"
    rf"|{IT}(?: \w+)? (?:is|are|be) (?:now )?(?:missing(?! an? )|dead|unused|redundant|importable)\b"
    rf"|^ (?:before|from|expected|actual): {IT}|\b(?:lived|sat|historically|until|stack ?trace)\b",
    re.IGNORECASE,
)
_SPEAKS_OF_CITING_IT = lazy_pattern(
    r"\b(?:for (?:existing|old) (?:callers|users|importers)|any ?more|wrongly|incorrectly|404"
    r"|(?:cannot|can['’]t|could not) (?:open|find|load|resolve)"
    r"|(?:new|right|correct|wrong|better|its) (?:path|name|location|place|home)s?"
    r"|(?:links?|imports?|references?|docs|paths?) (?:that|which))\b"
    rf"|n['’]t exist|~~|\b(?:search|grep|look)\b.{{0,40}} for {IT}"
    rf"|\b(?:instead of|rather than|(?:away|switch|switching) from|back (?:in|into|to|at)) {IT}"
    rf"|\b(?:out of|away with|everything from|left in|(?:stop|reference|imports\b).* (?:from|to)|refers to) {IT}"
    rf"|{IT} (?:into|out of|as an?|from scratch|should be (?:called|named)(?! by| from))\b",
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
    r"|(?:another|their|the other|user['’]?s['’]?|generated) (?:repo|repository|project)|in the \S+ repo(?:sitory)?)\b"
    rf"|{IT} [io]n (?:main\b|master\b|{CODE}|(?-i:[A-Z][a-z]))",
    re.IGNORECASE,
)
_SPEAKS_OF_MAKING = lazy_pattern(
    r"\b(?:(?:creat|writ|rewrit|introduc|generat|produc|mak|sav|stor)(?:e|es|ed|ing|ten)|new|anew|again|back|put|place"
    rf"|(?:implement|build|scaffold|extract|document)(?:s|ed|ing)?|exists?|will|add(?:s|ed|ing)?(?!.* to {IT}))\b",
    re.IGNORECASE,
)
_PLACE_WORDS = words("against as by for from in inside into like of on over per through to under via with within")
_DESCRIBED = rf"(?:the|an?) (?:(?!(?:{'|'.join(sorted(_PLACE_WORDS))}) )[\w-]+ ){{0,3}}"
_WHAT_LEADS_TO_IT = lazy_pattern(
    r"(?<![\w'’-])(?:(?P<word>[\w'’-]+)(?: up| out| also)? )??"
    rf"(?:{_DESCRIBED}|(?:both|existing|{_FILE}) |(?:(?<=look )|(?<=start ))at )?(?:{CODE}{_AND})*{IT}",
    re.IGNORECASE,
)
_WHAT_IS_SAID_OF_IT = lazy_pattern(
    rf"{IT}(?: {_FILE})? (?:(?:(?:must|should|can|will|(?:needs?|has|is) to) be|is|are)"
    r"(?: (?:an?|the|our|too|very|\w+ly))* |(?:must|should) (?=live|go|sit)|(?=belongs))(\w+)"
)
_TRUE_WHEREVER_IT_LIES = words("""
    big broken buggy complex done fast flaky hard huge large long main messy missing responsible slow small untested
    what where
""")
_STARTS_A_CLAUSE = words("and because but since so that when where while")
_VERB_OF_A_LIST = lazy_pattern(r"\bto (?:be )?(\w+):?$")


class Wording:
    """One task's sentences."""

    def __init__(self, task: Task) -> None:
        self._sentences = Sentences(task)

    def orders_removal(self, cited: CitedPath) -> bool:
        return any(map(_orders_removal, self._sentences.naming(cited)))

    def doubt_about_rewriting(self, cited: CitedPath, *, intent_is_known: bool = False) -> str | None:
        """`intent_is_known` if a row says what is done with the file, so that the sentences need not."""
        doubts = [_doubt(sentence, intent_is_known=True) for sentence in self._sentences.in_title(cited)]
        doubts += [_doubt(sentence, intent_is_known=intent_is_known) for sentence in self._sentences.in_body(cited)]
        return next(filter(None, doubts), None)

    def takes_for_granted(self, cited: CitedPath) -> bool:
        """Whether sentences that we can read use the path, and none speaks of making it or of its having gone."""
        sentences = self._sentences.naming(cited)
        is_planned = any(_SPEAKS_OF_MAKING.search(f"{each.lead_in} {each.text}") for each in sentences)
        return bool(cited.mentions) and not is_planned and not self.doubt_about_rewriting(cited)


def _orders_removal(sentence: Sentence) -> bool:
    if sentence.is_quoted or _HEDGE.search(sentence.text) or _HEDGE.search(sentence.lead_in):
        return False
    if any(map(_NOT_PART_OF_THE_WORK.search, sentence.headings)):
        return False
    is_listed = _ORDER_FOR_A_LIST.fullmatch(sentence.lead_in) and _ORDER.match(f"delete {sentence.text}")
    return bool(is_listed or _ORDER.search(sentence.text))


def _doubt(sentence: Sentence, *, intent_is_known: bool) -> str | None:
    if sentence.is_quoted:
        return "it stands in a quotation, which records what was said"
    text = f"{sentence.lead_in} {_REMOVES_A_PART.sub('', sentence.text)}"
    is_headed_so = any(map(_HEADS_WHAT_GOES.fullmatch, sentence.headings))
    if is_headed_so or _SPEAKS_OF_REMOVAL.search(text) or _REMOVES_IT_NEXT.search(sentence.following):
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


def _is_a_known_use(sentence: Sentence) -> bool:
    """The path is a place, the object of a verb that leaves it there, a subject, or what follows a label."""
    if (verb := _VERB_OF_A_LIST.search(sentence.lead_in)) and not _is_a_working_verb(verb[1]):
        return False
    lead = _WHAT_LEADS_TO_IT.search(sentence.text)
    word = (lead["word"] or "").lower() if lead else ""
    if word in _PLACE_WORDS:
        return True
    said = _WHAT_IS_SAID_OF_IT.search(sentence.text)
    if said and said[1] not in _TRUE_WHEREVER_IT_LIES and not _is_a_working_verb(said[1]):
        return False
    return word in _STARTS_A_CLAUSE or _is_a_working_verb(word) or not any(map(str.isalpha, word))


def _is_a_working_verb(word: str) -> bool:
    return not stems(word.lower()).isdisjoint(WORKING_VERBS)
