"""A project's own settings, from `taskmend.toml` and its format's files at its root. All are optional."""

import posixpath
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from difflib import get_close_matches
from typing import Any, Literal, NamedTuple

from app.errors import BadInputError, RefusedError
from app.formats.protocol import Format, FormatOptions, RootFiles, ToolConfig
from app.formats.table import DEFAULT, FORMATS, formats_in
from app.formats.vocabulary import DROPPED, StatusMeaning
from app.markdown.frontmatter import BOM, Node, UnreadableError, read_yaml
from app.markdown.splice import Span
from app.model.declared_skills import declared_skills
from app.model.parking import AgentRules, read_agent_rules
from app.model.skills import NO_SKILLS, SkillSet
from app.model.stage import Stage

FILE = "taskmend.toml"

_STEERING = ("branch", "remote", "delivery", "agents")
"""The settings for which the default is no safe guess."""
_STOPPED = "Until you correct it, nothing is written and no task is handed out."

AUTO_CLASSES = {
    "cell-format": "cell-format",
    "kind-mismatch": "kind-mismatch",
    "renamed-path-unambiguous": "renamed-path",
    "renamed-path": "renamed-path",
    "acceptance-format": "acceptance-format",
    "frontmatter": "frontmatter",
    "broken-link": "broken-link",
}
_YAML_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(frozen=True)
class AutoDefine:
    enable: bool = False
    classes: tuple[str, ...] = ("cell-format", "kind-mismatch", "renamed-path")
    max_attempts: int = 1
    preview_only: bool = False
    confirm_first: int = 3


@dataclass(frozen=True)
class Settings:
    format: Format
    other_formats: tuple[str, ...] = ()
    """Those that the repository has files of as well."""
    branch: str = ""
    remote: str = ""
    """If set, follow this remote's copy of the branch, and push what is approved."""
    delivery: Literal["commit", "pull-request"] = "commit"
    lease_authority: str = ""
    """The remote that holds the leases, as the format's own settings name it."""
    github: bool = False
    quiet_hours: float = 2
    review_days: float = 7
    abandoned_days: float = 14
    """For a format without leases, where hours of silence do not mean that a run has died."""
    skills: SkillSet = NO_SKILLS
    hold_after_failures: int = 3
    """How many failed, invalid or expired attempts in a row hold a task for a person."""
    auto_define: AutoDefine = field(default_factory=AutoDefine)
    agents: AgentRules = field(default_factory=AgentRules)
    project_folder: str = ""
    """Empty for a project at the repository's root."""
    tool: ToolConfig = field(default_factory=ToolConfig)
    mistakes: tuple[str, ...] = ()
    """While there is one, unattended fixing is off."""
    stops: tuple[str, ...] = ()
    """The mistakes that leave in doubt where a change belongs, or which tasks agents may have."""

    def require_sound(self) -> None:
        """Raise if a mistake in the settings forbids writes and claims."""
        if self.stops:
            raise RefusedError(self.stops[0])

    @property
    def has_skills(self) -> bool:
        """Whether the format comes with skills, or the project has declared its own."""
        return self.format.workflow.has_skills or bool(self.skills.names)

    @property
    def folders(self) -> tuple[str, ...]:
        """Where tasks and backlog items are. Nothing is ever written elsewhere."""
        return *self.format.task_folders, *self.format.backlog_folders


class _Within(NamedTuple):
    """The files of a project, by their paths from its folder."""

    files: RootFiles
    folder: str

    def read_path(self, path: str) -> bytes | None:
        return self.files.read_path(posixpath.join(self.folder, path))

    def has_folder(self, path: str) -> bool:
        return self.files.has_folder(posixpath.join(self.folder, path))


def has_project(files: RootFiles, folder: str) -> bool:
    """Whether a format's files are in that folder, or at the root the settings say where they are."""
    named = not folder and _read_file(files, FILE)[0].keys() & {"format", "tasks_dir"}
    return bool(named or formats_in(FormatOptions(project_folder=folder), _Within(files, folder)))


