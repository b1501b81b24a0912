"""A sample repository that is being written, commit by commit, with a remote of its own."""

from datetime import UTC, datetime, timedelta
from pathlib import Path

from app.cli.demo.files import BANK_FEED
from app.git.command import Git

_SETTINGS = {
    "user.name": "taskmend demo",
    "user.email": "demo@example.com",
    # The user's own signing key and hooks have no business here.
    "commit.gpgSign": "false",
    "core.hooksPath": ".git/hooks",
    "core.autocrlf": "false",
}


class Story:
    """Times are given in days before now."""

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
        self.commit(7, "Replace the nightly sync with the bank's feed", BANK_FEED)
