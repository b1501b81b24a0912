"""Every format, and which of them a repository uses."""

from collections.abc import Mapping

from app.formats.backlog_md.format import BacklogMd
from app.formats.protocol import FormatKind, FormatOptions, RootFiles
from app.formats.sdlc.format import Sdlc
from app.formats.sdlc.skills import PLUGIN_SKILLS

FORMATS: Mapping[str, FormatKind] = {
    "sdlc": Sdlc,
    "backlog.md": BacklogMd,
}
"""By the value of the `format` setting. Where a repository has several, the first is the default."""

DEFAULT = next(iter(FORMATS))

BUILT_IN_SKILLS = PLUGIN_SKILLS
"""The skills whose markers are read in a project of any format, or in none."""


def formats_in(options: FormatOptions, files: RootFiles) -> list[str]:
    return [name for name, kind in FORMATS.items() if kind.is_used(options, files)]
