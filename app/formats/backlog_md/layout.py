"""Telling a Backlog.md project by its files. Every command imports this, whatever the format, so it stays light."""

import re

from app.formats.protocol import FormatOptions, RootFiles

ROOT_CONFIG = "backlog.config.yml"
FOLDERS = ("backlog", ".backlog")
_INNER_CONFIGS = tuple(f"{folder}/{name}" for folder in FOLDERS for name in ("config.yml", "config.yaml"))
CONFIG_FILES = (ROOT_CONFIG, *_INNER_CONFIGS)


def find_config(files: RootFiles) -> tuple[str, bytes] | None:
    """The path and bytes of the config that the tool would use."""
    root = files.read_path(ROOT_CONFIG)
    if root and re.search(rb"(?m)^(?:\xef\xbb\xbf)?project_?[nN]ame *: *['\"]?[^\s'\"]", root):
        return ROOT_CONFIG, root
    return next(((path, raw) for path in _INNER_CONFIGS if (raw := files.read_path(path)) is not None), None)


def is_used(options: FormatOptions, files: RootFiles) -> bool:
    return find_config(files) is not None
