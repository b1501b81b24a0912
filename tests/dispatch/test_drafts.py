"""What becomes of new text that an agent drafts for a task."""

from sqlalchemy import select

from app.agents.drafts import may_be_drafted
from app.db.index_rows import TaskRow
from app.proposals import unattended
from tests.support.dispatching import claim, report


def post_draft(api, task, old="TBD", new="Totals are out by a cent."):
    found = api.get(f"tasks/{task}")
    draft = {"task": task, "base_blob": found["blob"], "text": found["text"].replace(old, new)}
    return api.post("proposals", {**draft, "author": "ada", "reason": "The <b>tests</b> say so."})["id"]


def draftable(api):
    api.sync()
    with api.project.database.reading() as session:
        return session.scalars(select(TaskRow.task_id).where(may_be_drafted()).order_by(TaskRow.task_id)).all()


def delete_the_cart(repo):
    (repo.root / "src/cart.py").unlink()
    repo.commit(None, "Drop the cart")


def test_a_rejected_draft_is_not_made_again_until_the_task_or_its_faults_change(tasks, api_for):
    task, other = tasks.write(1, 2, words="TBD")
    api = api_for(tasks.repo.root)
    for change in (lambda: tasks.write(1, words="It is TBD"), lambda: delete_the_cart(tasks.repo)):
        assert draftable(api) == [task, other]
        draft = post_draft(api, task)
        assert draftable(api) == [other]
        api.post(f"proposals/{draft}/reject", {}, 200)
        tasks.repo.commit({"notes.txt": draft})
        assert draftable(api) == [other]
        change()
    assert draftable(api) == [task, other]


def test_the_desk_shows_a_runs_draft_with_its_task_and_only_a_person_commits_it(sdlc, api_for):
    sdlc.repo.commit({"taskmend.toml": "[auto_define]\nenable = true\nconfirm_first = 0\npreview_only = false\n"})
    (task,) = sdlc.write(1, words="TBD")
    api = api_for(sdlc.repo.root)
    made = claim(api, define=True)
    text = made["text"].replace("TBD", "Totals are out by a cent.")
    draft = report(api, task, "success", claim=made["id"], draft=text, reason="The <b>tests</b> say so.")["proposal"]
    assert unattended.policy_obstacle(api.project) is None
    unattended.fix_queue(api.project)
    claim(api, expect=409)
    assert api.get(f"proposals/{draft}")["state"] == "pending"
    page = api.page("triage")
    for words in ("Left to fill in", "Drafted by ada", "The &lt;b&gt;tests", "Passes checks", f'value="{draft}"'):
        assert words in page
    assert f"proposed/{draft}" not in page, "it is one question, so it is listed once"
    own_answer = api.page(f"triage/{task}", mode="close")
    assert ("Show the draft" in own_answer, f'value="{draft}"' in own_answer) == (True, False)
    assert "Review the draft" in api.page("agents")
    api.post(f"proposals/{draft}/reject", {}, 200)
    assert "Drafted by" not in api.page("triage")
    claim(api, define=True, expect=409)
