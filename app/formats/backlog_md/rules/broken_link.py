from collections.abc import Iterator
from dataclasses import replace

from app.checks.context import CheckContext
from app.checks.rules import broken_link
from app.checks.rules.broken_link import broken_dependency, link_finding
from app.formats.backlog_md.config import split_id
from app.formats.backlog_md.entity import id_in_file_name
from app.formats.backlog_md.ids import DRAFT_PREFIX
from app.formats.backlog_md.task import BacklogMdTask
from app.model.findings import DEPEND_ON, Cause, Evidence, Finding, Fix, listing
from app.model.history import Commit
from app.model.task import Dependency, TaskCard


def check(context: CheckContext[BacklogMdTask]) -> Iterator[Finding]:
    for dependency in context.task.dependencies:
        cards = context.repo.tasks_named(dependency.name)
        finding: Finding | None
        if len(cards) > 1:
            files = listing(f"`{card.basename}`" for card in cards)
            finding = link_finding(context, dependency, f"It depends on `{dependency.name}`, the id of {files}.")
        elif cards:
            finding = _id_reused(context, dependency, cards[0]) or _closed_otherwise(context, dependency, cards[0])
        else:
            finding = _lost(context, dependency)
        yield from filter(None, [finding or broken_dependency(context, dependency)])


def _closed_otherwise(context: CheckContext[BacklogMdTask], dependency: Dependency, card: TaskCard) -> Finding | None:
    if not card.is_closed or card.meets_dependencies:
        return None
    last = context.task.config.statuses[-1]
    message = (
        f"It depends on `{dependency.name}`, which is closed as `{card.status}`. "
        f"Backlog.md counts it as met only if it can read that task, and it is `{last}` or in `completed/`."
    )
    return link_finding(context, dependency, message)


def _lost(context: CheckContext[BacklogMdTask], dependency: Dependency) -> Finding | None:
    if split_id(dependency.name)[0].lower() == DRAFT_PREFIX:
        return _draft(context, dependency)
    renamed = _with_old_prefix(context, dependency)
    return renamed if renamed and renamed.safe_fix else _archived(context, dependency) or renamed


def _draft(context: CheckContext[BacklogMdTask], dependency: Dependency) -> Finding:
    """Drafts are numbered apart from tasks, so the task with the same number is no lead."""
    message = f"It depends on `{dependency.name}`, a draft's id. Backlog.md never counts that as met."
    return link_finding(context, dependency, message)


def _archived(context: CheckContext[BacklogMdTask], dependency: Dependency) -> Finding | None:
    archived = _in_archive(context, dependency.name)
    if not archived:
        return None
    is_done = len(archived) == 1 and context.task.config.says_done(archived[0].status)
    if len(archived) > 1:
        state = f"which {len(archived)} archived tasks have as their id"
    else:
        state = f"which was archived as `{archived[0].status}`" if archived[0].status else "which was archived"
    message = f"It depends on `{dependency.name}`, {state}. Backlog.md never counts that as met."
    finding = link_finding(context, dependency, message, safe=is_done)
    commits = [_archived_by(context, each) for each in archived]
    evidence = [Evidence(f"Archived “{each.title}”", commit) for each, commit in zip(archived, commits, strict=True)]
    return replace(finding, evidence=evidence, cause=Cause(commits[-1], archived[-1].path) if commits[-1] else None)


def _with_old_prefix(context: CheckContext[BacklogMdTask], dependency: Dependency) -> Finding | None:
    number = split_id(dependency.name)[1]
    cards = context.repo.tasks_named(number) if number else ()
    if len(cards) != 1 or cards[0].path == context.task.path:
        return None
    card, key_of = cards[0], context.task.config.id_key
    versions = (_read(context, card.path, change.new_blob) for change in context.repo.versions(card.path))
    had_that_id = any(key_of(version.value("id")) == key_of(dependency.name) for version in versions)
    message = f"It depends on `{dependency.name}`, and that task's id is now `{card.id}`."
    if not had_that_id:
        message = f"It depends on `{dependency.name}`, and there is no such task. `{card.id}` has that number."
    finding = link_finding(context, dependency, message)
    written = context.task.text(dependency.span).replace(dependency.name, card.id)
    fix = Fix(DEPEND_ON + card.id, f"Depend on {card.id}", [dependency.span.replace(written)], safe=had_that_id)
    return replace(finding, fixes=[fix, *finding.fixes])


def _id_reused(context: CheckContext[BacklogMdTask], dependency: Dependency, card: TaskCard) -> Finding | None:
    """Archiving frees an id, so the task that has it now may not be the one that was meant."""
    archived, repo = _in_archive(context, dependency.name), context.repo
    written = context.first_commit_naming(dependency.name) if archived else None
    if written is None or dependency.name in context.task.confirmed:
        return None

    def was_there(path: str) -> bool:
        return any(change.commit is written or repo.precedes(change.commit, written) for change in repo.versions(path))

    def was_live(task: BacklogMdTask) -> bool:
        archiving = _archived_by(context, task)
        return was_there(task.path) and not (archiving and repo.precedes(archiving, written))

    meant = next(filter(was_live, archived), None)
    if meant is None or was_there(card.path):
        return None
    message = f"`{dependency.name}` was “{meant.title}” when this was written. It was archived, and its id reused."
    evidence = [Evidence(f"Archived “{meant.title}”", _archived_by(context, meant))]
    return replace(link_finding(context, dependency, message), evidence=evidence, rests_on_review=True)


def _in_archive(context: CheckContext[BacklogMdTask], name: str) -> list[BacklogMdTask]:
    config, repo = context.task.config, context.repo
    key = config.id_key(name)
    files = (path for path in repo.children(f"{config.folder}/archive/tasks") if path.endswith(".md"))
    named = (path for path in files if config.id_key(id_in_file_name(path.rpartition("/")[2])) == key)
    tasks = (_read(context, path, blob) for path in named if (blob := repo.blob(path)))
    return [task for task in tasks if config.id_key(task.id) == key]


def _archived_by(context: CheckContext[BacklogMdTask], archived: BacklogMdTask) -> Commit | None:
    return next((change.commit for change in reversed(context.repo.arrivals_and_departures(archived.path))), None)


def _read(context: CheckContext[BacklogMdTask], path: str, blob: str) -> BacklogMdTask:
    return BacklogMdTask(path, context.repo.read(blob), context.task.config)


RULE = replace(
    broken_link.RULE,
    check=check,
    what="A dependency is archived, has an old prefix, names no task or two, forms a cycle, or has an id that was "
    "archived and then given to another task.",
    why="Backlog.md never counts such a dependency as met, or waits for the wrong task.",
    fix="Safe: dropping it if exactly one archived task has that id and says done, and the new prefix if history "
    "shows that very file taking the new id. Otherwise these are suggested.",
    before="dependencies:\n  - task-7",
    after="dependencies: []",
)
