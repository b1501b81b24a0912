"""A planned task's words, and its file at each step of its life (schema 5)."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from random import Random

from benchmarks.corpus.plan import DONE, FLAGGED, OBSOLETE, READY, STARTED, Fault, PlannedTask
from benchmarks.corpus.prose import Prose
from benchmarks.corpus.sources import Sources

CRITERIA, APPROACH, POST_MORTEM = "Acceptance criteria", "Approach", "Post-mortem"
_TAGS = ("api", "build", "cli", "docs", "performance", "refactor", "security", "storage", "tests", "tooling", "web")

Clock = Callable[[int], datetime]
"""The time of the commit at a position."""


@dataclass(frozen=True)
class TaskText:
    task: PlannedTask
    impact: str
    complexity: str
    tags: list[str]
    sections: dict[str, str]
    gap: str

    def body(self, status: str) -> str:
        shown = (name for name in self.sections if name != POST_MORTEM or status == DONE)
        return f"# {self.task.title}\n" + "".join(f"\n## {name}\n\n{self.sections[name]}\n" for name in shown)

    def file_at(self, step: int, clock: Clock) -> str:
        task = self.task
        position, status = task.steps[step]
        lines = [
            "type: task",
            "schema_version: '5'",
            f"id: {task.id}",
            f"status: {status}",
            f"created: '{clock(task.steps[0].position):%Y-%m-%d}'",
            *_yaml_list("related", [f"'{_link(other)}'" for other in task.related]),
            *_yaml_list("depends_on", [f"'{_link(other)}'" for other in task.depends_on]),
            *_yaml_list("tags", self.tags),
            f"impact: {self.impact}",
            f"complexity: {self.complexity}",
            "autonomy: supervised",
        ]
        if status in (READY, STARTED):
            lines.append(f"readiness_verified_at: '{clock(task.steps[1].position):%Y-%m-%dT%H:%M:%SZ}'")
        elif status == FLAGGED:
            lines.append(f"definition_gap: '{self.gap}'")
        elif status == OBSOLETE:
            lines.append("completion_note: No longer needed.")
        elif status == DONE:
            lines += _yaml_list("prs", [f"https://example.com/pull/{task.number}"])
            lines += [f"last_reviewed: '{clock(position):%Y-%m-%d}'", f"completion_note: 'Shipped as #{task.number}.'"]
        return "\n".join(("---", *lines, "---", self.body(status)))


class Author:
    def __init__(self, random: Random, prose: Prose, sources: Sources) -> None:
        self._random, self._prose, self._sources = random, prose, sources

    def write(self, task: PlannedTask) -> TaskText:
        random, sentences = self._random, self._prose.sentences
        paths = self._sources.some(random.randint(5, 8))
        paths[0] = task.faulty_path or task.own_file or paths[0]
        spans = [f"`{path}`" for path in paths]
        links = [_link(other) for other in task.related]
        criteria = random.randint(3, 6)
        sections = {
            "Goal": sentences(random.randint(3, 6), *links[:1], *filter(None, [task.rare_word])),
            "Today": f"{sentences(3, spans[1])}\n\n{self._today(task, spans[:4])}",
            "Proposed": "\n\n".join(sentences(random.randint(2, 5), span) for span in spans[1:3]),
            APPROACH: "\n".join(f"{n}. {sentences(2, indent='   ')}" for n in range(1, random.randint(4, 8))),
            "Files to touch": self._files_to_touch(task, spans),
            CRITERIA: "\n".join(f"- [ ] AC-{n + 1}: {sentences(1, indent='  ')}" for n in range(criteria)),
            "Out of scope": self._bullets(2, *links[1:]),
            "Dependencies": "\n".join(f"- Needs {_link(other)}." for other in task.depends_on) or "- none",
        }
        if task.fault is Fault.PLACEHOLDER:
            sections[APPROACH] += "\n\n_TBD — the last steps._"
        if task.status == DONE:
            sections[POST_MORTEM] = self._post_mortem(criteria, links)
        impact, complexity = random.choice(("high", "medium", "low")), random.choice(("small", "medium", "large"))
        return TaskText(task, impact, complexity, random.sample(_TAGS, 3), sections, _gap(task, spans))

    def _note(self, task: PlannedTask, location: str) -> str:
        """A move is safe to follow only in words that taskmend can read, so a faulty path gets real ones."""
        phrase = self._prose.phrase(6, 16)
        return "The code that this task works on." if location == f"`{task.faulty_path}`" else phrase

    def _today(self, task: PlannedTask, spans: list[str]) -> str:
        rows = (f"| {span} | {self._note(task, span)} |" for span in spans)
        return "\n".join(("| Location | Role today |", "|---|---|", *rows))

    def _files_to_touch(self, task: PlannedTask, spans: list[str]) -> str:
        if task.fault is Fault.TWO_PATHS_IN_A_CELL:
            spans = [f"{spans[0]}, {spans[1]}", *spans[2:]]
        new = self._sources.unused_path(self._random.choice(self._sources.folders))
        cells = [*((span, "modify") for span in spans), (f"`{new}`", "new")]
        rows = (f"| {location} | {kind} | {self._note(task, location)} |" for location, kind in cells)
        return "\n".join(("| Location | Kind | Change |", "|---|---|---|", *rows))

    def _post_mortem(self, criteria: int, links: list[str]) -> str:
        labels = self._random.choices(("auto", "agent-manual", "deferred-user"), (14, 5, 1), k=criteria)
        coverage = (f"- AC-{n}: {label} — {self._prose.phrase(6, 16)}" for n, label in enumerate(labels, 1))
        symptoms = [f"- {self._prose.phrase(8, 20)} — {self._prose.phrase(8, 20)}." for _ in range(2)]
        if links:
            symptoms[0] += f" → {links[0]}"
        parts = {
            "Acceptance criteria coverage": "\n".join(coverage),
            "What worked": self._bullets(2),
            "Friction and automation gaps": "\n".join(symptoms),
            "Spawned follow-up tasks": f"- {links[0]} — {self._prose.phrase(4, 9)}, linked" if links else "- none",
        }
        return "\n\n".join(f"### {heading}\n\n{text}" for heading, text in parts.items())

    def _bullets(self, count: int, *links: str) -> str:
        return "\n".join(f"- {self._prose.sentences(1, *links[n : n + 1], indent='  ')}" for n in range(count))


def _gap(task: PlannedTask, spans: list[str]) -> str:
    if task.fault is Fault.VAGUE_GOAL:
        return "The goal is too vague to say when the work is done."
    if task.fault is Fault.TWO_PATHS_IN_A_CELL:
        return f"One Location cell holds two paths, {spans[0]} and {spans[1]}. Split the row."
    return f"The path {spans[0]} does not exist. Update the rows."


def _link(task: PlannedTask) -> str:
    return f"[[{task.basename}]]"


def _yaml_list(key: str, items: list[str]) -> list[str]:
    return [f"{key}:", *(f"- {item}" for item in items)] if items else []
