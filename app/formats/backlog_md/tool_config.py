"""What a Backlog.md config says beyond how to read tasks: the project's name, and whether the tool can start."""

import re

import yaml

from app.formats.backlog_md.config import settings_of, text_of
from app.formats.protocol import RootFiles, ToolConfig

_LISTS = ("statuses", "labels", "types", "priorities", "projects", "default_assignee")
_NEXT_KEY = re.compile(r"^[^\s#-][^\n:]*:", re.MULTILINE)


def tool_config(files: RootFiles) -> ToolConfig:
    path, settings = settings_of(files)
    name = text_of(settings.get("projectname"))
    refused = next((each for each in settings.values() if each[1] in _LISTS and not _is_accepted(each)), None)
    if refused is None:
        return ToolConfig(name, path)
    line = refused.string.count("\n", 0, refused.start()) + 1
    fault = f'`{refused[1]}` must be a YAML list, such as ["one", "@two"], or Backlog.md cannot start.'
    return ToolConfig(name, path, fault, line)


def _is_accepted(setting: re.Match[str]) -> bool:
    """The tool parses the key's own lines as YAML, and failing that the whole file."""
    key, text = setting[1], setting.string
    end = _NEXT_KEY.search(text, setting.end())
    for document in (text[setting.start() : end.start() if end else None], text):
        try:
            parsed = yaml.safe_load(document.expandtabs())
        except (yaml.YAMLError, ValueError, RecursionError):
            continue
        value = parsed.get(key) if isinstance(parsed, dict) else None
        return value is None or isinstance(value, list) or (key == "default_assignee" and isinstance(value, str))
    return False
