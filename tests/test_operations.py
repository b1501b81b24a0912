"""What holds for every operation of every feature."""

import inspect
import re
from importlib import import_module
from operator import attrgetter

import pytest

from app.access.callers import Caller, Role
from app.errors import ForbiddenError
from app.web import api
from app.web.access import stated_role
from app.web.pages import table as pages
from tests.support.machine import ROOT

FILES = sorted(
    {*ROOT.glob("app/**/*operations.py"), *ROOT.glob("app/tasks/[a-z]*.py"), *ROOT.glob("app/triage/[a-z]*.py")}
)
MODULES = [import_module(".".join(file.relative_to(ROOT).with_suffix("").parts)) for file in FILES]
OPERATIONS = [
    function
    for module in MODULES
    for name, function in inspect.getmembers(module, inspect.isfunction)
    if function.__module__ == module.__name__ and not name.startswith("_")
    if module.__name__.endswith("operations") or "caller" in inspect.signature(function).parameters
]


class Nobody(Caller):
    def may(self, role):
        return False


@pytest.mark.parametrize(
    "operation", OPERATIONS, ids=lambda each: f"{each.__module__.removeprefix('app.')}.{each.__name__}"
)
def test_it_checks_the_role_before_it_touches_anything(operation):
    """Every other argument is None, so any work before the check fails in another way."""
    first, *others = inspect.signature(operation).parameters.values()
    assert (first.name, first.annotation) == ("caller", Caller)
    with pytest.raises(ForbiddenError):
        operation(Nobody(Role.READ), **{each.name: None for each in others if each.kind != each.VAR_KEYWORD})


def test_each_role_may_do_what_the_ones_before_it_may():
    assert {role: [needed for needed in Role if Caller(role).may(needed)] for role in Role} == {
        "read": ["read"],
        "propose": ["read", "propose"],
        "approve": ["read", "propose", "approve"],
    }


def roles_required_by(endpoint):
    """Of the operations that it calls by name."""
    names = re.findall(r"([\w.]+)\(\s*caller\b", inspect.getsource(endpoint))
    called = (attrgetter(name)(inspect.getmodule(endpoint)) for name in names)
    return {role.lower() for each in called for role in re.findall(r"require\(Role\.(\w+)", inspect.getsource(each))}


def test_a_route_states_the_highest_role_that_its_operations_require():
    routes = [route for router in (*api.ROUTERS, *pages.ROUTERS) for route in router.routes]
    required = [(route, roles) for route in routes if (roles := roles_required_by(route.endpoint))]
    assert len(required) > len(routes) / 2
    unlike = {route.path for route, roles in required if stated_role(route) != max(roles, key=list(Role).index)}
    # An agent may release its own claim, but the page's button is for ending anyone's.
    assert unlike == {"/p/{slug}/claims/{claim_id}/release"}
