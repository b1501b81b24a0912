"""The tag under which each kind of recipe is stored. A class may move or be renamed; its tag and fields may not."""

from pkgutil import resolve_name

from app.errors import StaleError

# The classes are named in text because the features that define them import this package.
RECIPES = {
    "Amend": "app.tasks.changes:Amend",
    "Capture": "app.tasks.backlog:Capture",
    "CaptureLooseEnd": "app.tasks.followups:CaptureLooseEnd",
    "Cleanup": "app.tasks.cleanup:Cleanup",
    "Close": "app.proposals.status:Close",
    "CloseAsDone": "app.triage.stuck.recoveries:CloseAsDone",
    "FileTasks": "app.tasks.filing:FileTasks",
    "Flag": "app.proposals.status:Flag",
    "Mend": "app.proposals.mend:Mend",
    "OpenPullRequest": "app.triage.stuck.recoveries:OpenPullRequest",
    "PushBranch": "app.triage.stuck.recoveries:PushBranch",
    "ReleaseLease": "app.triage.stuck.recoveries:ReleaseLease",
    "RemoveCopy": "app.triage.renumbering:RemoveCopy",
    "Renumber": "app.triage.renumbering:Renumber",
    "ReturnToReady": "app.triage.stuck.recoveries:ReturnToReady",
    "Rewrite": "app.proposals.mend:Rewrite",
    "Settle": "app.tasks.backlog:Settle",
    "Undo": "app.proposals.undo:Undo",
    "Verify": "app.tasks.followups:Verify",
}
_TAGS = {place: tag for tag, place in RECIPES.items()}


def tag_of(recipe_class: type) -> str:
    return _TAGS[f"{recipe_class.__module__}:{recipe_class.__qualname__}"]


def class_tagged(tag: str) -> type:
    if tag not in RECIPES:
        raise StaleError(f"That proposal is of the kind `{tag}`, which this version of taskmend does not know.")
    recipe_class: type = resolve_name(RECIPES[tag])
    return recipe_class
