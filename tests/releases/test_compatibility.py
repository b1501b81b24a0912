"""The comparison itself: adding passes, and removing or narrowing fails."""

import json

import pytest

from tests.releases.compatibility import api_breaks, missing_facts
from tests.releases.interface import json_keys
from tests.releases.program import HERE

GONE = object()
TEXT, NULL = {"type": "string"}, {"type": "null"}
RUNS = ("paths", "/api/v1/projects/{slug}/runs")
REPORT, RUN, RECOVERY = (("components", "schemas", name) for name in ("Report", "Run", "Recovery"))


def breaks_after(*path, to):
    old, new = (json.loads((HERE / "0.1" / "openapi.json").read_text()) for _ in range(2))
    parent = new
    for key in path[:-1]:
        parent = parent[key]
    if to is GONE:
        del parent[path[-1]]
    else:
        parent[path[-1]] = to(parent[path[-1]]) if callable(to) else to
    return api_breaks(old, new)


@pytest.mark.parametrize(
    ("path", "to"),
    [
        (("paths", "/claims"), {"get": {}}),
        ((*RUNS, "get", "parameters"), lambda old: [*old, {"in": "query", "name": "skill", "schema": TEXT}]),
        ((*RUNS, "post", "responses", "503"), {}),
        ((*REPORT, "properties", "run_id"), TEXT),
        ((*REPORT, "properties", "skill", "maxLength"), 300),
        ((*REPORT, "properties", "task"), {"anyOf": [TEXT, NULL]}),
        ((*REPORT, "required"), ["skill"]),
        ((*RECOVERY, "properties", "remedy", "enum"), lambda old: [*old, "wait"]),
        ((*RUN, "properties", "claim"), TEXT),
        ((*RUN, "properties", "cause"), TEXT),
    ],
)
def test_the_api_may_grow(path, to):
    assert breaks_after(*path, to=to) == []


@pytest.mark.parametrize(
    ("path", "to", "said"),
    [
        (RUNS, GONE, "runs: is gone"),
        ((*RUNS, "post"), GONE, "runs: is gone"),
        ((*RUNS, "post", "operationId"), "report", "another operationId"),
        ((*RUNS, "post", "responses", "201"), GONE, "does not answer 201"),
        ((*RUNS, "post", "responses", "4XX", "content"), {}, "4XX is not application/problem+json"),
        ((*RUNS, "get", "parameters"), lambda old: [p for p in old if p["name"] != "task"], "query.task is gone"),
        ((*RUNS, "get", "parameters"), lambda old: [p | {"required": True} for p in old], "query.task is required"),
        ((*REPORT, "properties", "output"), GONE, ".output is gone"),
        ((*REPORT, "required"), lambda old: [*old, "run_id"], ".run_id is required"),
        ((*REPORT, "properties", "skill", "maxLength"), 100, "tighter maxLength"),
        ((*REPORT, "properties", "task", "minLength"), 1, "tighter minLength"),
        ((*REPORT, "properties", "task", "pattern"), "^T-", "tighter pattern"),
        ((*REPORT, "properties", "task", "enum"), ["T-AB12"], "tighter enum"),
        ((*REPORT, "additionalProperties"), False, "tighter additionalProperties"),
        ((*RECOVERY, "properties", "remedy", "enum"), lambda old: old[1:], "tighter enum"),
        ((*RECOVERY, "properties", "author", "default"), "", "another default"),
        ((*RUN, "properties", "marker"), GONE, "200.items[].marker is gone"),
        ((*RUN, "required"), [], ".id may be left out"),
        ((*RUN, "properties", "id"), {"type": "integer"}, ".id was string and is integer"),
        ((*RUN, "properties", "id"), {"anyOf": [TEXT, NULL]}, ".id was string and is null"),
    ],
)
def test_the_api_may_not_shrink(path, to, said):
    assert said in "\n".join(breaks_after(*path, to=to))


@pytest.mark.parametrize(
    ("item", "missing"),
    [
        ({"line": 7, "fix": "safe", "added": True}, []),
        ({"line": 7}, ["JSON: .items[].fix"]),
        ({"line": "7", "fix": None}, ["JSON: .items[].line is a number"]),
    ],
)
def test_json_may_only_gain_keys(item, missing):
    old, new = ({"JSON": list(json_keys({"items": [each]}, ""))} for each in ({"line": 1, "fix": None}, item))
    assert missing_facts(old, new) == missing
