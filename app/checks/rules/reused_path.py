from collections.abc import Iterator

from app.checks.candidates import repointings
from app.checks.context import CheckContext, evidence_of
from app.checks.path_history import follow
from app.checks.rule import Rule
from app.model.findings import Finding
from app.model.task import Task

NAME = "reused-path"


def check(context: CheckContext[Task]) -> Iterator[Finding]:
    for cited in context.task.cited_paths:
        path = cited.path
        if not context.task.relies_on(cited) or context.repo.entry(path) != "file":
            continue
        changes = context.repo.arrivals_and_departures(path)
        moves = [c for c in changes if c.old == path and c.new and context.is_since_review(c.commit)]
        if moves and (history := follow(context.repo, moves[:1])).targets and path not in history.targets:
            yield Finding(
                NAME,
                cited.offset,
                path,
                f"`{path}` moved to `{history.targets[0]}` since the review, and another file took its name. "
                "Either may be meant.",
                repointings(context, cited, history.targets),
                "Cite the other file, or confirm that the task is still right.",
                evidence_of(history),
                blocking=False,
                cause=context.cause(history),
                rests_on_review=True,
            )


RULE = Rule(
    NAME,
    check,
    what="A cited file moved since the task's review, and another file took its name.",
    why="The path resolves, but perhaps to the wrong file. It holds back unattended fixing.",
    fix="Suggested: cite the file's new path. Or confirm that the task is still right.",
    before="Add the mode to `etc/config.toml`.",
    after="Add the mode to `src/config.toml`.",
    blocks=False,
)
