"""Text written as YAML, so that readers of YAML 1.1 and of 1.2 get the same text back."""

import re
import sys

import yaml
from yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from app.patterns import lazy_pattern

_TEXT = "tag:yaml.org,2002:str"
_WIDTH = 90
# PyYAML leaves these bare, but other readers take them for numbers or booleans: `08`, `1234e56`, `0o17`, `y`.
_NOT_TEXT_ELSEWHERE = lazy_pattern(r"[-+]?(?:0[box][\da-f_]+|[._]*\d[\d._]*(?:e[-+]?\d+)?)|[yn]", re.IGNORECASE)


def as_value(key: str, text: str, quote: str = "") -> str:
    """What follows `key: `. Long text is wrapped, and indented under a key in the first column."""
    mapping = MappingNode("tag:yaml.org,2002:map", [(ScalarNode(_TEXT, key), _scalar(text, quote))])
    return _written(mapping, _WIDTH).removeprefix(f"{key}: ")


def as_entry(text: str, quote: str = "", *, inline: bool) -> str:
    """One entry of a list, on one line. Between brackets, more characters need quotes."""
    written = _written(SequenceNode("tag:yaml.org,2002:seq", [_scalar(text, quote)], flow_style=inline), sys.maxsize)
    return written[1:-1] if inline else written.removeprefix("- ")


def _scalar(text: str, quote: str) -> ScalarNode:
    if not text.isprintable():
        quote = '"'  # Only double quotes have escapes, and the two versions disagree on what ends a line.
    elif _NOT_TEXT_ELSEWHERE.fullmatch(text):
        quote = quote or "'"
    return ScalarNode(_TEXT, text, style=quote or None)


def _written(node: Node, width: int) -> str:
    written: str = yaml.serialize(node, Dumper=yaml.SafeDumper, allow_unicode=True, width=width)
    return written.removesuffix("\n")
