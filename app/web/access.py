"""Who is asking, and whether they may. It runs before every route, so none can forget it."""

import ipaddress
from dataclasses import dataclass

from fastapi import APIRouter, HTTPException, Request
from fastapi.routing import APIRoute

from app.access import tokens
from app.access.callers import LOCAL_OPERATOR, Caller, Role
from app.web.service import Service

READING_METHODS = ("GET", "HEAD")
COOKIE = "taskmend_session"
_ROLE = "x-role"
ANYONE = {_ROLE: "anyone"}
"""For the `openapi_extra` of a route that needs no token. Any other route states its role with `Needs`."""


@dataclass(frozen=True)
class Needs:
    """A dependency that states a route's role, and gives the caller.

    `admit` checks that role before the request's input is looked at. The operation checks it again.
    """

    role: Role

    async def __call__(self, request: Request) -> Caller:
        caller: Caller = request.state.caller
        return caller


def stated_role(route: APIRoute) -> str | None:
    needs = (each.call.role for each in route.dependant.dependencies if isinstance(each.call, Needs))
    return next(needs, (route.openapi_extra or {}).get(_ROLE))


def publish_roles(router: APIRouter) -> None:
    """Put each route's role into its OpenAPI description."""
    for route in router.routes:
        if isinstance(route, APIRoute) and (role := stated_role(route)):
            route.openapi_extra = {**(route.openapi_extra or {}), _ROLE: str(role)}


def role_needed(route: APIRoute | None, method: str) -> str:
    """The role that a request needs. With no route, or none stated, it is the strictest that fits its method."""
    stated = stated_role(route) if isinstance(route, APIRoute) else None
    return stated or (Role.READ if method in READING_METHODS else Role.APPROVE)


def admit(request: Request) -> None:
    service: Service = request.app.state.service
    needed = role_needed(request.scope.get("route"), request.method)
    if not tokens.any_was_made(service.database):
        _require_local_host(request, service)
        request.state.caller = LOCAL_OPERATOR
        return
    with service.database.reading() as session:
        scheme, _, secret = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer":
            token = tokens.by_secret(session, secret)
        else:
            token = tokens.by_sign_in(session, request.cookies.get(COOKIE, ""))
    if needed == "anyone":
        return
    if token is None:
        raise HTTPException(
            401, "Send a live token as `Authorization: Bearer …`, or sign in.", {"WWW-Authenticate": "Bearer"}
        )
    request.state.caller = caller = Caller(Role(token.role), f"{token.name} <{token.email}>")
    caller.require(Role(needed))


def _require_local_host(request: Request, service: Service) -> None:
    """Refuse a host name that is not local. One that points at 127.0.0.1 would make another's page our origin."""
    host = request.headers.get("host", "").lower()
    name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
    try:
        is_local = ipaddress.ip_address(name).is_loopback
    except ValueError:
        is_local = name in ("localhost", service.host.lower())
    if not is_local:
        raise HTTPException(403, "Without tokens, this server answers only to localhost and loopback addresses.")
