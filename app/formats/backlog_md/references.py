"""Where a task or a draft names another by its id or its file, so that those places can follow a change."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from urllib.parse import quote

from app.formats.backlog_md.cited import LIST_FIELDS
from app.formats.backlog_md.config import BacklogConfig
from app.formats.backlog_md.entity import BacklogMdEntity, id_in_file_name
from app.formats.backlog_md.links import IdLinks
from app.formats.backlog_md.sections import Part
from app.formats.backlog_md.task import BacklogMdTask
from app.formats.commit_plan import WholeRepo
from app.markdown.splice import Edit, Span, overlap, splice
from app.markdown.yaml_text import as_entry
from app.model.history import Commit
from app.model.locations import relative

_FIELDS = ("dependencies", "parent_task_id", "subtasks", "references", "documentation")
_URL = r"\b[a-z][a-z0-9+.-]{0,30}://[^\s<>]+|\b(?:www\.|mailto:)[^\s<>]+"
_ADDRESS = re.compile(
    rf"{_URL}|\]\((?:<[^>\n]{{1,1000}}>|[^\s)]+)|^ *\[[^\]\n]+\]: *\S+|\b(?:href|src)=\S+"
    r"|(?<=[\w/])[#?][^\s<>]+|(?<![\w.-])[\w.-]+?(?: - \S+?)?\.[a-z]{2,4}\b",
    re.MULTILINE,
)
"""A URL, a link's target, an anchor or a query, or a file's name."""

EditsByPath = Mapping[str, list[Edit]]


def entities_naming(repo: WholeRepo, old: BacklogMdEntity) -> list[BacklogMdTask]:
    """Every readable task or draft that refers to this one's id."""
    return [task for task in _holding_its_number(repo, old) if references_to(old.id, task)]


def _holding_its_number(repo: WholeRepo, old: BacklogMdEntity) -> Iterator[BacklogMdTask]:
    """A draft has a task's fields and sections, so it is read as one."""
    paths = [path for path in (*repo.catalog.cards, *repo.backlog_paths) if repo.blob(path)]
    contents = repo.read_each([repo.blob(path) or "" for path in paths])
    number = old.config.id_key(old.id).rpartition("-")[2].partition(".")[0].encode()
    return (BacklogMdTask(path, raw, old.config) for path, raw in zip(paths, contents, strict=True) if number in raw)


def references_to(entity_id: str, task: BacklogMdTask) -> list[Span]:
    """In its fields and its prose. Code, addresses and the sections that record what happened, are left out."""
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
    prose = _ADDRESS.sub(lambda address: " " * len(address[0]), task.body.prose.decode("latin-1"))
    for match in IdLinks(task.config).pattern.finditer(prose, task.frontmatter.body_start):
        if key_of(match[0]) == key_of(entity_id) and task.part_at(match.start()) is not Part.RECORD:
            spans.append(Span(*match.span()))
    return spans


def repointed(task: BacklogMdTask, old_id: str, new_id: str) -> list[Edit]:
    return [span.replace(new_id) for span in references_to(old_id, task)]


def citations_moved(repo: WholeRepo, old: BacklogMdEntity, new_path: str) -> EditsByPath:
    """For the drafts and unstarted tasks that cite this one's file, the edits that make them cite another."""
    others = (task for task in _holding_its_number(repo, old) if task.path != old.path and not task.fault)
    unstarted = (task for task in others if not task.is_closed and not task.is_in_progress)
    return {task.path: edits for task in unstarted if (edits := list(_recited(task, old.path, new_path)))}


def citations_following(config: BacklogConfig, repo: WholeRepo, moves: Mapping[str, str]) -> dict[str, bytes]:
    """As `citations_moved`, for many files at once. Gives the new contents."""
    staying = (card for card in repo.catalog.cards.values() if card.path not in moves)
    unstarted = [card.path for card in staying if not card.is_closed and not card.is_in_progress]
    contents = {}
    for path, before in zip(unstarted, repo.read_each([repo.blob(path) or "" for path in unstarted]), strict=True):
        raw = before
        for old, new in moves.items():
            # A long name may be folded or escaped, but not the id that it starts with.
            if f"/{id_in_file_name(posixpath.basename(old))}".encode() in raw:
                task = BacklogMdTask(path, raw, config)
                raw = splice(raw, () if task.fault else _recited(task, old, new))
        if raw != before:
            contents[path] = raw
    return contents


def _recited(task: BacklogMdTask, old_path: str, new_path: str) -> Iterator[Edit]:
    """A citation may be relative, so only the part of the path inside the backlog's folder is compared."""
    old, new = (relative(path, task.config.folder) for path in (old_path, new_path))
    spellings = {old: new}
    if posixpath.dirname(old) == posixpath.dirname(new):
        spellings[posixpath.basename(old)] = posixpath.basename(new)
    for written, wanted in list(spellings.items()):
        spellings |= {written.replace(" ", "%20"): wanted.replace(" ", "%20"), quote(written): quote(wanted)}
    with_folder = "|".join(re.escape(each) for each in spellings if "/" in each)
    alone = "|".join(re.escape(each) for each in spellings if "/" not in each) or "(?!)"
    pattern = rf"{_URL}|(?P<file>(?<![\w-])(?<!archive/)(?:{with_folder})|(?<![\w-])(?<!\w/)(?:{alone}))"
    for field in filter(None, map(task.field, LIST_FIELDS)):
        for node in field.value.scalars():
            text = re.sub(pattern, lambda found: spellings.get(found[0], found[0]), node.text)
            if text != node.text:
                yield node.span.replace(as_entry(text, inline=field.value.inline))
    for found in re.compile(pattern.encode()).finditer(task.raw, task.frontmatter.body_start):
        is_an_example = any(block.holds(found.start()) for block in task.body.code_blocks)
        if found["file"] and not is_an_example and task.part_at(found.start()) is not Part.RECORD:
            yield Span(*found.span()).replace(spellings[found[0].decode()])


def with_edits(repo: WholeRepo, of_ids: EditsByPath, of_files: EditsByPath) -> dict[str, bytes]:
    """The new contents. A file's name holds an id, so its edit goes before that id's."""
    contents = {}
    for path in {**of_ids, **of_files}:
        first = of_files.get(path, [])
        rest = [edit for edit in of_ids.get(path, ()) if not overlap([edit], first)]
        contents[path] = splice(repo.read(repo.blob(path) or ""), [*first, *rest])
    return contents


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
