"""Whether the words around a skill's name, or a procedure's path, order the agent to run it."""

import re

from app.agents.skills.context import CODE, Context

_VERB = re.compile(
    r"(?<![\w/:$-])(?:re-?)?(?:"
    r"(?P<base>run|invoke|call|dispatch|spawn|launch|execute|follow|delegate|trigger|use|start|apply|perform|load"
    r"|hand(?= \w+ (?:\w+ )?(?:to|off|over)\b| off\b| over\b)|hand-?off|carry(?= out)|kick(?= off)|chain(?= into))"
    r"|(?P<third>runs|invokes|calls|dispatches|spawns|launches|executes|follows|delegates|triggers|uses|hands)"
    r"|(?P<gerund>running|invoking|calling|dispatching|spawning|launching|executing|following|delegating|using)"
    r")(?![\w-])"
)
_AS_A_NOUN = re.compile(r"\b(?:the|an?|this|each|every|its|any|previous|last|earlier|whole|in|of|as|dry|\w+'s) $")
_NEGATED = re.compile(
    r"(?:\bnot|n't|\bnever|\bcannot|\bwithout|\bavoid|\binstead of|\brather than|\bno longer|\bno need|\bno)"
    r"(?: (?:\w+ly|ever|yet|also|need|have|try|to))* $|(?:\bdo not|\bdon't|\bnever) [^;:]* n?or $"
)
_INSISTED_ON = re.compile(r"(?:\bnot|n't|\bnever) [^,;:]*\bwithout (?:first )?$")
_CONDITION = re.compile(r"\W*(?:if|when|whenever|once|after|unless|for|where)\b")
_BY_HAND = re.compile(r"\b(?:manually|by hand|in (?:a|another) (?:later|separate|new) (?:session|run))\b")
_SOMEONE_ELSE = re.compile(
    r"\b(?:users?|operators?|humans?|person|people|someone|they|them|callers?|reviewers?|developers?"
    r"|suggest\w*|recommend\w*|remind\w*|advis\w*|offer\w*|you (?:can|may|could|might)|next steps?"
    r"|print|emit|say|says|show|display)\b"
)
_OURSELVES = (
    r"(?:^|\b(?:it|you|we|that|which|and|then|also|now|this \w+(?: \w+)?|the (?:skill|procedure|loop|step|tick)"
    r"|each \w+|step \w+|(?:sub-?)?agents?|workers?) )"
)
_OUR_SUBJECT = re.compile(_OURSELVES + r"(?:\w+ly )?$")
_MODAL = re.compile(r"\b(?:will|would|should|must|may|can|might) (?:\w+ly |then |later |also )?$")
_CLAUSE_END = re.compile(r"[,;:|—–→]|\s-+>?\s|\bthen\b")
_ORDER_END = re.compile(rf"{_CLAUSE_END.pattern}|\band\b")
_THIS_SKILL = re.compile(r"\b(?:this skill|this one|us|me)\b")
_ASIDE = re.compile(
    r"\b(?:when|whenever|if|after|before|once|until|because|while|unless|see|not|unlike|than|instead)\b"
)
_RELATION = r"(?<!one )(?<!each )(?<!any )of|by|as|like|under|inside|within|during|for|about|against|on|since"
_RELATES_TO_A_SKILL = re.compile(rf"\b(?:{_RELATION}|from|in|same)(?: the| an?)?\W*$")
_RELATES_TO_A_FILE = re.compile(r"\b(?:on|to|into|against|over|for|about|like)\W*$")
_IS_A_SUBJECT = re.compile(
    r"\)? ?(?:skill )?(?:will|would|can|may|should|must|already|then|later|has|had|did|(?!as\b|this\b)[a-z]+[^\Wsu]s)\b"
)
_BY_WAY_OF = re.compile(
    r"(?:^|[,:] |\band |\bthen )(?:check|verify|gate|validate|confirm|open|close|create|define|finish|file|fix|respond"
    r"|review|continue|proceed|resolve|handle|do)\b[^,:;]*\b(?:via|through|with)(?: the)?$"
)
_AS_SET_OUT_IN = re.compile(
    r"\b(?:per|according to|as (?:described|specified|set out|laid out) in)(?: the \w+ in)?\W*$"
)
_ORDER_AFTER = re.compile(
    rf"[^,;:]{{0,40}}?\b(?:(?:via|with|using|through|by) (?:the )?(?:skill|agent|task|{CODE}) tool"
    r"|and (?:then )?(?:follow|execute|carry out|do) (?:it|its|them|the steps|every|each|what))\b"
    r"|(?:skill )?(?:is|must be) (?:then )?(?:run|invoked|called|dispatched)\b"
    r"(?! (?:by|from|later|afterwards|separately))"
)
_ARROW = re.compile(r"(?:→|->|=>)$")
_CHAIN_OF_SKILLS = re.compile(r"[/$][\w:\[\]-]{1,100}+`? ?(?:→|->|=>)")
_PROMPT_LINE = re.compile(r"(?:[$>]|(?:prompt|skill|command)\W*|claude(?: -\S+)*)? ?[\"'`]?")


