"""How a task spells a place in the repository: `src/a.py`, `src/`, `src/*.py`, `a.py#load`, `a.py:42`."""

import posixpath
import re
from collections.abc import Callable, Collection
from functools import lru_cache
from typing import NamedTuple

from app.markdown.splice import Span
from app.patterns import lazy_pattern

MAX_LENGTH = 500

LINE_SUFFIX = r":L?\d+(?:[-–,:]L?\d+)*|#L\d+(?:-L?\d+)?"
_SUFFIX = lazy_pattern(
    rf"(?P<lines>(?:{LINE_SUFFIX})$)"
    r"|(?P<scoped>::[\w:.()]+$)"
    r"|(?P<symbol>#[^./][^/]*$|(?<=\.json)#.+$)"
)
_EXTENSION = lazy_pattern(r"\.[A-Za-z][\w-]{0,15}$")
_FILE_EXTENSION = lazy_pattern(
    r"(?:^|/)\.[\w.-]+$|\.(?:[a-z][a-z0-9]{0,2}|astro|conf|dart|gradle|graphql|html|ipynb|java|json[c5l]?|less|lock"
    r"|proto|scala|scss|svelte|swift|toml|yaml)$"
)
_DOTTED_DIRECTORY = lazy_pattern(r"(?:^|/)\.(?![\w-]*(?:rc|ignore|attributes|editorconfig)$)[\w-]+$|\.(?:d|x|app|git)$")
_NOT_IN_A_PATH = lazy_pattern(r"[\s<>$=;\"'`\\]|://|\(\)|^[~/]|\.\.\.|…|(?:^|/)\.\.(?:/|$)")
_START_OF_A_PATH = lazy_pattern(r"(?<![\w/.-])|(?<=\./)(?<![\w/.-]\./)")
_END_OF_A_PATH = lazy_pattern(r"(?![\w-]|[./]\w)")
_PATTERN_SIGNS = lazy_pattern(r"[*?{[]")


class Location(NamedTuple):
    path: str
    """Root-relative, with no `./` before it and no `/` after it."""
    span: Span
    """The bytes of `path` alone, so that replacing them keeps a slash, `#symbol` or `:line`."""
    written: str
    symbol: str
    has_suffix: bool
    says_directory: bool
    base: str = ""
    """The folder from which it is written."""

    def spelling(self, path: str) -> str:
        """How a path is written in this place."""
        return relative(path, self.base)

    @property
    def shown(self) -> str:
        return self.path + "/" if self.says_directory else self.path

    @property
    def line_suffix(self) -> str:
        """Such as `:12` or `#L3-L9`, or empty."""
        has_lines = self.has_suffix and not self.says_directory and not self.symbol
        found = re.search(f"(?:{LINE_SUFFIX})$", self.written) if has_lines else None
        return found[0] if found else ""

    @property
    def looks_like_path(self) -> bool:
        marked = self.says_directory or "/" in self.path or has_extension(self.path)
        return marked and not _NOT_IN_A_PATH.search(self.path)


def read_location(raw: bytes, span: Span) -> Location:
    written = raw[span.start : span.end].decode()
    suffix = _SUFFIX.search(written) if (":" in written or "#" in written) and len(written) <= MAX_LENGTH else None
    spelled = written[: suffix.start()] if suffix and suffix.start() else written
    path = spelled.removeprefix("./").rstrip("/") or spelled
    start = span.start + (len("./") if spelled.startswith("./") and path != spelled else 0)
    symbol = suffix[0].lstrip("#:") if suffix and not suffix["lines"] else ""
    return Location(
        path=path.replace("\\|", "|"),
        span=Span(start, start + len(path.encode())),
        written=written,
        symbol=symbol,
        has_suffix=spelled != written,
        says_directory=spelled.endswith("/") and path != spelled,
    )


def has_extension(path: str) -> bool:
    return bool(_EXTENSION.search(path))


def has_file_extension(path: str) -> bool:
    """Stricter, for a file that is nowhere to be seen: `Cart.total` and `os.path` are names in code."""
    return bool(_FILE_EXTENSION.search(path))


def may_be_directory(path: str) -> bool:
    """By its name alone. `.storybook` and `conf.d` are directories, though they look like files."""
    return not has_file_extension(path) or bool(_DOTTED_DIRECTORY.search(path))


def may_be_glob(path: str) -> bool:
    return bool(_PATTERN_SIGNS.search(path))


def is_glob(path: str) -> bool:
    """Brackets alone do not count: `pages/[id].vue` is a file."""
    return any(sign in path for sign in "*?{")


def fixed_directory(pattern: str) -> str:
    """The directory before a pattern's first wildcard."""
    return re.split(r"[*?{]", pattern)[0].rpartition("/")[0]


def is_under(path: str, directory: str) -> bool:
    return path.startswith(directory + "/")


def relative(path: str, folder: str) -> str:
    """A path from the root, as it is written from that folder."""
    return posixpath.relpath(f"/{path}", f"/{folder}") if folder else path


def parents(path: str) -> list[str]:
    """Nearest first, without the root."""
    found = []
    while path := path.rpartition("/")[0]:
        found.append(path)
    return found


def shared_ending(one: str, other: str) -> int:
    """How many trailing segments two paths have in common."""
    pairs = zip(reversed(one.split("/")), reversed(other.split("/")), strict=False)
    differing = (index for index, (a, b) in enumerate(pairs) if a != b)
    return next(differing, min(one.count("/"), other.count("/")) + 1)


def names_path(text: str, path: str) -> bool:
    """Whether text holds this whole path, and not just a longer one that contains it."""
    start = text.find(path)
    while start >= 0 and not (_START_OF_A_PATH.match(text, start) and _END_OF_A_PATH.match(text, start + len(path))):
        start = text.find(path, start + 1)
    return start >= 0


@lru_cache(maxsize=1024)
def glob_matcher(pattern: str) -> Callable[[str], bool]:
    # Imported here, as most tasks cite no glob and `check` should start quickly.
    from wcmatch import glob

    # Each wildcard multiplies the backtracking, and each brace the patterns.
    if len(pattern) > MAX_LENGTH or pattern.count("*") > 12 or pattern.count(",") > 8 or ".." in pattern:
        return lambda _: False
    return glob.compile(pattern, flags=glob.GLOBSTAR | glob.BRACE | glob.DOTGLOB | glob.FORCEUNIX).match


def shared_start(paths: Collection[str]) -> str:
    """The one path that they all are, or else the deepest directory that holds them all, with its slash."""
    first, last = min(paths), max(paths)
    holding = (directory + "/" for directory in parents(first) if is_under(last, directory))
    return first if first == last else next(holding, "")
