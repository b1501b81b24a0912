"""Judging a run by its output alone. The built-in skills are read in any format, and `own` ones come first."""

import io
import re
from dataclasses import replace

from app.errors import BadInputError
from app.formats.table import built_in_skills
from app.model.skills import NO_SKILLS, Outcome, SkillRole, SkillSet
from app.text import as_displayed, code, excerpt, sentence
from app.work.verdicts.markers import Collision, MarkerReader
from app.work.verdicts.model import Verdict
from app.work.verdicts.output import MAX_OUTPUT_BYTES, RunOutput, read_output
from app.work.verdicts.ss_result import SS_SKILL, listed, read_ss_result

SKILLS = (*built_in_skills().names, SS_SKILL)

_LIMIT = f"{MAX_OUTPUT_BYTES // 1_000_000} MB"
_DENIAL = re.compile(r"Permission to use `?([\w-]{1,100}+)`?(?:(?:\(| with ).{0,300}?)? has been denied")


def read_verdict(skill: str, output: str, own: SkillSet = NO_SKILLS) -> Verdict:
    """The verdict of output that is in memory. Unlike `judge`, it refuses a text that is too long to be read whole."""
    name = skill_named(skill, own)
    run_output = read_output(io.BytesIO(output.encode(errors="replace")))
    if run_output.is_cut:
        raise BadInputError(f"The output is over the limit of {_LIMIT}. Give only its end.")
    return judge(name, run_output, own)


def judge(skill: str, output: RunOutput, own: SkillSet = NO_SKILLS) -> Verdict:
    name = skill_named(skill, own)
    text = as_displayed(output.text_after)
    verdict = _verdict_in(text, name, own)
    denied: list[str] = []
    if verdict.problems:
        text, denied = as_displayed(output.text), list(output.denied_tools)
        verdict = _failed(output.failure) if output.failure else _verdict_in(text, name, own)
        if (outage := output.outage) and (output.failure or verdict.problems):
            resets_at = outage.resets_at.isoformat() if outage.resets_at else None
            return Verdict("unavailable", cause=outage.cause, resets_at=resets_at)
    if output.is_cut:
        verdict = replace(verdict, unverified=[*verdict.unverified, f"What was printed before the last {_LIMIT}."])
    denied = list(dict.fromkeys([*denied, *_DENIAL.findall(text)]))
    return _with_denials(verdict, denied) if denied else verdict


def for_another_task(verdict: Verdict, skill: str, task_id: str, own: SkillSet = NO_SKILLS) -> Verdict:
    """The verdict of a report that names another task. Neither its outcome nor its pull request is this task's."""
    problem = f"The run was reported for {task_id}, but its verdict is about {code(verdict.task or '')}."
    outcome: Outcome = "invalid" if ends_on_a_marker(skill, own) else "blocked"
    return Verdict(outcome, [problem, *verdict.problems], marker=verdict.marker, cause=problem, task=verdict.task)


def skill_named(written: str, own: SkillSet = NO_SKILLS) -> str:
    """`/plugin:Task-Work` gives `task-work`."""
    name = written.strip().lower().rpartition(":")[2].lstrip("/$")
    known = dict.fromkeys((*own.names, *SKILLS))
    if name not in known:
        raise BadInputError(
            f"The skill {code(written)} is not known. The known ones are {', '.join(known)}. "
            "Declare your own under `skills` in taskmend.toml."
        )
    return name


def ends_on_a_marker(skill: str, own: SkillSet = NO_SKILLS) -> bool:
    return _reader_for(skill, own) is not None


def does_the_work(skill: str, own: SkillSet = NO_SKILLS) -> bool:
    """Whether its success means that the task's work is done. A gate's does not."""
    reader = _reader_for(skill, own)
    return reader.skill.role is SkillRole.WORK if reader else skill == SS_SKILL


def concerns_the_task(skill: str, marker: str | None, own: SkillSet = NO_SKILLS) -> bool:
    """False if the run was turned away, or was about something else, such as a pull request that is behind."""
    reader = _reader_for(skill, own)
    if reader is None:
        return True
    shape = reader.shape_of(marker or "")
    return reader.skill.role is not SkillRole.OTHER and not (shape and shape.was_turned_away)


def _reader_for(name: str, own: SkillSet) -> MarkerReader | None:
    found = (MarkerReader(skill, skills) for skills in (own, built_in_skills()) if (skill := skills.named(name)))
    return next(found, None)


def _verdict_in(text: str, skill: str, own: SkillSet) -> Verdict:
    reader = _reader_for(skill, own)
    return reader.read(text) if reader else read_ss_result(text)


def _failed(failure: str) -> Verdict:
    return Verdict("failed", cause=sentence(f"The run did not finish: {excerpt(failure)}"))


def _with_denials(verdict: Verdict, tools: list[str]) -> Verdict:
    if verdict.outcome in ("success", "already-done"):
        doubt = f"That no step was skipped when permission to use {listed(tools)} was denied."
        return replace(verdict, unverified=[*verdict.unverified, doubt])
    grant = (
        f"Missing grant: permission to use {listed(tools)} was denied, "
        "so check `allowed-tools` in the skill that dispatched this run."
    )
    # A collision is what ended the run, whatever was denied on the way there.
    cause = verdict.cause if isinstance(verdict, Collision) else grant
    return replace(verdict, problems=[*verdict.problems, grant], cause=cause)