def is_an_order(context: Context, *, is_procedure: bool, is_a_path: bool) -> bool:
    lead, before = context.lead, context.before
    if _is_for_someone_else(lead) or _BY_HAND.search(f"{before} {context.after}"):
        return False
    if context.after.startswith("'s") and not before.endswith("follow"):
        return False
    if (said := _verb_orders(before, context.after, is_a_path)) is not None:
        return said
    if _BY_WAY_OF.search(before) or (is_procedure and _AS_SET_OUT_IN.search(before)):
        return True
    if _ASIDE.search(_clause(before)) or _RELATES_TO_A_SKILL.search(before) or _THIS_SKILL.search(context.after):
        return False
    if _ORDER_AFTER.match(context.after):
        return True
    if _IS_A_SUBJECT.match(context.after) and not context.is_in_block:
        return False
    stands_alone = not _clause(before).strip(" \"'([") or bool(_PROMPT_LINE.fullmatch(before))
    if stands_alone and (said := _verb_orders(lead.rstrip(": "), "", is_a_path)) is not None:
        return said
    if is_a_path:
        return False
    is_a_step = context.is_numbered_step or (context.is_in_block and not re.search(r"\b(?:usage|example)", lead))
    return (stands_alone and is_a_step) or _follows_a_condition(context)


def is_ruled_out(context: Context) -> bool:
    """Whether the words around it rule out what is a call by its very form, such as `Skill(name)`."""
    return _verb_orders(context.before, "", False) is False or bool(_NEGATED.search(context.before + " "))


def _follows_a_condition(context: Context) -> bool:
    """Whether the arrow follows a condition: `NEEDS-RESPONSE → /pr-respond`, but not `/task-work → /task-close-out`."""
    return bool(_ARROW.search(context.before)) and not _CHAIN_OF_SKILLS.search(context.written)


def _clause(text: str) -> str:
    return _CLAUSE_END.split(text)[-1]


def _is_for_someone_else(lead: str) -> bool:
    clause = _ORDER_END.split(lead.rstrip(": "))[-1]
    return bool(_SOMEONE_ELSE.search(clause)) and not _CONDITION.match(clause)


def _verb_orders(before: str, after: str, is_a_path: bool) -> bool | None:
    """Whether the last verb of calling gives an order. None if there is no such verb."""
    verbs = [verb for verb in _VERB.finditer(before) if not _AS_A_NOUN.search(_tail(before[: verb.start()]))]
    if not verbs:
        return None
    verb = verbs[-1]
    subject, between = before[: verb.start()], before[verb.end() :]
    relation = _RELATES_TO_A_FILE if is_a_path else _RELATES_TO_A_SKILL
    is_related = relation.search(between) and not re.search(r"(?:agents?|tool) (?:for|on)$", between)
    if is_related or _ASIDE.search(_clause(between)) or _THIS_SKILL.search(between):
        return False
    if _IS_A_SUBJECT.match(after) and (_ORDER_END.search(between) or len(between.split()) > 3):
        return False
    return _is_ours_to_do(subject, verb)


def _is_ours_to_do(subject: str, verb: re.Match[str]) -> bool:
    tail = _tail(subject)
    if _INSISTED_ON.search(tail):
        return True
    if _NEGATED.search(tail) or _is_for_someone_else(re.sub(r"[\"'“(]", "", subject)):
        return False
    if verb["gerund"]:
        return not re.search(r"\b(?:before|after|when|while|if|is|are|was|were|been|already) $", tail)
    modal = _MODAL.search(tail)
    if verb["third"] or modal:
        doer = _clause(tail[: modal.start()] if modal else tail).lstrip()
        # "`a` calls `b`, which calls `c`" tells of other skills.
        is_a_story = re.match(f"{CODE} [a-z]", subject) and "agent" not in subject
        return bool(_OUR_SUBJECT.search(doer)) and not is_a_story
    return not re.search(r"\b(?:is|are|was|were|been|has|have|had|already) $", tail)


def _tail(text: str) -> str:
    return text[-80:]
