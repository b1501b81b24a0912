"""The repositories that commands are timed on. Each is a clone of our own, since the benchmark commits to it."""

import re
import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path

from benchmarks.corpus.formats import BACKLOG_MD
from benchmarks.corpus.generate import corpus_in
from benchmarks.figures import note
from benchmarks.git import EMAIL, NAME, clean_environment, git

UNPACK = Path(__file__).resolve().parents[3] / "shared/bin/real-repo"
_GENERATED = ((100, 2000), (700, 8000))
"""Tasks and commits."""
_CONFIGS = ("backlog.config.yml", "backlog/config.yml", ".backlog/config.yml")
_FASTEST = ("check_active_branches", "remote_operations")


def repositories(scratch: Path, clones: Path, given: Sequence[Path]) -> Iterator[Path]:
    """Generated repositories are kept in `scratch`, and cloned into `clones` like the others."""
    for name, options in (("real-backlog-md", ["--backlog"]), ("real-sdlc", [])) if UNPACK.exists() else ():
        unpacked = clones / "unpacked" / name
        subprocess.run([UNPACK, *options, unpacked], env=clean_environment(), stdout=subprocess.DEVNULL, check=True)
        yield _prepared((unpacked / "repo").rename(clones / name))
    for source in given:
        yield _clone(source, clones / (source.parent.name if source.name in ("repo", ".git") else source.name))
    for tasks, commits in _GENERATED:
        note(f"Preparing {tasks:,} tasks in {commits:,} commits")
        yield _clone(corpus_in(scratch, tasks, BACKLOG_MD, commits).repository, clones / f"generated-{tasks}")


def peer_config(repository: Path) -> Path | None:
    return next((repository / name for name in _CONFIGS if (repository / name).is_file()), None)


def _clone(source: Path, clone: Path) -> Path:
    git(source, "clone", "--quiet", "--shared", "--no-checkout", ".", str(clone))
    git(clone, "reset", "--quiet")
    # A mirror may lack a large file, which neither tool reads, and git makes no commit that names one.
    subprocess.run(["git", "-C", clone, "checkout-index", "--all", "--index"], env=clean_environment(), check=False)
    if lacking := git(clone, "ls-files", "--deleted").splitlines():
        git(clone, "update-index", "--remove", "--", *lacking)
        git(clone, "-c", f"user.name={NAME}", "-c", f"user.email={EMAIL}", "commit", "--quiet", "--message=Tidy")
    return _prepared(clone)


def _prepared(clone: Path) -> Path:
    """Backlog.md is set to ignore other branches and remotes, which is its fastest setting."""
    for key, value in (("user.name", NAME), ("user.email", EMAIL), ("gc.auto", "0"), ("maintenance.auto", "false")):
        git(clone, "config", key, value)
    if config := peer_config(clone):
        kept = re.sub(rf"(?m)^(?:{'|'.join(_FASTEST)}):.*\n?", "", config.read_text())
        config.write_text(kept.rstrip("\n") + "\n" + "".join(f"{key}: false\n" for key in _FASTEST))
        git(clone, "commit", "--quiet", "--allow-empty", "--message=Read one branch", "--", str(config))
    return clone
