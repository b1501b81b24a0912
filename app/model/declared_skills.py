"""A project's own skills, from the `skills` table of its settings."""

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise

from app.errors import BadInputError
from app.model.skills import SEVERAL_WORDS, MarkerShape, Outcome, Skill, SkillRole, SkillSet

_OUTCOMES: tuple[Outcome, ...] = ("success", "blocked", "needs-definition", "already-done", "failed")
_NAME = re.compile(r"\w[\w.-]{0,63}")
_LONGEST_TEMPLATE = 200


def declared_skills(table: object) -> SkillSet:
    if not isinstance(table, Mapping) or not all(isinstance(keys, Mapping) for keys in table.values()):
        raise BadInputError("`skills` must hold a table for each skill, such as `[skills.implement]`.")
    skills = tuple(_skill(name, keys) for name, keys in table.items())
    if len({skill.name for skill in skills}) < len(skills):
        raise BadInputError("`skills` has two names that differ only in letter case.")
    leads = sorted({shape.lead for skill in skills for shape in skill.shapes})
    # `DONE` starts no marker in `DONE-LIST` or `DONES`.
    starts = (re.escape(lead) + (r"(?!-?\w)" if lead[-1].isalnum() else "") for lead in leads)
    return SkillSet(skills, "|".join(starts))


def _skill(name: str, keys: Mapping[str, object]) -> Skill:
    where = f"skills.{name}"
    if not _NAME.fullmatch(name):
        raise BadInputError(f"`{where}`: a skill's name takes letters, digits, `-`, `_` and `.`, and no plugin's name.")
    values = {key.lower().replace("_", "-"): value for key, value in keys.items()}
    if unknown := sorted(values.keys() - {"role", *_OUTCOMES}):
        raise BadInputError(f"`{where}.{unknown[0]}` is not a setting. There are: {', '.join(_OUTCOMES)}, role.")
    role = str(values.get("role", SkillRole.WORK)).lower()
    if role not in list(SkillRole):
        raise BadInputError(f"`{where}.role` must be one of: {', '.join(SkillRole)}.")
    shapes = [shape for each in _OUTCOMES for shape in _shapes(f"{where}.{each}", each, values.get(each, []))]
    if not any(shape.outcome == "success" for shape in shapes):
        raise BadInputError(f"`{where}` needs a `success` marker.")
    if len({shape.template for shape in shapes}) < len(shapes):
        raise BadInputError(f"`{where}` gives the same marker twice.")
    # The first that fits counts, so `STATUS: blocked` must be tried before `STATUS: <word>`.
    shapes.sort(key=lambda shape: (any(shape.placeholders()), -len(shape.lead)))
    return Skill(name.lower(), SkillRole(role), tuple(shapes))


def _shapes(where: str, outcome: Outcome, value: object) -> Iterator[MarkerShape]:
    for template in value if isinstance(value, list) else [value]:
        if not isinstance(template, str) or not template.isprintable() or len(template) > _LONGEST_TEMPLATE:
            raise BadInputError(f"`{where}` must be a line of up to {_LONGEST_TEMPLATE} characters, or a list of them.")
        shape = MarkerShape(template.strip(), outcome)
        if fault := _fault_in(shape):
            raise BadInputError(f"`{where}`: `{template}` {fault}.")
        yield shape


def _fault_in(shape: MarkerShape) -> str | None:
    """The last two rules leave a line few ways to fit, so that no output can make matching slow."""
    placeholders = list(shape.placeholders())
    names = [each[1] for each in placeholders]
    if not shape.lead or shape.lead[0] in "`*_":
        return "must start with plain text, not with a placeholder, a backtick, `*` or `_`"
    if len(set(names)) < len(names):
        return "has the same placeholder twice"
    if sum(name in SEVERAL_WORDS for name in names) > 1:
        return "may have only one placeholder that takes several words"
    if not all(" " in shape.template[one.end() : other.start()] for one, other in pairwise(placeholders)):
        return "needs a space between its placeholders"
    return None
