"""The operator's words for the codes that the API and the commands give."""

from app.eligibility.blockers import CAUSES

VERDICTS = {"ready": "Passes checks", "mechanical": "Safe fix", "judgement": "Needs you"}

CLASSES = {
    "acceptance-format": "Criteria not a checklist",
    "already-done": "Looks done",
    "broken-link": "Broken dependency",
    "cell-format": "Malformed table",
    "deleted-path": "File deleted",
    "frontmatter": "Faulty front matter",
    "kind-mismatch": "Wrong kind of change",
    "misname": "No such file",
    "missing-dependency": "Dependency missing",
    "missing-history": "History missing",
    "missing-section": "Section missing",
    "old-gap": "Old flag note",
    "outdated-framing": "Premise out of date",
    "placeholder": "Left to fill in",
    "recorded-gap": "Flagged",
    "renamed-path": "File moved",
    "reused-path": "File replaced",
    "stale-line": "Lines moved",
    "stale-mention": "Old path mentioned",
    "stale-symbol": "Name not in file",
    "untracked-path": "File not in git",
    "vague-criterion": "Vague criterion",
    "waiting": "Waits for other work",
}

EVENTS = {
    "expired": "Claim expired",
    "reported": "Run ended",
    "needs-person": "Needs you",
    "pool-dry": "Nothing can start",
}

_WORDS = VERDICTS | CLASSES | {code: cause.label for code, cause in CAUSES.items()} | EVENTS


def in_words(code: str) -> str:
    """The operator's words for a verdict, a finding's class, a cause, or any other code, such as an event's."""
    return _WORDS.get(code) or code.replace("-", " ").capitalize()
