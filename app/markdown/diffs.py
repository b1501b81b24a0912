"""A unified diff of exact bytes, in the form that `git apply` takes."""

import re
from difflib import diff_bytes, unified_diff

_LINE = re.compile(rb"[^\n]*\n|[^\n]+")


def lines_of(raw: bytes) -> list[bytes]:
    """Split as git does: at line feeds only."""
    return _LINE.findall(raw)


def unified(path: str, before: bytes | None, after: bytes | None) -> bytes:
    """None stands for no file."""
    if before == after:
        return b""
    old, new = _quoted(f"a/{path}"), _quoted(f"b/{path}")
    # Git ends a name that holds a space with a tab, so that `patch` can find its end.
    tab = b"\t" if " " in path else b""
    names = (b"/dev/null" if side is None else name + tab for name, side in ((old, before), (new, after)))
    lines = diff_bytes(unified_diff, lines_of(before or b""), lines_of(after or b""), next(names), next(names))
    mode = b"new file mode 100644\n" if before is None else b"deleted file mode 100644\n" if after is None else b""
    ended = (line if line.endswith(b"\n") else line + b"\n\\ No newline at end of file\n" for line in lines)
    return b"diff --git %s %s\n" % (old, new) + mode + b"".join(ended)


def _quoted(name: str) -> bytes:
    escaped, count = re.subn(rb'[\x00-\x1f\x7f"\\]', lambda match: b"\\%03o" % match[0][0], name.encode())
    return b'"' + escaped + b'"' if count else escaped
