"""Whether a flag's recorded gap, which is free prose, says anything beyond the faults that we found.

A fault report needs few words, so we list those and take any others for a concern of the author's.
A wrong guess then keeps a task for a person; a list of worrying words alone would let one through.
"""

import re
from collections.abc import Callable, Collection

from app.checks.english import stems, words

_REPORTING = words("""
    a about absent accept accordingly actual actually add after again against all allow already also an and
    another any anymore are as at backtick bare be because become been before being both break broken bullet but
    by call can cannot carry cell change check checkbox checklist citation cite claim code column comma commit
    complexity conditional contain controlled correct could create current currently declare delete describe
    detail did dir directory disk do does done drop each edit either else empty entry error escape every
    everything exist existing expect fail file find finding fix flag folder for form format found from front
    frontmatter gap gate git give glob go gone had has have header hold how if impact implementation in inline
    inside instead into invalid is it item its just keep kind line list live location longer made main make
    malformed mark match matter mechanical mention mismatch missing modify more move multiple must name need
    never new no non nonexistent not note nothing now of old on once one only or other otherwise out own parse
    parser path per pipe place plain please point present put quote re read readiness ready refactor refer
    reference reject relocate remark remove rename repair replace repo report repository require resolve rest
    retarget root row run same say scan sdlc section separate set several should since single so span spec spell
    split stale status still such symbol table target task than that the their them then there these they this
    those three to today touch touchpoint tree two under unescaped unknown unresolved up update use useful valid
    value verifier verify vocabulary was went were when where which whose will with word work would write wrong
    yet
    during layout module monorepo package reorganisation reorganization restructure workspace
""")
_PASSING = words("""
    acceptance approach aspect assumption bearing clean complete corpus criteria criterion fine goal good issue
    look ok okay order pass placeholder problem proposed remaining resolver scope sound thin well
""")
_CONCERN = re.compile(
    r"\b(?:vague|unclear|ambigu|subjective|thin\b|(?<!\0  is )(?<!\0 is )(?:outdated|out of date)|"
    r"obsolete|premise|rethink|reconsider|"
    r"rewrit|redesign|design|decid|decision|whether|why\b|human|clarif|reconcil|contradict|conflict|assum|"
    r"unpinned|quantifier|untestable|measur|underspecif|supersed|duplicat|deprecat|relevan|no longer (?!exist|"
    r"resolv|in\b|at\b|there|present|valid)|already (?!exist|in\b|present|there)|too \w|broad|whole|entire|"
    r"wrong (?!kind|path|value)|split (?:the|this) task|still (?:need|want|requir)|work\b|tasks\b|not say|"
    r"code that|must list)|\?",
    re.IGNORECASE,
)
_SECTION = re.compile(
    r"\b(?:goal|approach|proposed|scope|placeholders?|tbd|acceptance|criteri\w+|AC-?\d*"
    r"|sections? (?:is|are) missing)\b",
    re.IGNORECASE,
)
_RULE_SUBJECTS = {
    "acceptance-format": r"acceptance|criteri\w+|AC-?\d*",
    "placeholder": r"placeholders?|tbd",
    "missing-section": r"sections? (?:is|are) missing",
}
_PASSED = re.compile(
    r"\b(?:pass(?:es|ed)?|clean|fine|ok|okay|good|sound|resolves?|present|complete|in order)\b", re.IGNORECASE
)
_NOTHING_ELSE = re.compile(r"\b(?:no other|nothing else|no further)\b", re.IGNORECASE)
_COMPLAINT = re.compile(
    r"\b(?:not|no|never|cannot|fails?|except|missing|wrong|must|should|needs?|only|thin|issues?|problems?|stale"
    r"|placeholders?(?!.*\b(?:scan|check)))\b|n't\b",
    re.IGNORECASE,
)
_FAULTS = re.compile(r"\b(?:gaps?|errors?|findings?|changes?|broken|malformed)\b", re.IGNORECASE)
_DONE = re.compile(r"\b(?:already|work|fix|change|task is|done|main)\b", re.IGNORECASE)
_MENDING = re.compile(
    r"(?:^\W*|[:;,]\s*|\b(?:then|so|please|just|and|should|must|to)\s+)"
    r"(?:fix|change|update|edit|replace|split|escape|retarget|re-?run|point|correct|move|use|set)\b",
    re.IGNORECASE,
)
_STATES_A_FAULT = re.compile(
    r"\b(?:moved|renamed|relocated|gone|deleted|removed|absent|stale|broken|malformed|invalid|unknown|unresolved|wrong"
    r"|unescaped|nonexistent|errors?|fail\w*|reject\w*|mismatch|missing(?! (?:an?|the|its|any)\b)|no longer|no such"
    r"|now|out of date|outdated|instead|must be|should be|kind|cells?|rows?)\b"
    r"|(?:\bnot|n't) (?:exist|found|resolv|pars|valid|in\b|there|present|one of|a\b)",
    re.IGNORECASE,
)
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[^a-z])|\n")
_CLAUSE_END = re.compile(
    r"[;—]|, (?:and|but|so|while|though|where)\b|\b(?:but|however|also|and the)\b|\. ", re.IGNORECASE
)
_QUOTED = re.compile(r"(?<!\w)(?:'[^']{1,200}'|\"[^\"]{1,200}\"|`[^`]{1,200}`)(?!\w)")
_PATH = re.compile(r"(?<![\w/])[\w@.-]+(?:/[\w@.*\[\]-]*)+|\b[\w-]{2,}\.[a-z]{2,5}\b")
_CODE_NAME = re.compile(r"/?\w+:[\w-]+|\b[A-Z]+-[0-9A-Z]{4}\b[\w-]*|\b(?=[a-f]*\d)[0-9a-f]{7,40}\b|\bv?\d+\b")
_STRANGE_WORDS_BESIDE_A_TERM = 1
_LONGEST_GAP = 8000


