"""Whether a few words are English, which is the only language that the checks can read."""

import re


def words(text: str) -> set[str]:
    return set(text.split())


WORKING_VERBS = words("""
    accept adapt add adjust align allow amend analyse analyze annotate apply audit augment benchmark build bump cache
    call change check compare compile complete configure consult copy correct cover debug define describe document
    edit enable enhance ensure examine expand explain export expose extend fill finish fix flesh follow format handle
    harden implement improve include inspect install instrument integrate investigate lint list load log look make
    match measure mend mirror modernise modernize modify open optimise optimize parse patch polish print profile
    proofread read refactor refer refine refresh register render repair return reuse review revise rework rewrite
    round run scan secure see set share show simplify skim sort speed start study support teach test tidy touch
    translate tune tweak type update upgrade use validate verify wire work wrap write
""")
"""What is done with a file wherever it lies, and leaves it there."""

_COMMON_IN_TASKS = words("""
    acceptance adapter affect analysis api approach architecture area background broken bug class cli client code
    command component config configuration context core criteria current database dependency description design detail
    diagram directory doc documentation endpoint entry error example execution existing fast feature file folder
    function goal guide handler helper hook implementation import input issue key large line link location logic long
    main method model module new note output overview page parser part path pattern phase plan platform point primary
    problem query reference relate relevant report request requirement research resource schema scope script section
    server service slow source spec specification step summary target task technical template today unit version wrong
    button crash default empty fail failure faster field flag live memory message missing null number option retry
    smaller string timeout typo user value warning
""")
_ENGLISH_ONLY = words("""
    about after again already always and any are be because been before between both but can could does each every
    first from has here how if into it its just may more must needs never not now once only other our out same should
    some than that the their them then there these they this those through too up what when where which while with
    without would you
""")
_IN_OTHER_LANGUAGES_TOO = words("all also an do in is no or per so via was we will")
_PREPOSITIONS = words("as at by for of on to")
_VOCABULARY = WORKING_VERBS | _COMMON_IN_TASKS
_MOST_LOANWORDS = 3


def is_english(text: str) -> bool:
    """It has a word that only English has, or we know most of its words, or many. Text with no words passes."""
    found = re.findall(r"[^\W\d_]+", text)
    if not all(map(str.isascii, found)):
        return False
    telling = [word for word in found if len(word) > 1 and word.lower() not in _IN_OTHER_LANGUAGES_TOO]
    if not _ENGLISH_ONLY.isdisjoint(map(str.lower, telling)):
        return True
    known = [word for word in telling if not stems(word.lower()).isdisjoint(_VOCABULARY)]
    prepositions = [word for word in telling if word.lower() in _PREPOSITIONS]
    # After the first word, one with a capital may be a name.
    ordinary = (word for index, word in enumerate(telling) if word.islower() or (index == 0 and not word.isupper()))
    unknown = [word for word in ordinary if word not in known and word not in prepositions]
    if not known:
        return len(prepositions) == len(telling)
    # These are words of other languages too, but not after an English verb.
    starts_with_a_verb = not stems(found[0].lower()).isdisjoint(WORKING_VERBS)
    small = [word for word in found if starts_with_a_verb and word in ("a", "an", "in")]
    return len(known) + len(prepositions) + len(small) > min(len(unknown), _MOST_LOANWORDS)


def stems(word: str) -> set[str]:
    endings = ("s", "es", "ed", "d", "ing", "ly", "ped", "ication", "ied", "ies")
    found = {word, *(word.removesuffix(ending) for ending in endings)}
    return found | {stem + tail for stem in found - {word} for tail in ("e", "y")}
