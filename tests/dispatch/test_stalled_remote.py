"""Claims and reports while the remote does not answer."""

import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

from app.git.remote import RemoteError
from tests.support.dispatching import claim, events, holds, report
from tests.support.servers import eventually


def test_reports_keep_their_claims_and_share_a_fetch(sdlc, api_for, monkeypatch):
    ids = sdlc.write(*range(1, 7))
    api = api_for(f"file://{sdlc.repo.add_remote().root}")
    made = [claim(api, agent=f"agent {task}", seconds=60) for task in ids]
    fetches, answers = [], threading.Event()

    def stall():
        fetches.append(answers.wait(60))
        raise RemoteError("origin did not answer.")

    def shortest_claim():
        spans = [
            [datetime.fromisoformat(each[key]) for key in ("claimed_at", "expires_at")]
            for each in api.get("claims")["items"]
        ]
        return min((expires - began).total_seconds() for began, expires in spans)

    monkeypatch.setattr(api.project.index, "fetch", stall)
    with ThreadPoolExecutor(6) as pool:
        reports = [pool.submit(report, api, each["task"], "success", 201, claim=each["id"]) for each in made]
        try:
            eventually(lambda: shortest_claim() > 2 * api.project.config.remote_timeout)
        finally:
            answers.set()
        assert [each.result()["task"] for each in reports] == ids
    assert len(fetches) < len(ids)
    assert (holds(api), events(api, "expired")) == (dict.fromkeys(ids, "review"), [])


def test_a_claim_says_that_the_fetch_failed(sdlc, api_for):
    sdlc.write(1, 2)
    origin = sdlc.repo.add_remote().root
    api = api_for(f"file://{origin}")
    assert claim(api)["fetch_error"] is None
    origin.rename(origin.with_name("away.git"))
    assert claim(api)["fetch_error"].startswith("The fetch failed")
    assert "The fetch failed" in claim(api, expect=409)["detail"]
