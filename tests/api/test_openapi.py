"""Requests made up from the OpenAPI description, sound and unsound: none gets a 5xx, and every answer fits."""

import pytest
import schemathesis
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from app.cli.demo.builder import build_demo

CHECKS = (not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance)
EXAMPLES = 12


def real_names(server):
    """Made-up names alone would seldom get past a 404."""
    proposals = [server.fix(task_id)["id"] for task_id in server.ids("triage", queue="approve")]
    run = server.post("runs", {"task": server.ids("next")[0], "skill": "task-work", "output": "It stopped."})
    return {
        "task_id": server.ids("stuck") + server.ids("tasks"),
        "task": server.ids("tasks"),
        "item_id": server.ids("backlog"),
        "follow_up_id": server.ids("followups"),
        "proposal_id": proposals,
        "run_id": [run["id"]],
    }


def try_out(operation, server, names):
    cases = st.one_of(operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode)

    @settings(max_examples=EXAMPLES, phases=[Phase.generate])
    @given(cases, st.data())
    def send(case, data):
        if "slug" in case.path_parameters:
            case.path_parameters["slug"] = server.slug
        for values in (case.path_parameters, case.body):
            for name in sorted(names.keys() & values.keys()) if isinstance(values, dict) else ():
                values[name] = data.draw(st.sampled_from([*names[name], values[name]]))
        case.call_and_validate(base_url=server.url, checks=CHECKS)

    send()


@pytest.mark.usefixtures("_both_engines")
def test_every_answer_fits_the_description(tmp_path, server_for, subtests):
    server = server_for("serve", "--repo", build_demo(tmp_path))
    names = real_names(server)
    for found in schemathesis.openapi.from_dict(server.get("/openapi.json")).get_all_operations():
        with subtests.test(found.ok().label):
            try_out(found.ok(), server, names)
