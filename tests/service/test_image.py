"""The manual's steps, with the compose file and the Dockerfile, as far as they go without a container engine."""

import json
import os
import re
import shutil
import socket
import subprocess
import tempfile
import textwrap
import threading
from pathlib import Path

import pytest
import uvicorn

from app.index.plan import FEW_TASKS
from tests.support.image import Image
from tests.support.logged_server import logged_server
from tests.support.machine import ROOT, conda_program, program, require
from tests.support.mcp import TOOLS
from tests.support.receiver import Receiver
from tests.support.repos import PATH, fixable, path_of, task_text
from tests.support.servers import eventually


def step(language):
    """The manual's first block in that language."""
    return textwrap.dedent(re.search(rf"```{language}\n(.*?) *```", (ROOT / "docs/server.md").read_text(), re.S)[1])


def compose_config(folder):
    shutil.copy(ROOT / "compose.yaml", folder)
    command = [conda_program("docker-compose"), "config", "--format", "json"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def services_for(folder, repository):
    program("openssl")
    subprocess.run(["bash", "-ec", step("sh")], cwd=folder, check=True)
    with (folder / ".env").open("a") as file:
        file.write(re.sub(r"https://\S+\.git", repository, step("ini")))
    done = compose_config(folder)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)["services"]


@pytest.fixture
def image():
    require(os.geteuid() == 0, "a Dockerfile's steps run as root")
    for name in ("apt-get", "curl", "tini"):
        program(name)
    require(any(Path("/usr/lib").glob("python3*/ensurepip")), "Debian's python3-venv is not installed")
    with tempfile.TemporaryDirectory(prefix="taskmend-image-") as root:
        Path(root).chmod(0o755)
        yield Image(Path(root))


def test_compose_joins_the_server_to_its_database_and_keeps_both_private(tmp_path):
    services = services_for(tmp_path, "https://git.example.com/shop.git")
    server, database = services["taskmend"], services["database"]
    user, password = (database["environment"][f"POSTGRES_{name}"] for name in ("USER", "PASSWORD"))
    assert server["environment"]["TASKMEND_DATABASE_URL"] == f"postgresql://{user}@database/{user}"
    assert server["environment"]["PGPASSWORD"] == password
    assert ([port["host_ip"] for port in server["ports"]], "ports" in database) == (["127.0.0.1"], False)


@pytest.mark.parametrize(
    ("given", "missing"), [("TASKMEND_REPOS", "POSTGRES_PASSWORD"), ("POSTGRES_PASSWORD", "REPOS")]
)
def test_compose_names_a_missing_setting(tmp_path, given, missing):
    (tmp_path / ".env").write_text(f"{given}=something\n")
    done = compose_config(tmp_path)
    assert (done.returncode > 0, missing in done.stderr) == (True, True)


def test_the_image_installs_and_serves_a_team(tmp_path, repo, gitea, cluster, image, request):
    repo.commit({PATH: fixable()})
    hosted = gitea.host(repo)
    service = services_for(tmp_path, hosted.clone_url)["taskmend"]
    receiver = Receiver()
    request.addfinalizer(receiver.stop)
    cluster.folder.chmod(0o711)  # For its socket.
    image.env |= service["environment"]
    image.env |= {"TASKMEND_DATABASE_URL": cluster.new_database(), "TASKMEND_NOTIFY": receiver.address}
    token = image.env["TASKMEND_FIRST_TOKEN"]
    assert image.said["VOLUME"] == image.env["TASKMEND_DATA_DIR"] == f"{image.root}{service['volumes'][0]['target']}"
    assert not image.is_healthy()

    with logged_server(image.command, token=token, **image.options) as server:
        eventually(image.is_healthy, 120)
        server.request("GET", "/api/v1/projects", 401, headers={"Authorization": ""})
        assert "T-TEST" in server.page("")
        server.approve(server.fix())
        listing = {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}
        answer = server.request("POST", "/mcp", json=listing, headers={"Accept": "application/json, text/event-stream"})
        assert {tool["name"] for tool in answer.json()["result"]["tools"]} == TOOLS
        cluster.stop()
        try:
            assert not image.is_healthy()
        finally:
            cluster.start()
        eventually(image.is_healthy, 120)
        log = server.stop()

    repo.git("pull", "-q")
    assert repo.git("log", "-1", "--format=%an, %cn") == "Your Name, taskmend"
    assert "Your Name <you@example.com> approved a change to T-TEST" in log
    assert [each for each in (token, gitea.token, image.env["PGPASSWORD"]) if each in log] == []
    assert [clone.stat().st_uid for clone in Path(image.said["VOLUME"]).glob("clones/*")] == [10001]


def test_the_health_check_passes_during_a_first_index(repo, api_for):
    program("curl")
    repo.commit({path_of(f"T-{number}"): task_text(f"T-{number}") for number in range(FEW_TASKS + 1)})
    api = api_for(repo.root, finishes_build=False)
    check = re.search(r"^ +CMD (.*?)\n\n", (ROOT / "Dockerfile").read_text(), re.S | re.M)[1]
    with socket.create_server(("127.0.0.1", 0)) as listener:
        # Without its lifespan, nothing carries the index on.
        server = uvicorn.Server(uvicorn.Config(api.application, lifespan="off", log_config=None))
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        checked = subprocess.run(["sh", "-c", check.replace("8765", str(listener.getsockname()[1]))])
        server.should_exit = True
        thread.join()
    api.request("GET", "/healthz", 503)
    assert checked.returncode == 0
