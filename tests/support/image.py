"""The Dockerfile's own steps, run without a container engine. A folder stands in for the image's root."""

import json
import os
import re
import shutil
import socket
import subprocess
from string import Template

from tests.support.machine import ROOT

_ABSOLUTE_PATH = re.compile(r"""(?<![^\s"'=])/(?!dev/null)""")
_BASE_PATH = "/usr/sbin:/usr/bin:/sbin:/bin"
# These two would change the machine. One only says what it would do, and the other writes to the folder.
_CONFINED = """
apt-get() { [ "$1" = update ] || command apt-get --simulate "$@"; }
useradd() { command useradd --prefix "$IMAGE_ROOT" "$@"; }
"""


class Image:
    def __init__(self, root):
        self.root = root
        self.env = {"PATH": _BASE_PATH}
        self.user, self.folder = 0, root
        self.said = {}
        """The instructions that only describe the image."""
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        (root / "etc").mkdir()
        for name in ("passwd", "group"):
            (root / "etc" / name).touch()
        for line in (ROOT / "Dockerfile").read_text().replace("\\\n", "").splitlines():
            if line and not line.startswith("#"):
                instruction, _, text = line.partition(" ")
                self._follow(instruction, _ABSOLUTE_PATH.sub(f"{root}/", text).replace("8765", str(self.port)))

    def _follow(self, instruction, text):
        match instruction:
            case "RUN":
                # This machine's own variables tell pip where its packages come from. Compiling them all is slow.
                env = {**os.environ, "PYTHONPATH": "", "PIP_COMPILE": "0", **self.env, "IMAGE_ROOT": str(self.root)}
                subprocess.run(["bash", "-c", _CONFINED + text], **{**self.options, "env": env}, check=True)
            case "COPY":
                source, target = text.split()
                shutil.copytree(ROOT / source, target, ignore=_left_out)
            case "ENV":
                self.env |= dict(each.split("=") for each in Template(text).substitute(self.env).split())
            case "USER":
                self.user = int(text)
            case "WORKDIR":
                self.folder = text
            case "FROM" | "VOLUME" | "EXPOSE" | "HEALTHCHECK" | "ENTRYPOINT" | "CMD":
                self.said[instruction] = text
            case _:
                raise AssertionError(f"This stand-in does not know {instruction}.")

    @property
    def options(self):
        """For a process in the container."""
        return {"user": self.user, "group": self.user, "extra_groups": [], "cwd": self.folder, "env": self.env}

    @property
    def command(self):
        return json.loads(self.said["ENTRYPOINT"]) + json.loads(self.said["CMD"])

    def is_healthy(self):
        check = self.said["HEALTHCHECK"].partition("CMD ")[2]
        return subprocess.run(["sh", "-c", check], **self.options).returncode == 0


def _left_out(folder, names):
    """`.dockerignore` shuts all out, lets names at the top in again, and then drops names at any depth."""
    everything, *rules = (line for line in (ROOT / ".dockerignore").read_text().splitlines() if line[0] != "#")
    assert (everything, [rule for rule in rules if not re.fullmatch(r"(!|\*\*/)[\w.]+", rule)]) == ("*", [])
    return [name for name in names if f"**/{name}" in rules or (folder == str(ROOT) and f"!{name}" not in rules)]
