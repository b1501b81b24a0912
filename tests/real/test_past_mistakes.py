"""Moments in the real project's history at which a plausible answer is the wrong one."""

import json

from tests.support.machine import taskmend


def test_a_folder_that_a_dependency_lists_as_a_bullet_is_waited_for(real_repo):
    done = taskmend("check", "T-DAEM", "--format", "json", "--repo", real_repo("fc10fccfd5").root)
    (task,) = json.loads(done.stdout)["tasks"]
    assert (task["verdict"], {finding["class"] for finding in task["findings"]}) == ("ready", {"waiting"})


def test_a_deleted_lock_file_does_not_become_its_namesake(real_repo):
    diff = taskmend("fix", "--suggested", "T-X07O", "--repo", real_repo("9c84ef0").root).stdout
    added = "\n".join(line for line in diff.splitlines() if line.startswith("+"))
    assert ("`package-lock.json`" in added, "prototype/web-ui" in added) == (True, False)


def test_closing_a_task_says_that_it_breaks_the_one_that_waits_for_its_files(real_repo, api_for):
    api = api_for(real_repo().root)
    api.approve(api.fix("T-UNSG"))
    outcome = api.post("tasks/T-RELS/changes", {"status": "closed/wontdo", "note": "Not needed."})["outcome"]
    assert ("That breaks T-INST and T-UNSG" in outcome, "releases" in outcome) == (True, False)
