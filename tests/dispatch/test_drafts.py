"""What becomes of new text that an agent drafts for a task."""

from sqlalchemy import select

from app.agents.drafts import may_be_drafted
from app.db.index_rows import TaskRow


def post_draft(api, task, old="TBD", new="Totals are out by a cent."):
    found = api.get(f"tasks/{task}")
    draft = {"task": task, "base_blob": found["blob"], "text": found["text"].replace(old, new)}
    return api.post("proposals", {**draft, "author": "ada", "reason": "The <b>tests</b> say so."})["id"]


def draftable(api):
    api.sync()
    with api.project.database.reading() as session:
        return session.scalars(select(TaskRow.task_id).where(may_be_drafted()).order_by(TaskRow.task_id)).all()


def test_a_rejected_draft_is_not_made_again_until_the_task_or_its_faults_change(tasks, api_for):
    task, other = tasks.write(1, 2, words="TBD")
    api = api_for(tasks.repo.root)
    changes = (lambda: tasks.write(1, words="It is TBD"), lambda: tasks.repo.commit({"src/cart.py": None}))
    for change in changes:
        assert draftable(api) == [task, other]
        draft = post_draft(api, task)
        assert draftable(api) == [other]
        api.post(f"proposals/{draft}/reject", {}, 200)
        tasks.repo.commit({"notes.txt": draft})
        assert draftable(api) == [other]
        change()
    assert draftable(api) == [task, other]
