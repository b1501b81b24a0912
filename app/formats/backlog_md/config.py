"""Finding a project's Backlog.md folder, and reading its config."""

import posixpath
import re
from dataclasses import dataclass
from functools import cached_property, lru_cache

from app.errors import BadInputError
from app.formats.backlog_md.layout import FOLDERS, ROOT_CONFIG, find_config
from app.formats.backlog_md.statuses import proves_done, read_listed, read_unlisted
from app.formats.protocol import FormatOptions, RootFiles
from app.formats.vocabulary import StatusMeaning, StatusReading
from app.model.stage import Stage

_SETTING = re.compile(r"^([A-Za-z_]+) *:(.*)((?:\n(?:[ \t]*(?:-|#|]|$)|[ \t]+\S).*)*)", re.MULTILINE)
_QUOTED_OR_PLAIN = re.compile(r"""\s*(?:"([^"]*)"|'([^']*)'|([^,]+))""")
_COMMENT = re.compile(r"""((?:"[^"]*"|'[^']*'|[^#]|(?<=\S)#)*).*""")
_ID = re.compile(r"(?:(?P<prefix>[^\W\d][\w-]*?)-)?(?P<number>[0-9]{1,12}(?:\.[0-9]{1,12})*)")


@dataclass(frozen=True)
class BacklogConfig:
    folder: str
    statuses: tuple[str, ...] = ("To Do", "In Progress", "Done")
    """In board order. The tool counts only the last as finished."""
    default_status: str = "To Do"
    prefix: str = "task"
    id_width: int = 0
    priorities: tuple[str, ...] = ("high", "medium", "low")
    stages: tuple[tuple[str, StatusMeaning], ...] = ()
    """What `taskmend.toml` says that statuses mean."""
    active_branch_days: int = 30
    """A new id passes over those on any branch whose last commit is no older."""
    project_folder: str = ""
    """Where the project is in the repository. Cited paths are relative to it; `folder` is not."""
    milestones: tuple[str, ...] = ()
    """Older versions of the tool list them here. Newer ones keep a file for each."""
    default_assignees: tuple[str, ...] = ()
    definition_of_done: tuple[str, ...] = ()
    """The checklist that every new task gets."""

    def id_key(self, name: str) -> str:
        """Letter case and leading zeros do not count in an id, and a bare number has the project's prefix."""
        prefix, number = split_id(name)
        return f"{prefix or self.prefix}-{number}".casefold() if number else name.casefold()

    @cached_property
    def _readings(self) -> dict[str, StatusReading]:
        meanings = {_plain(status): meaning for status, meaning in self.stages}
        given = {status: meanings[_plain(status)] for status in self.statuses if _plain(status) in meanings}
        default = next((n for n, each in enumerate(self.statuses) if _plain(each) == _plain(self.default_status)), 0)
        only_set = (StatusReading.of(status, meaning, "setting") for status, meaning in self.stages)
        return {_plain(each.status): each for each in (*only_set, *read_listed(self.statuses, default, given))}

    def spelling_of(self, status: str) -> str | None:
        """The project's own spelling of a status that it has."""
        return reading.status if (reading := self._readings.get(_plain(status))) else None

    def reading_of(self, status: str) -> StatusReading:
        return self._readings.get(_plain(status)) or read_unlisted(status)

    def stage_of(self, status: str) -> Stage:
        return self.reading_of(status).stage

    def says_done(self, status: str) -> bool:
        """Whether the work was done, and not just given up."""
        return proves_done(self.reading_of(status))

    @property
    def ready_status(self) -> str:
        ready = (status for status in (self.default_status, *self.statuses) if self.stage_of(status) is Stage.READY)
        return next(ready, self.default_status)

    @property
    def done_status(self) -> str:
        readings = [self.reading_of(status) for status in reversed(self.statuses)]
        finished = (each for each in readings if each.stage is Stage.CLOSED and not each.is_dropped)
        return next(filter(proves_done, readings), next(finished, readings[0])).status


@lru_cache(maxsize=1024)
def split_id(name: str) -> tuple[str, str]:
    """`TASK-007.01` gives `TASK` and `7.1`. What is no id gives no number."""
    match = _ID.fullmatch(name.strip())
    if not match:
        return "", ""
    return match["prefix"] or "", ".".join(str(int(part)) for part in match["number"].split("."))


