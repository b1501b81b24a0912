"""The repository against which the fixtures are checked."""

from tests.support.machine import ROOT
from tests.support.repos import PATH, TASKS, Repo, path_of, source, task_text

FIXTURES = ROOT / "tests" / "fixtures"


def build_shop(root):
    shop = Repo(root)
    names = ("src/cart.py", "src/tax.py", "lib/export.py", "legacy/sync.py", "legacy/queue.py", "config.toml")
    shop.write({"src/prices.py": source("src/prices.py")})
    shop.commit({**{name: source(name) + "to_csv\n" for name in names}, ".gitignore": "dist/\n"})
    maker = task_text("T-MAKE", files="| `src/invoices.py` | new | Make them. |")
    shop.commit({PATH: task_text(goal="See `src/prices.py:3`."), f"{TASKS}/T-MAKE-make-invoices.md": maker})
    shop.add_task("T-GONE")
    shop.delete(path_of("T-GONE"))
    shop.move("lib", "src/reports")
    shop.move("config.toml", "src/config.toml")
    shop.commit({"config.toml": "[lint]\n"})
    shop.delete("legacy")
    shop.add_sources("src/jobs/sync.py")
    shop.commit({"src/prices.py": "import decimal\n\n" + source("src/prices.py")})
    return shop
