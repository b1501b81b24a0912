"""Writes each format's page of checks from the checks themselves: `make docs`."""

from app.formats.backlog_md.rules import table as backlog_md
from app.formats.sdlc.rules import table as sdlc
from tests.support.machine import ROOT

_INTRODUCTION = """\
# Checks of {name} tasks

<!-- Generated from the rules by `make docs`. -->

Every unfinished task gets these checks; [the gate](gate.md) says how their findings become a verdict. A
**safe** fix has one right answer and loses no meaning. A **suggested** one is for you to choose.
"""


def checks_pages():
    return {
        ROOT / "docs" / "checks.md": _page("sdlc", sdlc.RULES),
        ROOT / "docs" / "checks-backlog-md.md": _page("Backlog.md", backlog_md.RULES),
    }


def _page(name, rules):
    rules = sorted(rules, key=lambda rule: not rule.blocks)
    index = "".join(f"| [`{rule.name}`](#{rule.name}) | {'yes' if rule.blocks else 'no'} |\n" for rule in rules)
    return "\n".join((_INTRODUCTION.format(name=name), f"| Class | Blocks |\n|---|---|\n{index}", *map(_entry, rules)))


def _entry(rule):
    examples = (("Before", rule.before), ("After", rule.after)) if rule.after else (("For example", rule.before),)
    blocks = "".join(f"\n{label}:\n\n```text\n{text}\n```\n" for label, text in examples)
    return f"## {rule.name}\n\n{rule.what}\n\n**Why it matters.** {rule.why}\n\n**Fix.** {rule.fix}\n{blocks}"


if __name__ == "__main__":
    for file, text in checks_pages().items():
        file.write_text(text, encoding="utf-8")