def settings_of(files: RootFiles) -> tuple[str, dict[str, re.Match[str]]]:
    """The config's path, and the lines of each setting by its key in lower case and without underscores.

    It is read key by key, as the tool does, since a file that strict YAML refuses may work for its users.
    """
    path, raw = find_config(files) or (ROOT_CONFIG, b"")
    try:
        text = "\n".join(raw.decode("utf-8-sig").splitlines())
    except UnicodeDecodeError:
        raise BadInputError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    if re.search(r"^<{7} ", text, re.MULTILINE):
        raise BadInputError(f"{path} holds unresolved merge conflict markers.")
    return path, {match[1].replace("_", "").lower(): match for match in _SETTING.finditer(text)}


def text_of(setting: re.Match[str] | None) -> str:
    return _without_comment(setting[2]).strip("'\"") if setting else ""


def read_config(options: FormatOptions, files: RootFiles) -> BacklogConfig:
    path, settings = settings_of(files)

    def single(key: str) -> str:
        return text_of(settings.get(key))

    def listed(key: str) -> tuple[str, ...]:
        return _list_in(settings[key], path) if key in settings else ()

    folder = posixpath.join(options.project_folder, _folder_of(path, single("backlogdirectory"), files))
    defaults = BacklogConfig(folder)
    statuses = listed("statuses") or defaults.statuses
    width, days = single("zeropaddedids"), single("activebranchdays")
    return BacklogConfig(
        folder,
        statuses,
        single("defaultstatus") or statuses[0],
        single("taskprefix").lower() or defaults.prefix,
        int(width) if re.fullmatch(r"[0-9]", width) else 0,
        tuple(priority.lower() for priority in listed("priorities")) or defaults.priorities,
        options.stages,
        int(days) if re.fullmatch(r"[0-9]{1,5}", days) else defaults.active_branch_days,
        options.project_folder,
        _list_or_nothing(settings.get("milestones"), path),
        _list_or_nothing(settings.get("defaultassignee"), path) or _one_name(single("defaultassignee")),
        _list_or_nothing(settings.get("definitionofdone"), path),
    )


def _one_name(text: str) -> tuple[str, ...]:
    return (text,) if text and not text.startswith("[") else ()


def _list_or_nothing(setting: re.Match[str] | None, path: str) -> tuple[str, ...]:
    """The tool runs on, however this list is written."""
    try:
        return _list_in(setting, path) if setting else ()
    except BadInputError:
        return ()


def _folder_of(config_path: str, named: str, files: RootFiles) -> str:
    if config_path != ROOT_CONFIG:
        return posixpath.dirname(config_path)
    folder = posixpath.normpath(named or next(filter(files.has_folder, FOLDERS), FOLDERS[0]))
    if folder.split("/")[0] in ("", ".", "..", ".git"):
        raise BadInputError(f"{ROOT_CONFIG}: `backlog_directory` must be a folder inside the repository.")
    return folder


def _list_in(setting: re.Match[str], path: str) -> tuple[str, ...]:
    lines = [_without_comment(line) for line in (setting[2], *setting[3].split("\n"))]
    if lines[0] or not all(line.startswith("-") for line in filter(None, lines)):
        inline = re.fullmatch(r"\[(.*)\]", " ".join(lines).strip())
        if not inline:
            line = setting.string.count("\n", 0, setting.start()) + 1
            raise BadInputError(f'{path}, line {line}: `{setting[1]}` must be a list, such as ["To Do", "Done"].')
        entries = ["".join(groups) for groups in _QUOTED_OR_PLAIN.findall(inline[1])]
    else:
        entries = [line.removeprefix("-").strip().strip("'\"") for line in lines]
    return tuple(dict.fromkeys(filter(None, map(str.strip, entries))))


def _without_comment(line: str) -> str:
    return _COMMENT.sub(r"\1", line, count=1).strip()


@lru_cache(maxsize=256)
def _plain(status: str) -> str:
    return re.sub(r"[\s_'’-]", "", status).casefold()
