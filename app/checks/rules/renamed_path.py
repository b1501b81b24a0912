import re
from collections.abc import Iterator
from dataclasses import replace

from app.checks.candidates import another_path, repointings
from app.checks.case import Absence, Case, Citation, evidence_of
from app.checks.model import Finding, Rule
from app.checks.moves import Fate
from app.documents import schema
from app.documents.locations import fixed_directory, is_glob, names_path, parents
from app.documents.splice import Span

NAME = "renamed-path"

_VERBS = r"(?:move|rename|relocate|delete|remove|drop|retire|convert|port|replace|split|keep|get rid of)"
_DONE_TO_IT = re.compile(rf"\b{_VERBS}\s+(?:the\s+)?(?:old\s+|file\s+|directory\s+)?`$", re.IGNORECASE)
_SAID_OF_IT = re.compile(
    r"[^`]*`\s+(?:\((?:delete|remove|rename)|no longer exists|(?:does|must|should) not exist"
    r"|(?:is|are|has been|must be) (?:gone|deleted|removed|moved|renamed))",
    re.IGNORECASE,
)
_NOTE_OF_A_MOVE = re.compile(
    r"(?:move|rename|relocate|convert|port)(?: it| this(?: file)?)? (?:to|into|under)\b", re.IGNORECASE
)


def check(case: Case) -> Iterator[Finding]:
    for citation in case.citations:
        if citation.rows and not case.resolves(citation.path):
            yield from _moved_row(case, citation)
    for citation, fate in case.gone_from_prose:
        if fate.targets and is_spec_path(case, citation, fate):
            yield _finding(case, citation, fate, _doubts_from_prose(case, citation))
        elif fate.targets and (criterion := in_criteria_since_review(case, citation, fate)):
            doubt = "only prose cites it, in a criterion whose sense the move may have changed"
            yield replace(_finding(case, citation, fate, [doubt]), offset=criterion.start, rests_on_review=True)


def is_spec_path(case: Case, citation: Citation, fate: Fate) -> bool:
    """Schemas without tables say in prose and bullets what others say in rows."""
    task = case.task
    if task.version < schema.FIRST_WITH_TABLES:
        return any(location.path == citation.path for _, location in task.file_bullets)
    if task.version <= schema.LAST_WITH_TABLES or "/" not in citation.shown or case.written is None:
        return False
    written = case.written
    left = fate.steps[0].commit
    arrivals = [c.commit for c in case.repo.comings_and_goings(citation.path) if c.new == citation.path]
    had_come = not arrivals or any(c is written or case.repo.precedes(c, written) for c in arrivals)
    return had_come and left is not written and not case.repo.precedes(left, written)


def in_criteria_since_review(case: Case, citation: Citation, fate: Fate) -> Span | None:
    """“No file under `src/` changes” is always true once `src/` is gone."""
    if not fate.steps or not case.is_since_review(fate.steps[0].commit):
        return None
    return next((m.location.span for m in citation.mentions if m.section == schema.CRITERIA), None)


def _moved_row(case: Case, citation: Citation) -> Iterator[Finding]:
    path = citation.path
    if len(citation.rows_meaning("new")) < len(citation.rows):
        fate = case.fate(path)
        if fate and case.absence(citation) is Absence.MOVED:
            yield _finding(case, citation, fate, _doubts_from_rows(case, citation, fate))
    elif followed := _directory_followed(case, citation):
        directory, fate = followed
        target = fate.targets[0]
        doubts = ["that file exists, so the work may be done"] if case.repo.entry(target) == "file" else []
        statement = f"`{directory}/` has moved, so the new `{citation.shown}` belongs at `{target}`"
        yield _finding(case, citation, fate, doubts, "" if path == directory else statement)


def _directory_followed(case: Case, citation: Citation) -> tuple[str, Fate] | None:
    """A `new` row goes with the nearest directory that has existed, if that moved since the review."""
    path = citation.path
    own = [fixed_directory(path)] if is_glob(path) else [path] if case.repo.departures_under(path) else []
    for directory in filter(None, (*own, *parents(own[0] if own else path))):
        if case.resolves(directory):
            return None
        if fate := case.fate(directory):
            if not fate.targets or not case.is_since_review(fate.steps[0].commit):
                return None
            if case.awaited_from(directory):
                return None
            return directory, replace(fate, targets=tuple(t + path[len(directory) :] for t in fate.targets))
    return None


