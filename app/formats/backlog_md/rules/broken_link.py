import posixpath
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from app.checks.context import CheckContext
from app.checks.missing_history import beyond_the_cut
from app.checks.rules import broken_link
from app.checks.rules.broken_link import broken_dependency, link_finding
from app.errors import BadInputError
from app.formats.backlog_md.config import split_id
from app.formats.backlog_md.entity import id_in_file_name
from app.formats.backlog_md.holders import FormerHolder, former_holders, is_archived, is_draft
from app.formats.backlog_md.ids import DRAFT_PREFIX
from app.formats.backlog_md.links import IdLinks
from app.formats.backlog_md.task import BacklogMdTask
from app.markdown.document import Document
from app.markdown.editing import change_items
from app.model.findings import DEPEND_ON, Cause, Evidence, Finding, Fix, listing
from app.model.history import Commit
from app.model.task import Dependency, TaskCard


def check(context: CheckContext[BacklogMdTask]) -> Iterator[Finding]:
    for dependency in context.task.dependencies:
        cards = context.repo.tasks_named(dependency.name)
        finding: Finding | None
        if len(cards) > 1:
            finding = _shared(dependency, cards)
        elif cards:
            finding = _id_reused(context, dependency, cards[0]) or _closed_otherwise(context, dependency, cards[0])
        elif not split_id(dependency.name)[1] and (
            ids := IdLinks(context.task.config).pattern.findall(dependency.name)
        ):
            finding = _ids_among_words(context, dependency, ids)
        else:
            finding = _lost(context, dependency)
        yield from filter(None, [finding or broken_dependency(context, dependency)])
    if (milestone := context.task.value("milestone")) and milestone.casefold() not in _milestone_names(context):
        message, advice = f"There is no milestone `{milestone}`.", "Correct it, or run `backlog milestone add`."
        offset = context.task.offset_of("milestone")
        yield Finding(broken_link.NAME, offset, milestone, message, advice=advice, blocking=False)


def _milestone_names(context: CheckContext[BacklogMdTask]) -> Iterator[str]:
    """In lower case, each id, number and title, archived or not. Those that need no file read come first."""
    config, repo = context.task.config, context.repo
    folders = (f"{config.folder}/milestones", f"{config.folder}/archive/milestones")
    paths = [path for folder in folders for path in repo.children(folder) if path.endswith(".md")]
    ids = [id_in_file_name(posixpath.basename(path)).casefold() for path in paths]
    yield from (*ids, *(each.removeprefix("m-") for each in ids), *map(str.casefold, config.milestones))
    for file in (Document(path, repo.read(blob)) for path in paths if (blob := repo.blob(path))):
        yield from (file.value("id").casefold(), file.title.casefold())


def _shared(dependency: Dependency, cards: Sequence[TaskCard]) -> Finding:
    """The dependency is sound, and the fault lies with the two files."""
    message = f"It depends on `{dependency.name}`, the id of {listing(f'`{card.path}`' for card in cards)}."
    return Finding(
        broken_link.NAME,
        dependency.span.start,
        dependency.name,
        message,
        advice="Leave only one file with that id. The triage desk can.",
        terms=[dependency.label],
        topic=dependency.label.lower(),
        is_mended_on_the_desk=True,
    )


def _closed_otherwise(context: CheckContext[BacklogMdTask], dependency: Dependency, card: TaskCard) -> Finding | None:
    if not card.is_closed or card.meets_dependencies:
        return None
    last = context.task.config.statuses[-1]
    message = (
        f"It depends on `{dependency.name}`, which is closed as `{card.status}`. "
        f"Backlog.md counts it as met only if it can read that task, and it is `{last}` or in `completed/`."
    )
    return link_finding(context, dependency, message)


