import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from sqlalchemy import select

from app.agents.monitor import announce_needs
from app.agents.notifications import Notifier
from app.config import Config
from app.db.decision_rows import ActivityRow
from tests.support.dispatching import SdlcTasks, claim, events, report
from tests.support.machine import taskmend
from tests.support.receiver import Receiver
from tests.support.repos import PATH, fixable
from tests.support.servers import eventually


@pytest.fixture
def receiver_for(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    started = []

    def start(**options):
        started.append(Receiver(**options))
        return started[-1]

    yield start
    for each in started:
        each.stop()


def notifier_to(receiver):
    return Notifier(Config(notify=receiver.address, notify_delay=600), "http://127.0.0.1:8765/")


def let_time_pass(api, **span):
    with api.project.database.writing() as session:
        for row in session.scalars(select(ActivityRow)):
            row.at -= timedelta(**span)


@pytest.mark.usefixtures("_both_engines")
def test_a_burst_is_one_message_which_only_one_server_sends(repo, api_for, receiver_for):
    ids = SdlcTasks(repo).write(*range(1, 13))
    api, other, receiver = api_for(repo.root), api_for(repo.root), receiver_for()
    for task in ids:
        report(api, task, "blocked", reason="Ask @everyone <!channel> [here](http://example.com)")
    announce_needs(api.project)
    notifier = notifier_to(receiver)
    assert notifier.take_due(api.project) == []
    let_time_pass(api, minutes=11)
    with ThreadPoolExecutor(4) as pool:
        (notices,) = filter(None, pool.map(notifier.take_due, [api.project, other.project] * 2))
    notifier.send(api.project, notices)
    (message,) = receiver.messages
    assert message["title"] == "shop: 12 tasks need a person, the pool is dry"
    assert "And 3 more." in message["message"]
    assert not re.search(r"@everyone|<!channel|\]\(", message["message"])
    link = re.search(r"http://127.0.0.1:8765(/\S+)", message["message"])[1]
    assert "Lift the hold" in api.request("GET", link).text


@pytest.mark.parametrize("limit", [160, 1024, 2000])
def test_a_message_fits_the_service(repo, api_for, receiver_for, monkeypatch, limit):
    monkeypatch.setattr("apprise.plugins.custom_json.NotifyJSON.body_maxlen", limit)
    ids = SdlcTasks(repo).write(*range(1, 11))
    api, receiver = api_for(repo.root), receiver_for()
    for task in ids:
        report(api, task, "blocked", reason="It needs a key. " * 20)
    let_time_pass(api, minutes=11)
    notifier = notifier_to(receiver)
    notifier.send(api.project, notifier.take_due(api.project))
    (message,) = receiver.messages
    assert len(f"{message['title']}\r\n{message['message']}") <= limit
    assert message["message"].endswith("/p/shop/activity")
    assert (ids[0] in message["message"]) == (limit > 160)


def test_what_has_passed_or_is_old_is_not_sent(repo, api_for, receiver_for):
    repo.commit({PATH: fixable()})
    api, notifier = api_for(repo.root), notifier_to(receiver_for())
    announce_needs(api.project)
    api.approve(api.fix())
    announce_needs(api.project)
    let_time_pass(api, minutes=11)
    assert notifier.take_due(api.project) == []
    report(api, "T-TEST", "blocked")
    let_time_pass(api, days=2)
    assert notifier.take_due(api.project) == []


def test_a_message_that_cannot_be_sent_becomes_an_event(repo, api_for, receiver_for):
    repo.add_task()
    api, receiver = api_for(repo.root), receiver_for(answers=False)
    notifier = Notifier(Config(notify=f"{receiver.address}?rto=0.1", notify_delay=1), "http://127.0.0.1")
    report(api, "T-TEST", "blocked")
    let_time_pass(api, minutes=1)
    notifier.send(api.project, notifier.take_due(api.project))
    assert (events(api)[-1], notifier.take_due(api.project)) == (("notification-failed", None), [])


def test_a_server_sends_once_across_a_restart_and_past_a_dead_receiver(repo, server_for, receiver_for):
    first, second, _ = SdlcTasks(repo).write(1, 2, 3)
    dead, alive = receiver_for(answers=False), receiver_for()
    env = {
        "TASKMEND_NOTIFY": f"{dead.address}?rto=600 {alive.address}",
        "TASKMEND_NOTIFY_DELAY": "0.1",
        "TASKMEND_PUBLIC_URL": "https://desk.example.com",
    }
    server = server_for("serve", "--repo", repo.root, env=env)
    report(server, first, "blocked")
    eventually(lambda: alive.messages and dead.messages, 60)
    claim(server, second)
    server.process.kill()
    server = server_for("serve", "--repo", repo.root, env=env)
    report(server, second, "blocked")
    eventually(lambda: len(alive.messages) > 1, 60)
    links = [re.findall(r"https://\S+", message["message"]) for message in alive.messages]
    assert links == [[f"https://desk.example.com/p/shop/triage/{task}"] for task in (first, second)]


def test_an_address_that_cannot_be_used_stops_the_server_and_is_not_repeated(repo, monkeypatch):
    monkeypatch.setenv("TASKMEND_NOTIFY", "nonesuch://hunter2-hunter2")
    done = taskmend("serve", "--port", "0", "--no-browser", cwd=repo.root)
    assert (done.returncode, "address number 1" in done.stderr, "hunter2-hunter2" in done.stderr) == (2, True, False)
