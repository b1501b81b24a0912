"""Writes docs/checks.md from the checks themselves: `make docs`."""

from app.formats.sdlc.rules.table import RULES
from tests.support.machine import ROOT

CHECKS_PAGE = ROOT / "docs" / "checks.md"

_INTRODUCTION = """\
# Checks

<!-- Generated from app/checks/rules by `make docs`. -->

Every unfinished task gets these checks; [the gate](gate.md) says how their findings become a verdict. A
**safe** fix has one right answer and loses no meaning. A **suggested** one is for you to choose.
"""


def checks_page():
    rules = sorted(RULES, key=lambda rule: not rule.blocks)
    index = "".join(f"| [`{rule.name}`](#{rule.name}) | {'yes' if rule.blocks else 'no'} |\n" for rule in rules)
    return "\n".join((_INTRODUCTION, f"| Class | Blocks |\n|---|---|\n{index}", *map(_entry, rules)))


def _entry(rule):
    examples = (("Before", rule.before), ("After", rule.after)) if rule.after else (("For example", rule.before),)
    blocks = "".join(f"\n{label}:\n\n```text\n{text}\n```\n" for label, text in examples)
    return f"## {rule.name}\n\n{rule.what}\n\n**Why it matters.** {rule.why}\n\n**Fix.** {rule.fix}\n{blocks}"


if __name__ == "__main__":
    CHECKS_PAGE.write_text(checks_page(), encoding="utf-8")