def _ids_among_words(context: CheckContext[BacklogMdTask], dependency: Dependency, ids: Sequence[str]) -> Finding:
    """As in `TASK-2 and TASK-3`. Dropping it is not suggested."""
    task, message = context.task, f"Backlog.md takes all of `{dependency.name}` for one id, and never counts it as met."
    fixes = []
    with suppress(BadInputError):  # It is no plain entry of a list.
        edit = change_items(task, task.dependencies_key, ids, [dependency.name])
        fixes.append(Fix("list-ids", f"Depend on {listing(ids)}", [edit]))
    return replace(link_finding(context, dependency, message), fixes=fixes)


def _lost(context: CheckContext[BacklogMdTask], dependency: Dependency) -> Finding | None:
    names_a_draft = split_id(dependency.name)[0].lower() == DRAFT_PREFIX
    # Drafts are numbered apart from tasks, so the task with the same number is no lead.
    renamed = None if names_a_draft else _with_old_prefix(context, dependency)
    if renamed and renamed.safe_fix:
        return renamed
    holders = former_holders(context.repo, context.task.config, dependency.name)
    meant = _not_gone_before_it_was_written(context, dependency, holders)
    if found := _moved_on(context, dependency, meant) or _waiting_draft(context, dependency):
        return found
    was_deleted = bool(meant) and not any(holder.now for holder in meant)
    meant = meant or holders  # Nothing had the id when it was written, so it may mean any task that ever did.
    archived = [holder for holder in holders if holder.now and is_archived(holder.now)]
    is_sure = all(holder in archived for holder in meant) and not _is_older_than_the_clone(context, dependency)
    found = _moved_on(context, dependency, meant)
    if not found and any(holder in archived for holder in meant):
        found = _archived(context, dependency, archived, is_sure=is_sure)
    return found or renamed or broken_dependency(context, dependency, is_gone=was_deleted)


def _is_older_than_the_clone(context: CheckContext[BacklogMdTask], dependency: Dependency) -> bool:
    """If so, a shallow clone cannot tell which task had the id when the dependency was written."""
    cuts = context.repo.cuts()
    return bool(cuts) and context.first_commit_naming(dependency.name) in cuts


def _not_gone_before_it_was_written(
    context: CheckContext[BacklogMdTask], dependency: Dependency, holders: Sequence[FormerHolder]
) -> list[FormerHolder]:
    written = context.first_commit_naming(dependency.name) if holders else None
    return [each for each in holders if not (written and each.left and context.repo.precedes(each.left, written))]


def _moved_on(
    context: CheckContext[BacklogMdTask], dependency: Dependency, holders: Sequence[FormerHolder]
) -> Finding | None:
    """The task that was meant lives on under another id, or as a draft."""
    living = [(each.now, each.left) for each in reversed(holders) if each.now and not is_archived(each.now)]
    living = [(task, left) for task, left in living if task.path != context.task.path and not task.fault]
    living = [(task, left) for task, left in living if is_draft(task) or context.repo.tasks_named(task.id)]
    if not living:
        return None
    living.sort(key=lambda each: each[0].is_closed)
    told = listing(f"“{task.title}” is now {task.id}" for task, _ in living)
    finding = link_finding(context, dependency, f"It depends on `{dependency.name}`, and {told}.")
    fixes = [_depend_on(context, dependency, task.id) for task, _ in living]
    evidence = [Evidence(f"“{task.title}” became {task.id}", left) for task, left in living]
    return replace(finding, fixes=[*fixes, *finding.fixes], evidence=evidence)


def _waiting_draft(context: CheckContext[BacklogMdTask], dependency: Dependency) -> Finding | None:
    """The work is still to be done, so dropping the dependency is not suggested."""
    drafts, repo = f"{context.task.config.folder}/drafts/", context.repo
    if not any(path.startswith(drafts) and repo.blob(path) for path in repo.paths_once_named(dependency.name)):
        return None
    message = f"It depends on `{dependency.name}`, a draft. Backlog.md never counts that as met."
    advice = "Promote the draft on the Backlog page, and the dependency follows it. Or take the dependency out."
    return replace(link_finding(context, dependency, message), fixes=(), advice=advice)