def settings_path(files: RootFiles, folder: str) -> str | None:
    """The path of a project's settings. One in a subfolder has its own file, or else shares the one at the root."""
    paths = dict.fromkeys((posixpath.join(folder, FILE), FILE))
    return next((path for path in paths if files.read_path(path) is not None), None)


def read_settings(root: RootFiles, folder: str = "") -> Settings:
    """The settings of the project in that folder of a repository."""
    files = _Within(root, folder)
    read = files.read_path
    values, mistakes, stops = _read_file(root, settings_path(root, folder) or FILE)
    if values.get("delivery") == "pull-request":
        values.setdefault("remote", "origin")  # It is there that pull requests are merged.
    given = {key: values.pop(key) for key in FormatOptions._fields if key in values}
    options = FormatOptions(**given, project_folder=folder)
    present = formats_in(options, files)
    chosen = values.pop("format", None) or next(iter(present), DEFAULT)
    if folder:  # Even if its config is gone, it must not come to read the tasks of the project at the root.
        chosen = next(name for name in (*present, *FORMATS) if FORMATS[name].config_files)
    try:
        task_format = FORMATS[chosen].load().set_up(options, files)
    except BadInputError as error:  # It begins with the config's path from the project's folder.
        raise BadInputError(posixpath.join(folder, str(error))) from None
    tool = FORMATS[chosen].load().tool_config(files)
    tool = tool._replace(path=posixpath.join(folder, tool.path))
    if tool.fault:
        stops.append(f"{tool.path}, line {tool.line}: {tool.fault} {_STOPPED}")
    mistakes = [*stops, *mistakes]
    values["agents"] = replace(values.get("agents", AgentRules()), labels_key=task_format.vocabulary.tags_key)
    if task_format.leases is None:
        values.setdefault("quiet_hours", 24 * values.get("abandoned_days", Settings.abandoned_days))
    tool_files = {name: read(name) or b"" for name in task_format.workflow.settings_files}
    policy = values.pop("auto_define", None)
    for name, raw in tool_files.items() if policy is None else ():
        try:
            if block := _policy_in_yaml(raw):
                policy = _auto_define(block)
                break
        except BadInputError as error:
            mistakes.append(f"{name}: {error}")
            break
    return Settings(
        task_format,
        tuple(name for name in present if name != chosen),
        **values,
        lease_authority=task_format.leases.authority_in(tool_files.values()) if task_format.leases else "",
        auto_define=AutoDefine() if mistakes or policy is None else policy,
        project_folder=folder,
        tool=tool,
        mistakes=tuple(mistakes),
        stops=tuple(stops),
    )


def _read_file(files: RootFiles, path: str) -> tuple[dict[str, Any], list[str], list[str]]:
    """The values that are sound, the mistakes that only warn, and those that stop writes and claims."""
    if not (raw := files.read_path(path)):
        return {}, [], []
    import tomllib  # Most projects have no settings.

    try:
        table = tomllib.loads(raw.decode("utf-8-sig"))
    except (ValueError, RecursionError) as error:
        cause = "it must be a file, as a symbolic link is not followed" if raw.endswith(b".toml") else error
        return {}, [], [f"{path} cannot be read: {cause}. {_STOPPED}"]
    values, mistakes, stops = {}, [], []
    for key, value in table.items():
        try:
            values[key] = _top_level(key, value)
        except BadInputError as error:
            if misplaced := [each for each in _STEERING if isinstance(value, Mapping) and each in value]:
                stops.append(f"{path}: `{misplaced[0]}` is inside `[{key}]`. Move it above all tables. {_STOPPED}")
            elif meant := get_close_matches(key.lower(), _STEERING, 1, cutoff=0.8):
                hint = "" if key in _STEERING else f" Did you mean `{meant[0]}`?"
                stops.append(f"{path}: {error}{hint} {_STOPPED}")
            else:
                mistakes.append(f"{path}: {error}")
    return values, mistakes, stops


