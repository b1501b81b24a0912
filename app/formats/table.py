"""Every format, and which of them a repository uses. A format is imported only when it is needed."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from app.formats.backlog_md import layout as backlog_md
from app.formats.protocol import FormatKind, FormatOptions, RootFiles
from app.formats.sdlc import layout as sdlc
from app.model.skills import SkillSet


class KnownFormat(NamedTuple):
    is_used: Callable[[FormatOptions, RootFiles], bool]
    config_files: Sequence[str]
    """The files that may mark a subfolder as a project of its own."""
    load: Callable[[], FormatKind]


def _load_sdlc() -> FormatKind:
    from app.formats.sdlc.format import Sdlc

    return Sdlc


def _load_backlog_md() -> FormatKind:
    from app.formats.backlog_md.format import BacklogMd

    return BacklogMd


FORMATS: Mapping[str, KnownFormat] = {
    "sdlc": KnownFormat(sdlc.is_used, (), _load_sdlc),
    "backlog.md": KnownFormat(backlog_md.is_used, backlog_md.CONFIG_FILES, _load_backlog_md),
}
"""By the value of the `format` setting. Where a repository has several, the first is the default."""

DEFAULT = next(iter(FORMATS))


def built_in_skills() -> SkillSet:
    """The skills whose markers are read in a project of any format, or in none."""
    from app.formats.sdlc.skills import PLUGIN_SKILLS

    return PLUGIN_SKILLS


def formats_in(options: FormatOptions, files: RootFiles) -> list[str]:
    return [name for name, kind in FORMATS.items() if kind.is_used(options, files)]
