"""The sample's source files and skills."""


def _module(purpose: str, *functions: str) -> str:
    bodies = (f'def {name}(ledger, *arguments):\n    return ledger.apply("{name}", *arguments)\n' for name in functions)
    return f'"""{purpose}"""\n\n\n' + "\n\n".join(bodies)


def _skill(name: str, tools: str, steps: str, marker: str) -> str:
    return (
        f"---\nname: {name}\nallowed-tools: {tools}\n---\n# {name}\n\n{steps}\n\n## Output\n\n```text\n{marker}\n```\n"
    )


SOURCES = {
    ".gitignore": "dist/\n.sdlc/\n",
    "README.md": "# Invoicing\n\nA sample project for trying taskmend.\n",
    "sdlc.yaml": "lease_authority: origin\n",
    "settings.toml": 'company = "Example Ltd"\ncountry = "DE"\nvat_rate = 19\n',
    "portal/build.js": 'export const entryPoints = ["portal/index.js"];\n',
    "src/invoice.py": _module("Invoices and their lines.", "draft", "add_line", "total", "issue"),
    "src/tax.py": _module("Value added tax.", "rate_for", "tax_on_line"),
    "src/pdf.py": _module("The printed invoice.", "header", "lines", "footer"),
    "src/customers.py": _module("Who is billed.", "find", "register", "statement"),
    "src/payments.py": _module("Cards and transfers.", "charge", "refund"),
    "src/mail.py": _module("Outgoing mail.", "send_invoice", "send_receipt"),
    "lib/export.py": _module("Exports for accountants.", "to_csv", "to_xml"),
    "lib/formats/ledger.py": _module("The general ledger's columns.", "ledger_columns", "ledger_row"),
    "lib/formats/summary.py": _module("The monthly summary's columns.", "summary_columns", "summary_row"),
    "legacy/sync.py": _module("Nightly bank statements.", "fetch_statements", "match_payments"),
    "legacy/queue.py": _module("A list of jobs.", "push", "pop", "run_nightly"),
    "plugin/skills/orchestrate/SKILL.md": _skill(
        "orchestrate",
        "Bash Read Edit Agent",
        "For each ready task, dispatch a sub-agent with the Agent tool to run `/sdlc:task-work`.",
        "TICK n=<N>",
    ),
    "plugin/skills/task-work/SKILL.md": _skill(
        "task-work",
        "Bash Read Edit Skill",
        "Do the task. For each gap in its post-mortem, invoke `/sdlc:spawn-task-pr` with the Skill tool. Then push.",
        "DONE pr=#<N>",
    ),
    "plugin/skills/spawn-task-pr/SKILL.md": _skill(
        "spawn-task-pr",
        "Bash Read Edit",
        "Write the follow-up task and open a pull request for it.",
        "DONE pr=<url> target=<owner/name> branch=meta-task/<slug>",
    ),
}

BANK_FEED = {
    "src/jobs/sync.py": "from src.feed import subscribe\n\nFEED = subscribe(retries=0)\nFEED.on_statement(print)\n",
    "src/jobs/queue.py": "import collections\n\nWAITING = collections.deque()\nWORKERS = 4\n",
}

RUNS = (
    (
        "T-REF9",
        "Tests pass. Wrote the post-mortem.\nSpawning a follow-up for the slow test card.\n"
        "DONE pr=https://example.com/pull/41 target=example/invoicing branch=meta-task/speed-up-test-cards\n",
    ),
    (
        "T-NUM1",
        "Checking that the task is ready.\nPermission to use Skill has been denied.\nI cannot go on without it.\n",
    ),
    ("T-REM3", "Pushed, and opened a pull request.\nDONE pr=#38\n"),
)
