"""Where a runner gets its tasks and reports its runs: this machine's database, or a server."""

import re
from typing import Any, Protocol

import httpx2
from pydantic import TypeAdapter, ValidationError

from app.access.callers import LOCAL_OPERATOR
from app.agents import operations, run_operations
from app.agents.handout import AgentPausedError, NothingToClaimError
from app.agents.notifications import Notifier
from app.agents.reports import Report, report_run
from app.agents.results import ClaimedTask, Run
from app.agents.runner.agent_run import Options
from app.errors import BadInputError, ForbiddenError, NotFoundError, RefusedError, TaskmendError
from app.project.handle import Project

_ANSWER_SECONDS = 600
"""A claim or a report may wait for fetches."""
_HEARTBEAT_SECONDS = 20
_BY_STATUS = {401: ForbiddenError, 403: ForbiddenError, 404: NotFoundError, 409: RefusedError, 422: BadInputError}
_BY_TITLE = {kind.title: kind for kind in (NothingToClaimError, AgentPausedError)}


class ServerAwayError(TaskmendError):
    status = 503


class Dispatcher(Protocol):
    """Gives a runner its tasks. It raises the operations' errors, and one with status 503 is worth another try."""

    def claim(self, agent: str, night: str, options: Options) -> ClaimedTask: ...

    def heartbeat(self, claim: str) -> None: ...

    def report(self, report: Report) -> Run: ...

    def end_night(self, night: str) -> None: ...


class LocalDispatcher:
    def __init__(self, project: Project, notifier: Notifier | None) -> None:
        self._project, self._notifier = project, notifier

    def claim(self, agent: str, night: str, options: Options) -> ClaimedTask:
        self._project.sync()  # No watcher runs here, and the user may have edited a task or the settings.
        wishes: dict[str, Any] = {"night": night, "define": options.define, "task_filter": options.only}
        return operations.claim_task(LOCAL_OPERATOR, self._project, agent, None, options.seconds, **wishes)

    def heartbeat(self, claim: str) -> None:
        operations.heartbeat(LOCAL_OPERATOR, self._project, claim)

    def report(self, report: Report) -> Run:
        return report_run(LOCAL_OPERATOR, self._project, report)[0]

    def end_night(self, night: str) -> None:
        run_operations.end_night(LOCAL_OPERATOR, self._project, night)
        if self._notifier and (notices := self._notifier.take_due(self._project)):  # There may be no server to do it.
            self._notifier.send(self._project, notices)


class ServerDispatcher:
    def __init__(self, url: str, token: str) -> None:
        """`url` is that of a project's API or of one of its pages, or the home page of a server with one project."""
        parts = re.fullmatch(r"(https?://[^/@?#\s]+[^?#\s]*?)(?:/(?:api/v1/projects|p)/([^/?#\s]+)\S*|/*)", url)
        if parts is None:
            raise BadInputError("--server takes an address such as https://desk.example.com/p/shop, with no password.")
        self._projects = f"{parts[1]}/api/v1/projects"
        self._client = httpx2.Client(headers={"Authorization": f"Bearer {token}"} if token else {})
        self._project = f"{self._projects}/{parts[2] or self._only_slug()}"

    def claim(self, agent: str, night: str, options: Options) -> ClaimedTask:
        only = options.only
        filters = {"label": only.labels, "milestone": only.milestone, "assignee": only.assignee, "parent": only.parent}
        body = {"agent": agent, "seconds": options.seconds, "night": night, "define": options.define, **filters}
        answer = self._ask(f"{self._project}/claims", {key: value for key, value in body.items() if value})
        try:
            return ClaimedTask.model_validate(answer)
        except ValidationError:
            raise BadInputError("The server's taskmend is too old for `taskmend run`. Upgrade it.") from None

    def heartbeat(self, claim: str) -> None:
        self._ask(f"{self._project}/claims/{claim}/heartbeat", {}, _HEARTBEAT_SECONDS)

    def report(self, report: Report) -> Run:
        body = TypeAdapter(Report).dump_python(report, mode="json")
        return Run.model_validate(self._ask(f"{self._project}/runs", body))

    def end_night(self, night: str) -> None:
        self._ask(f"{self._project}/nights/{night}/end", {})

    def _only_slug(self) -> str:
        slugs: list[str] = [project["slug"] for project in self._ask(self._projects)["items"]]
        if len(slugs) != 1:
            raise BadInputError(f"The server has the projects {', '.join(slugs)}. Add /p/ and one of them to --server.")
        return slugs[0]

    def _ask(self, url: str, body: dict[str, Any] | None = None, seconds: float = _ANSWER_SECONDS) -> Any:
        timeout = httpx2.Timeout(seconds, connect=_HEARTBEAT_SECONDS)
        try:
            response = self._client.request("GET" if body is None else "POST", url, json=body, timeout=timeout)
        except (httpx2.HTTPError, httpx2.InvalidURL) as error:
            raise ServerAwayError(f"The server does not answer at {self._projects}: {error}") from None
        status = response.status_code
        answer = response.json() if "json" in response.headers.get("content-type", "") and response.content else {}
        if response.is_success and (answer or status == httpx2.codes.NO_CONTENT):
            return answer
        detail = answer.get("detail") or f"{self._projects} answered {status}, and not as taskmend would."
        if status == httpx2.codes.UNAUTHORIZED:
            detail += " The runner reads its token from TASKMEND_TOKEN."
        may_pass = response.is_server_error or status in (httpx2.codes.REQUEST_TIMEOUT, httpx2.codes.TOO_MANY_REQUESTS)
        otherwise = ServerAwayError if may_pass else BadInputError
        raise (_BY_TITLE.get(answer.get("title", "")) or _BY_STATUS.get(status, otherwise))(detail)
