"""Every format, and which of them a repository uses."""

from collections.abc import Mapping

from app.formats.backlog_md.format import BacklogMd
from app.formats.protocol import FormatKind, FormatOptions, RootFiles
from app.formats.sdlc.format import Sdlc

FORMATS: Mapping[str, FormatKind] = {
    "sdlc": Sdlc,
    "backlog.md": BacklogMd,
}
"""By the value of the `format` setting. Where a repository has several, the first is the default."""

DEFAULT = next(iter(FORMATS))


def formats_in(options: FormatOptions, files: RootFiles) -> list[str]:
    return [name for name, kind in FORMATS.items() if kind.is_used(options, files)]
