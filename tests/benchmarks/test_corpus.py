"""The benchmark's recorded answers are only worth checking against if they are true."""

import json
import subprocess

import pytest

from benchmarks.corpus.formats import FORMATS
from benchmarks.corpus.generate import Corpus, corpus_in
from benchmarks.git import clean_environment, git
from benchmarks.ours.server import PROGRAM


@pytest.fixture(scope="module", params=FORMATS, ids=lambda task_format: task_format.name)
def corpus(request: pytest.FixtureRequest, tmp_path_factory: pytest.TempPathFactory) -> Corpus:
    return corpus_in(tmp_path_factory.mktemp("corpus"), 120, request.param)


def test_recorded_verdicts_agree_with_check(corpus: Corpus) -> None:
    command = [PROGRAM, "check", "--repo", str(corpus.repository), "--format", "json"]
    checked = json.loads(subprocess.run(command, env=clean_environment(), capture_output=True, check=False).stdout)

    found = {task["id"]: (task["path"], task["status"], task["verdict"]) for task in checked["tasks"]}
    assert found == {task.id: (task.path, task.status, task.verdict) for task in corpus.answers.tasks}
    assert {verdict for _, _, verdict in found.values()} == {"ready", "mechanical", "judgement"}


def test_a_rare_word_is_in_one_task(corpus: Corpus) -> None:
    assert corpus.answers.searchable
    for task in corpus.answers.searchable:
        assert git(corpus.repository, "grep", "-l", task.rare_word) == task.path


def test_an_own_file_is_cited_by_one_task(corpus: Corpus) -> None:
    assert corpus.answers.changeable
    for task in corpus.answers.changeable:
        assert git(corpus.repository, "grep", "-lF", task.own_file) == task.path


def test_the_repository_is_as_large_as_reported(corpus: Corpus) -> None:
    repository, answers = corpus.repository, corpus.answers

    assert int(git(repository, "rev-list", "--count", "main")) == answers.commits
    assert len(git(repository, "ls-files", "packages").splitlines()) == answers.source_files
    assert len(git(repository, "for-each-ref", "refs/heads/task").splitlines()) == answers.branches
    assert sum(not task.planned_status.startswith("closed/") for task in answers.tasks) == len(answers.tasks) // 3