def _archived(
    context: CheckContext[BacklogMdTask], dependency: Dependency, holders: Sequence[FormerHolder], *, is_sure: bool
) -> Finding | None:
    """`is_sure` says that no task but an archived one can have been meant."""
    archived = [(each.now, each.left) for each in holders if each.now]
    if not archived:
        return None
    last, archiving = archived[-1]
    config = context.task.config
    is_the_one = is_sure and len(archived) == 1 and config.id_key(last.id) == config.id_key(dependency.name)
    is_done = is_the_one and config.says_done(last.status)
    if len(archived) > 1:
        state = f"which {len(archived)} archived tasks have as their id"
    else:
        state = f"which was archived as `{last.status}`" if last.status else "which was archived"
    message = f"It depends on `{dependency.name}`, {state}. Backlog.md never counts that as met."
    finding = link_finding(context, dependency, message, safe=is_done)
    evidence = [Evidence(f"Archived “{task.title}”", commit) for task, commit in archived]
    return replace(finding, evidence=evidence, cause=Cause(archiving, last.path) if archiving else None)


def _depend_on(
    context: CheckContext[BacklogMdTask], dependency: Dependency, task_id: str, *, safe: bool = False
) -> Fix:
    written = context.task.text(dependency.span).replace(dependency.name, task_id)
    return Fix(DEPEND_ON + task_id, f"Depend on {task_id}", [dependency.span.replace(written)], safe=safe)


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
    return replace(finding, fixes=[_depend_on(context, dependency, card.id, safe=had_that_id), *finding.fixes])


def _id_reused(context: CheckContext[BacklogMdTask], dependency: Dependency, card: TaskCard) -> Finding | None:
    """The task that has the id now may not be the one that was meant."""
    repo = context.repo
    holders = former_holders(repo, context.task.config, dependency.name)
    written = context.first_commit_naming(dependency.name) if holders else None
    if written is None or dependency.name in context.task.confirmed:
        return None

    def was_there(arrival: Commit | None) -> bool:
        return arrival is not None and (arrival is written or repo.precedes(arrival, written))

    meant = [each for each in _not_gone_before_it_was_written(context, dependency, holders) if was_there(each.arrived)]
    if not meant:
        return None
    if any(was_there(change.commit) for change in repo.versions(card.path)):
        message = f"Two tasks have had the id `{dependency.name}`, and this shallow clone cannot tell which is meant."
        return beyond_the_cut(dependency.span.start, dependency.name, message) if written in repo.cuts() else None
    if moved := _moved_on(context, dependency, meant):
        return replace(moved, message=f"{moved.message} Another task has taken its old id.", rests_on_review=True)
    for task, archiving in ((each.now, each.left) for each in meant if each.now and is_archived(each.now)):
        message = f"`{dependency.name}` was “{task.title}” when this was written. It was archived, and its id reused."
        evidence = [Evidence(f"Archived “{task.title}”", archiving)]
        return replace(link_finding(context, dependency, message), evidence=evidence, rests_on_review=True)
    return None


def _read(context: CheckContext[BacklogMdTask], path: str, blob: str) -> BacklogMdTask:
    return BacklogMdTask(path, context.repo.read(blob), context.task.config)


RULE = replace(
    broken_link.RULE,
    check=check,
    what="A dependency is archived, is a draft, has a new id or prefix, names no task or two, forms a cycle, or has "
    "an id that has since been given to another task. A milestone that does not exist is only a note.",
    why="Backlog.md never counts such a dependency as met, or waits for the wrong task.",
    fix="Safe: dropping it if the only task that it can mean is archived and says done, and the new prefix if history "
    "shows that very file taking the new id. Suggested: following the task to its new id, or else dropping it if "
    "its task was archived or deleted. Dropping a link of a cycle, or a task that may be on a branch, is only offered. "
    "A dependency on a draft or on a shared id stays, and is mended at the other end.",
    before="dependencies:\n  - task-7",
    after="dependencies: []",
)