def _top_level(key: str, value: object) -> object:
    if key == "format":
        if not isinstance(value, str) or value.lower() not in FORMATS:
            raise BadInputError(f"`{key}` must be one of: {', '.join(FORMATS)}.")
        return value.lower()
    if key == "skills":
        return declared_skills(value)
    if key == "agents":
        return read_agent_rules(value)
    if key == "auto_define":
        return _auto_define(value)
    if key == "stages":
        return _stages(value)
    if key == "delivery":
        if value not in ("commit", "pull-request"):
            raise BadInputError(f'`{key}` must be "commit" or "pull-request".')
        return value
    if key == "hold_after_failures":
        if type(value) is not int or value < 1:
            raise BadInputError(f"`{key}` must be a whole number, 1 or more.")
        return value
    if key == "github":
        if not isinstance(value, bool):
            raise BadInputError(f"`{key}` must be true or false.")
        return value
    if key in ("quiet_hours", "review_days", "abandoned_days"):
        if isinstance(value, bool) or not isinstance(value, int | float) or not 0 < value <= 100_000:
            raise BadInputError(f"`{key}` must be a number above 0.")
        return value
    if key not in ("branch", "remote", "tasks_dir", "backlog_dir"):
        raise BadInputError(f"`{key}` is not a setting.")
    if not isinstance(value, str) or not value.strip() or not value.isprintable() or value.startswith("-"):
        raise BadInputError(f"`{key}` must be a name.")
    if key in ("branch", "remote"):
        return value
    folder = posixpath.normpath(value)
    if folder.split("/")[0] in ("", ".", "..", ".git"):
        raise BadInputError(f"`{key}` must be a folder inside the repository.")
    return folder


def _stages(table: object) -> tuple[tuple[str, StatusMeaning], ...]:
    choices: dict[str, StatusMeaning] = {stage: stage for stage in Stage if stage is not Stage.NEEDS_DEFINITION}
    choices[DROPPED] = DROPPED
    if not isinstance(table, Mapping) or not all(str(stage).lower() in choices for stage in table.values()):
        raise BadInputError(f"`stages` must give each status one of: {', '.join(choices)}.")
    return tuple((status, choices[stage.lower()]) for status, stage in table.items())


def _auto_define(block: object) -> AutoDefine:
    if not isinstance(block, Mapping):
        raise BadInputError("`auto_define` must hold keys and values.")
    values: dict[str, Any] = dict(block)
    defaults = asdict(AutoDefine())
    for key, value in block.items():
        if key not in defaults:
            raise BadInputError(f"`auto_define.{key}` is not a setting. There are: {', '.join(defaults)}.")
        if key == "classes":
            values[key] = _classes(value)
        elif isinstance(defaults[key], bool) and not isinstance(value, bool):
            raise BadInputError(f"`auto_define.{key}` must be true or false, not {value!r}.")
        elif type(value) is not type(defaults[key]) or value < 0:
            raise BadInputError(f"`auto_define.{key}` must be a whole number, 0 or more, not {value!r}.")
    return AutoDefine(**values)


def _classes(value: object) -> tuple[str, ...]:
    if not isinstance(value, list):
        raise BadInputError("`auto_define.classes` must be a list.")
    for name in value:
        if not isinstance(name, str) or name not in AUTO_CLASSES:
            known = ", ".join(AUTO_CLASSES)
            raise BadInputError(f"`auto_define.classes` names {name!r}. The classes with safe fixes are: {known}.")
    return tuple(AUTO_CLASSES[name] for name in value)


def _policy_in_yaml(raw: bytes) -> object:
    """The `auto_define` block of another tool's file. The file is not even parsed unless it has one."""
    if b"auto_define" not in raw:
        return {}
    try:
        root = read_yaml(raw, Span(len(BOM) if raw.startswith(BOM) else 0, len(raw)))
    except (UnreadableError, UnicodeDecodeError) as error:
        raise BadInputError(str(error).replace("The front matter", "It")) from None
    settings = _plain(root) if root else {}
    return (settings.get("auto_define") or {}) if isinstance(settings, dict) else {}


def _plain(node: Node) -> object:
    if node.shape == "list":
        return [_plain(child) for child in node.children]
    if node.shape == "mapping":
        return {key.text: _plain(value) for key, value in zip(node.children[::2], node.children[1::2], strict=True)}
    is_number = node.text.isascii() and node.text.isdigit() and len(node.text) < 10
    return int(node.text) if is_number else _YAML_BOOLEANS.get(node.text.lower(), node.text)
