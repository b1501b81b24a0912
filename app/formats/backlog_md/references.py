"""Where a task or a draft names an id, so that those places can follow when the id changes."""

from app.formats.backlog_md.entity import BacklogMdEntity
from app.formats.backlog_md.links import IdLinks
from app.formats.backlog_md.sections import Part
from app.formats.backlog_md.task import BacklogMdTask
from app.formats.commit_plan import WholeRepo
from app.markdown.splice import Edit, Span
from app.model.history import Commit

_FIELDS = ("dependencies", "parent_task_id", "subtasks", "references", "documentation")


def entities_naming(repo: WholeRepo, old: BacklogMdEntity) -> list[BacklogMdTask]:
    """Every readable task or draft that refers to this one's id. A draft has a task's fields and sections."""
    paths = [path for path in (*repo.catalog.cards, *repo.backlog_paths) if repo.blob(path)]
    contents = repo.read_each([repo.blob(path) or "" for path in paths])
    number = old.config.id_key(old.id).rpartition("-")[2].partition(".")[0].encode()
    likely = (BacklogMdTask(path, raw, old.config) for path, raw in zip(paths, contents, strict=True) if number in raw)
    return [task for task in likely if references_to(old.id, task)]


def references_to(entity_id: str, task: BacklogMdTask) -> list[Span]:
    """In its fields and its prose. Code, and the sections that record what happened, are left out."""
    if task.fault:
        return []
    key_of = task.config.id_key
    nodes = (node for field in filter(None, map(task.field, _FIELDS)) for node in field.value.scalars())
    spans = []
    for node in nodes:
        name = node.text.strip().encode()
        if key_of(node.text) == key_of(entity_id) and (start := task.raw.find(name, *node.span)) >= 0:
            spans.append(Span(start, start + len(name)))
    # Latin-1 keeps each byte at its offset.
    prose = task.body.prose.decode("latin-1")
    for match in IdLinks(task.config).pattern.finditer(prose, task.frontmatter.body_start):
        if key_of(match[0]) == key_of(entity_id) and task.part_at(match.start()) is not Part.RECORD:
            spans.append(Span(*match.span()))
    return spans


def repointed(task: BacklogMdTask, old_id: str, new_id: str) -> list[Edit]:
    return [span.replace(new_id) for span in references_to(old_id, task)]


def was_written_for(repo: WholeRepo, task: BacklogMdTask, owner: BacklogMdEntity) -> bool:
    """Whether `owner` had its id in every commit that put a reference to that id into the task."""
    commits = commits_naming(repo, task, owner.id)
    return bool(commits) and all(had_its_id(repo, owner, commit) for commit in commits)


def commits_naming(repo: WholeRepo, task: BacklogMdTask, entity_id: str) -> list[Commit]:
    """Those that added a reference to the id."""

    def count_in(blob: str) -> int:
        return len(references_to(entity_id, BacklogMdTask(task.path, repo.read(blob), task.config)))

    versions = repo.versions(task.path)
    return [each.commit for each in versions if count_in(each.new_blob) > (count_in(each.old_blob) if each.old else 0)]


def had_its_id(repo: WholeRepo, owner: BacklogMdEntity, commit: Commit) -> bool:
    """Whether the file was there in that commit, with the id that it has now."""
    first = first_with_its_id(repo, owner)
    return first is not None and (first.id == commit.id or repo.precedes(first, commit))


def first_with_its_id(repo: WholeRepo, owner: BacklogMdEntity) -> Commit | None:
    """A path may have been freed and used again, so only the file's last arrival counts."""
    key_of, first = owner.config.id_key, None
    for change in repo.versions(owner.path):
        if key_of(BacklogMdTask(owner.path, repo.read(change.new_blob), owner.config).id) != key_of(owner.id):
            first = None
        elif first is None or change.old is None:
            first = change.commit
    return first