def unexplained_sentences(
    gap: str, terms: Collection[str], rules: Collection[str], resolves: Callable[[str], bool], spec: str
) -> list[str]:
    """`terms` are the findings' paths and values, `rules` their classes, and `spec` the task's body."""
    if len(gap) > _LONGEST_GAP:
        return [f"It is over {_LONGEST_GAP:,} characters long, which is more than a fault report needs."]
    alternatives = "|".join(re.escape(term) for term in sorted(terms, key=len, reverse=True))
    term = re.compile(rf"(?<![\w/-])(?:{alternatives or '$^'})/?(?:[#:][\w-]+)?(?![\w-]|[./]\w)", re.IGNORECASE)
    subjects = "|".join(pattern for rule, pattern in _RULE_SUBJECTS.items() if rule in rules)
    subject = re.compile(rf"\b(?:{subjects or '$^'})\b", re.IGNORECASE)

    plain_spec = " ".join(spec.replace("`", "").split())

    def unquoted(quote: re.Match[str]) -> str:
        """Only a quotation from the task says nothing of its own."""
        inner = quote[0][1:-1]
        return quote[0] if " " in inner and inner.replace("`", "").lstrip("# ") in plain_spec else f" {inner} "

    def with_terms_marked(sentence: str) -> str:
        return subject.sub("\0", term.sub("\0", _QUOTED.sub(unquoted, sentence)))

    def is_explained(sentence: str) -> bool:
        named = with_terms_marked(sentence)
        faults = [clause for clause in _clauses(named) if not _reports_a_pass(clause)]
        if not any(re.search(r"\w", clause) for clause in faults):
            return True
        if "\0" not in named and not (_MENDING.search(named) and not re.search(r"\balso\b", named, re.IGNORECASE)):
            return False
        return all(_is_only_a_report(clause, resolves) for clause in faults)

    sentences = [sentence.strip() for sentence in _SENTENCE_END.split(gap) if sentence.strip()]
    unexplained = [sentence for sentence in sentences if not is_explained(sentence)]
    # “Split `a/b.py`” and “the rest is fine” report no fault, so mending one does not answer them.
    reports_a_finding = any("\0" in with_terms_marked(each) and _STATES_A_FAULT.search(each) for each in sentences)
    return unexplained if unexplained or reports_a_finding else sentences


def _clauses(sentence: str) -> list[str]:
    """“A, B, and C are clean” is one clause: a piece that only lists things joins the next."""
    clauses = [""]
    for piece in _CLAUSE_END.split(sentence):
        clauses[-1] += " " + piece
        if "\0" in piece or _strange_words(piece, _PASSING | {"the", "claim", "section", "path"}):
            clauses.append("")
    return clauses


def _reports_a_pass(clause: str) -> bool:
    # “Nothing else is wrong” and “the rest is fine” pass; “nothing else is fine” and “the work is complete” do not.
    if _NOTHING_ELSE.search(clause):
        affirms = bool(_COMPLAINT.search(_NOTHING_ELSE.sub("", clause)) or _FAULTS.search(clause))
    else:
        affirms = bool(_PASSED.search(clause)) and not _COMPLAINT.search(clause) and not _DONE.search(clause)
    return affirms and not _strange_words(clause, _REPORTING | _PASSING)


def _is_only_a_report(clause: str, resolves: Callable[[str], bool]) -> bool:
    outside_phrases = _QUOTED.sub(lambda quote: "" if " " in quote[0] else quote[0], clause)
    paths = (path.rstrip("./") for path in _PATH.findall(_CODE_NAME.sub("", outside_phrases)))
    if any(not resolves(path) and _strange_words(path.replace("/", " "), _REPORTING) for path in paths):
        return False  # A missing path that no finding is about.
    rest = _CODE_NAME.sub("", _PATH.sub("", _QUOTED.sub(lambda quote: "\0" * ("\0" in quote[0]), clause)))
    if _CONCERN.search(rest) or _SECTION.search(rest):
        return False
    return len(_strange_words(clause, _REPORTING)) <= (_STRANGE_WORDS_BESIDE_A_TERM if "\0" in clause else 0)


def _strange_words(text: str, vocabulary: set[str]) -> list[str]:
    plain = _PATH.sub(" ", _CODE_NAME.sub(" ", _QUOTED.sub(" ", text))).lower().replace("n't", " not")
    return [word for word in re.findall(r"[a-z]{2,}|[^\W\d_a-z]", plain) if stems(word).isdisjoint(vocabulary)]
