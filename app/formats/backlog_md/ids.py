"""New ids and file names, made as the tool makes them."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import count

from app.errors import StaleError
from app.formats.backlog_md.config import BacklogConfig, split_id
from app.formats.backlog_md.entity import id_in_file_name
from app.formats.commit_plan import WholeRepo

DRAFT_PREFIX = "draft"
_MOST_TITLE_BYTES = 200
"""A file's whole name may have 255."""


def free_task_id(config: BacklogConfig, repo: WholeRepo, elsewhere: Collection[str], parent: str = "") -> str:
    return next(free_task_ids(config, repo, elsewhere, parent))


def free_task_ids(config: BacklogConfig, repo: WholeRepo, elsewhere: Collection[str], parent: str) -> Iterator[str]:
    """From one past the highest in use. Unlike the tool, it passes over an id that a broken dependency still names."""
    in_use = [*_task_ids(repo), *_ids_in_names(elsewhere)]
    awaited = {config.id_key(name) for card in repo.catalog.cards.values() for name in card.depends_on}
    parent_number = split_id(parent)[1]
    stem = f"{parent_number}." if parent_number else ""
    start = f"{config.prefix}-{stem}"
    numbers = (number for number in count(_highest(config, in_use, start) + 1) if f"{start}{number}" not in awaited)
    if not stem:
        return (f"{config.prefix.upper()}-{number:0{config.id_width}}" for number in numbers)
    spelled = next((card.id for card in repo.tasks_named(parent)), parent).rpartition("-")[2]
    return (f"{config.prefix.upper()}-{spelled}.{number:0{2 if config.id_width else 0}}" for number in numbers)


def free_draft_id(config: BacklogConfig, repo: WholeRepo, elsewhere: Collection[str]) -> str:
    number = _highest(config, [*_draft_ids(repo), *_ids_in_names(elsewhere)], f"{DRAFT_PREFIX}-") + 1
    return f"{DRAFT_PREFIX.upper()}-{number:0{config.id_width}}"


def id_test(config: BacklogConfig, repo: WholeRepo, elsewhere: Collection[str] = ()) -> Callable[[str], bool]:
    in_use = {*_task_ids(repo), *_draft_ids(repo), *_ids_in_names(elsewhere)}

    def is_free(new_id: str) -> bool:
        # Working out a key is slow, and only an id that holds the same last number can have the same key.
        last_number = split_id(new_id)[1].rpartition(".")[2]
        return config.id_key(new_id) not in (config.id_key(each) for each in in_use if last_number in each)

    return is_free


def require_free(config: BacklogConfig, repo: WholeRepo, new_id: str) -> None:
    if not id_test(config, repo)(new_id):
        raise StaleError(f"The id {new_id} has been taken since the preview.")


def file_name_for(entity_id: str, title: str) -> str:
    kept = re.sub(r"['(),!@#$%^&+=\[\]{};]", "", title)
    dashed = re.sub(r'[<>:"/\\|?*\s-]+', "-", kept)
    short = dashed.encode()[:_MOST_TITLE_BYTES].decode(errors="ignore")
    return f"{entity_id.lower()} - {short.strip('-') or 'untitled'}.md"


def _task_ids(repo: WholeRepo) -> set[str]:
    cards = repo.catalog.cards
    return {*(card.id.lower() for card in cards.values()), *_ids_in_names(cards)}


def _draft_ids(repo: WholeRepo) -> list[str]:
    return [*(repo.backlog_item(path).id for path in repo.backlog_paths), *_ids_in_names(repo.backlog_paths)]


def _ids_in_names(paths: Iterable[str]) -> list[str]:
    return [id_in_file_name(path.rpartition("/")[2]) for path in paths]


def _highest(config: BacklogConfig, ids: Iterable[str], start: str) -> int:
    """The highest number that follows `start` in any of the ids."""
    matches = map(re.compile(rf"{re.escape(start)}([0-9]+)").match, map(config.id_key, ids))
    return max((int(match[1]) for match in matches if match), default=0)
