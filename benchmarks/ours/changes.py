"""Commits: how soon one shows, what it causes to be checked again, and what approving one costs."""

import time
from functools import partial
from pathlib import Path

from app.config import Config
from app.db.database import Database
from app.project.handle import Project
from app.proposals.upkeep import catch_up
from benchmarks.corpus.answers import KnownTask
from benchmarks.corpus.generate import Corpus
from benchmarks.figures import Measure, Recorder, expect, timed
from benchmarks.git import git
from benchmarks.ours import reads
from benchmarks.ours.server import Server

_REPEATS = 5
_SECONDS_A_ROW = 8
_SETTLE_SECONDS = 0.3


def measure_changes(server: Server, record: Recorder) -> None:
    answers = server.corpus.answers
    record.repeat(Measure.EDIT_SHOWS, partial(_edit_shows, server), answers.changeable[:_REPEATS], _SECONDS_A_ROW)
    record.repeat(Measure.MOVE_SHOWS, partial(_move_shows, server), answers.changeable[:_REPEATS], _SECONDS_A_ROW)
    reads.desk(server)
    pairs = [(_approve(server, task), reads.desk(server)) for task in answers.fixable[: 2 * _REPEATS]]
    record.add(Measure.APPROVAL, (seconds for seconds, _ in pairs))
    record.add(Measure.DESK_AFTER_APPROVAL, (seconds for _, seconds in pairs))


def measure_plain_commits(corpus: Corpus, record: Recorder) -> None:
    """With no server running, whose watcher would slow them."""

    def commit(task: KnownTask) -> float:
        _retitle(corpus, task)
        git(corpus.repository, "add", task.path)
        return timed(lambda: git(corpus.repository, "commit", "--quiet", "--message=Retitle a task"))

    record.add(Measure.GIT_COMMIT, map(commit, corpus.answers.tasks[: 2 * _REPEATS]))


def count_rechecks(corpus: Corpus, data: Path, record: Recorder) -> None:
    """In this process, since a server's watcher tells no one which tasks it checked."""
    config = Config(data_dir=data, database_url="")
    database = Database(config)
    project = Project(database, config, str(corpus.repository))
    catch_up(project)
    task = corpus.answers.changeable[0]
    for measure, commit in ((Measure.EDIT_RECHECKS, _commit_edit), (Measure.MOVE_RECHECKS, _commit_move)):
        commit(corpus, task)
        checked = project.sync()
        expect(f"{task.id} was checked again", task.path in checked, True)
        record.add(measure, [len(checked) - 1])
    database.close()


def _edit_shows(server: Server, task: KnownTask) -> float:
    """The clock starts before the file is written, since the watcher starts work then too."""
    _settle(server)
    began = time.perf_counter()
    title = _commit_edit(server.corpus, task)
    reply = server.client.poll(
        f"{server.api}/tasks/{task.id}", lambda shown: shown["title"] == title and not shown["uncommitted"]
    )
    return reply.arrived - began


def _move_shows(server: Server, task: KnownTask) -> float:
    _settle(server)
    began = time.perf_counter()
    _commit_move(server.corpus, task)
    reply = server.client.poll(f"{server.api}/tasks/{task.id}", lambda shown: shown["verdict"] != "ready")
    expect(f"{task.id} after its file moved", reply.json()["verdict"], "mechanical")
    return reply.arrived - began


def _approve(server: Server, task: KnownTask) -> float:
    _settle(server)
    client, api = server.client, server.api
    proposal = client.request(f"{api}/tasks/{task.id}/fix").json()
    reply = client.request(f"{api}/proposals/{proposal['id']}/approve", "POST")
    expect("the approved commit", reply.json()["commit"], git(server.corpus.repository, "rev-parse", "HEAD"))
    expect(f"{task.id} after its fix", client.request(f"{api}/tasks/{task.id}").json()["verdict"], "ready")
    return reply.seconds


def _settle(server: Server) -> None:
    """So that no sample pays for the end of the one before."""
    time.sleep(_SETTLE_SECONDS)
    server.client.request(f"{server.api}/sync", "POST")


def _retitle(corpus: Corpus, task: KnownTask) -> str:
    path, title = corpus.repository / task.path, f"{task.title} edited"
    path.write_bytes(path.read_bytes().replace(task.title.encode(), title.encode(), 1))
    return title


def _commit_edit(corpus: Corpus, task: KnownTask) -> str:
    title = _retitle(corpus, task)
    git(corpus.repository, "commit", "--quiet", "--message=Retitle a task", "--", task.path)
    return title


def _commit_move(corpus: Corpus, task: KnownTask) -> None:
    git(corpus.repository, "mv", task.own_file, task.own_file.replace(".py", "_moved.py"))
    git(corpus.repository, "commit", "--quiet", "--message=Move a file")
