"""What the fork server of `forked.py` does once, for all the commands that it starts."""

import gc
import os
import pkgutil
import tempfile
from importlib import import_module
from unittest.mock import patch

import app
from app.web.rendering import PAGE_TEMPLATES
from tests.support import compiled, forked, migrated  # noqa: F401
from tests.support.repos import PATH, Repo, fixable
from tests.support.servers import InProcess


def warm_up(folder):
    """Statements, patterns and checks are built on first use, which takes longer than most commands."""
    repo = Repo(f"{folder}/shop")
    repo.add_sources("src/cart.py")
    repo.commit({PATH: fixable()})
    api = InProcess(repo.root)
    api.page("triage")
    api.approve(api.fix())
    claim = api.post("claims", {"agent": "ada"})
    api.post(f"claims/{claim['id']}/heartbeat")
    api.post("runs", {"task": "T-TEST", "skill": "task-work", "output": "It stopped."})
    for path in ("next", "stuck", "claims", "holds", "events", "/api/v1/projects", "/healthz"):
        api.get(path)
    api.stop()


compiled.share_between_engines()
migrated.copy_when_missing()
# Some test starts this server, and its settings and stand-in programs must have no say here.
plain = {name: value for name, value in os.environ.items() if name.startswith(("GIT_CONFIG_SYSTEM", migrated.TEMPLATE))}
with tempfile.TemporaryDirectory() as folder:
    own = {"TASKMEND_DATA_DIR": f"{folder}/data", "TASKMEND_CACHE_DIR": f"{folder}/cache", "HOME": folder}
    with patch.dict(os.environ, plain | own | {"PATH": f"{os.defpath}:{os.environ['PATH']}"}, clear=True):
        warm_up(folder)
    gc.collect()
tempfile.tempdir = None

for template in PAGE_TEMPLATES.list_templates():
    PAGE_TEMPLATES.get_template(template)
for module in pkgutil.walk_packages(app.__path__, "app."):
    if "mcp" not in module.name:  # Few tests need its SDK, which is large.
        import_module(module.name)
gc.freeze()
gc.set_threshold(50_000, 20, 100)
