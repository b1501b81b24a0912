import pytest


@pytest.mark.parametrize("status", ["superseded", "cancelled", "closd/done", "valmis", "open/landed"])
def test_no_suggestion_revives_a_task_whose_status_says_that_it_is_over(repo, status):
    repo.add_task(status=status)
    gate = repo.gate()
    assert (gate.verdict, gate.suggested) == ("judgement", gate.task.raw.decode())