def _doubts_from_rows(case: Case, citation: Citation, fate: Fate) -> list[str]:
    task, target = case.task, fate.targets[0]
    if citation.path in task.paths_with_intent("delete", "other"):
        return ["the task was to delete or move it, and that may be done"]
    declared_new = {citation.path, target} & set(task.declared_new)
    if case.repo.entry(target) == "file" and declared_new:
        return [f"the task declares `{min(declared_new)}` new, so the move may be its own work"]
    notes = (task.text(row.note_cell) for row in citation.rows)
    if any(names_path(note, target) or _NOTE_OF_A_MOVE.match(note) for note in notes):
        return ["the row's note speaks of the move, so it may be the task's own work"]
    return _doubts_from_prose(case, citation)


def _doubts_from_prose(case: Case, citation: Citation) -> list[str]:
    """Rewriting “`a.py` no longer exists” would tell an agent to delete the file in its new place."""
    raw = case.task.raw
    bullets = (item.words for item, place in case.task.file_bullets if place.path == citation.path)
    is_removed = any(re.search(r"[—–-] +(?:delete|remove|drop|rename)", case.task.text(each), re.I) for each in bullets)
    for start, end in (mention.location.span for mention in citation.mentions):
        before, after = (
            part.decode(errors="ignore") for part in (raw[max(0, start - 60) : start], raw[end : end + 100])
        )
        is_removed = is_removed or bool(_DONE_TO_IT.search(before) or _SAID_OF_IT.match(after))
    return ["the task speaks of moving or removing it, and that may be done"] if is_removed else []


def _lost_symbols(case: Case, citation: Citation, target: str) -> list[str]:
    """A name that the file had, and has no more, may have gone somewhere else."""
    symbols = [place.symbol for place in citation.locations if place.symbol]
    left = [change for change in case.repo.comings_and_goings(citation.path) if change.old == citation.path]
    if not symbols or not left or not (blob := case.repo.blob(target)):
        return []
    before, after = case.repo.read(left[-1].old_blob), case.repo.read(blob)
    return [
        f"`{each}` is no longer in it"
        for each in dict.fromkeys(symbols)
        if each.encode() in before and each.encode() not in after
    ]


def _names_task(case: Case, fate: Fate) -> bool:
    names = "|".join(re.escape(name) for name in {case.task.id, case.task.basename})
    commits = (commit for step in fate.steps for commit in (step.commit, case.repo.landing(step.commit.id)))
    return any(commit and re.search(rf"(?<!\w)(?:{names})(?!\w)", commit.message) for commit in commits)


def _finding(case: Case, citation: Citation, fate: Fate, doubts: list[str], statement: str = "") -> Finding:
    doubts = [*fate.doubts, *doubts, *_lost_symbols(case, citation, fate.targets[0])]
    if _names_task(case, fate):
        doubts.append("the commit that moved it names this task, whose work may be done")
    statement = statement or f"`{citation.shown}` has moved to `{case.spelled(fate.targets[0])}`"
    fixes = repointings(case, citation, fate.targets)
    if len(fixes) == 1 and not doubts:
        fixes = [replace(fixes[0], safe=True)]
    return Finding(
        NAME,
        citation.offset,
        citation.path,
        f"{statement}, but {'; and '.join(doubts)}." if doubts else f"{statement}.",
        fixes,
        advice="Cite its new path.",
        evidence=evidence_of(fate),
        ask=another_path(case, citation),
        cause=case.cause(fate),
        terms=fate.targets,
    )


RULE = Rule(
    NAME,
    check,
    what="A row cites a file, directory or glob that git history shows was moved, or a `new` row lies in "
    "a directory that moved since the task's review. From schema 7, which has no tables, a moved path in "
    "prose counts if it has a `/` and existed when the task was written. In any schema, so does a path in "
    "the acceptance criteria that moved since the review.",
    why="An agent would look for code that is not there, or build it again in the old place.",
    fix="Safe if history gives exactly one target and it exists. The fix rewrites the rows and every "
    "whole code span in the spec, keeping `#symbol` and `:line`; it leaves fenced code, Discovery context, "
    "Post-mortem, and sentences that also name the new path. Only suggested if under 60% of the file "
    "stayed the same (counting all of it, or only what is neither a licence header nor a line that its "
    "neighbours have too), it was empty or one of identical files, "
    "history takes it two ways, its name became a directory, only some of a directory's files went "
    "along or they joined others, a cited symbol did not go along, or the move may be the task's own work.",
    summary=("a cited path has moved", "{} cited paths have moved"),
    before="| `lib/export.py#to_csv` | Writes the report. |",
    after="| `src/reports/export.py#to_csv` | Writes the report. |",
)
