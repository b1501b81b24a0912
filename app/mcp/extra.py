"""The SDK is an extra. This module is the only one here that can be imported without it."""

from importlib.util import find_spec

from app.errors import TaskmendError


class MissingExtraError(TaskmendError):
    status = 501
    title = "MCP is not installed"


def require_sdk() -> None:
    if find_spec("mcp") is None:
        raise MissingExtraError("MCP needs the extra `mcp`. In taskmend's checkout, run `pip install '.[mcp]'`.")
