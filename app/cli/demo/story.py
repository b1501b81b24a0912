"""What the samples share: their code and skills, and writing a repository commit by commit."""

import tomllib
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from app.git.command import Git

_SETTINGS = {
    "user.name": "taskmend demo",
    "user.email": "demo@example.com",
    # The user's own signing key and hooks have no business here.
    "commit.gpgSign": "false",
    "core.hooksPath": ".git/hooks",
    "core.autocrlf": "false",
}


def read_texts(name: str) -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(name).read_text(encoding="utf-8"))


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

_BANK_FEED = {
    "src/jobs/sync.py": "from src.feed import subscribe\n\nFEED = subscribe(retries=0)\nFEED.on_statement(print)\n",
    "src/jobs/queue.py": "import collections\n\nWAITING = collections.deque()\nWORKERS = 4\n",
}


class Story:
    """A sample repository with a remote of its own. Times are given in days before now."""

    def __init__(self, folder: Path) -> None:
        self.root = folder / "invoicing"
        self.git = Git(self.root)
        self._now = datetime.now(UTC)
        Git(folder).run("init", "--quiet", "--bare", "--initial-branch=main", "origin.git")
        Git(folder).run("init", "--quiet", "--initial-branch=main", self.root.name)
        for key, value in _SETTINGS.items():
            self.git.run("config", key, value)
        self.git.run("remote", "add", "origin", str(folder / "origin.git"))

    def ago(self, days: float) -> datetime:
        return self._now - timedelta(days=days)

    def dated(self, days: float) -> dict[str, str]:
        return dict.fromkeys(("GIT_AUTHOR_DATE", "GIT_COMMITTER_DATE"), f"{int(self.ago(days).timestamp())} +0000")

    def write(self, files: dict[str, str]) -> None:
        for path, text in files.items():
            (self.root / path).parent.mkdir(parents=True, exist_ok=True)
            (self.root / path).write_text(text, encoding="utf-8")

    def commit(self, days: float, subject: str, files: dict[str, str] | None = None) -> None:
        self.write(files or {})
        self.git.run("add", "--all")
        self.git.run("commit", "--quiet", "--message", subject, env=self.dated(days))

    def let_the_code_drift(self) -> None:
        """Files move, go, and give their name to others, while the tasks stay as they were."""
        self.git.run("mv", "lib", "src/reports")
        self.commit(10, "Move the exports under src/reports")
        self.git.run("mv", "settings.toml", "src/settings.toml")
        self.commit(9, "Keep the company's details with the code")
        self.commit(8.9, "Add settings for the linter", {"settings.toml": "[lint]\nline-length = 100\n"})
        self.git.run("rm", "--quiet", "-r", "legacy")
        self.commit(7, "Replace the nightly sync with the bank's feed", _BANK_FEED)
