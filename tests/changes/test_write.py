"""`fix --write`."""

import pytest

from app.errors import RefusedError
from app.git.working_files import replace_content
from tests.support.changes import stage_move
from tests.support.machine import taskmend
from tests.support.repos import PATH, fixable, path_of, task_text


def write(repo, *options):
    done = taskmend("fix", "--write", *options, cwd=repo.root)
    assert done.returncode == 0, done.stderr
    return done


def test_it_writes_safe_fixes_and_neither_stages_nor_commits(repo, tmp_path):
    head = repo.commit({path_of(each): fixable(each) for each in ("T-AAAA", "T-BBBB")} | {PATH: task_text(goal="TBD")})
    write(repo, "T-AAAA")
    assert repo.status == f" M {path_of('T-AAAA')}"
    assert write(repo).stdout.startswith(f"Mended {path_of('T-BBBB')}\nWrote 1 task")
    assert (repo.head, repo.git("diff", "--cached"), PATH in repo.status) == (head, "", False)
    assert "no safe fix" in write(repo).stderr


def test_a_move_that_git_was_never_told_of_is_followed(shop):
    shop.add("src/cart.py")
    (shop.repo.root / "src").rename(shop.repo.root / "lib")
    before = shop.repo.git("count-objects"), (shop.repo.root / ".git/index").read_bytes()
    write(shop.repo)
    assert shop.on_disk() == shop.text("lib/cart.py")
    assert (shop.repo.git("count-objects"), (shop.repo.root / ".git/index").read_bytes()) == before


def test_every_other_byte_stays_with_unstaged_edits_and_their_faults(repo):
    def edited(name):
        text = task_text(
            goal="Café, not staged.  ", files="| `src/cart.py` | modify | x |\n| `src/tax.py` | maybe | y |"
        )
        return ("\ufeff" + text.replace("cart", name).rstrip().replace("\n", "\r\n")).encode()

    repo.add_task()
    stage_move(repo, "src/cart.py", "src/basket.py")
    repo.write({PATH: edited("cart")})
    (repo.root / PATH).chmod(0o750)
    write(repo, "--staged")
    assert ((repo.root / PATH).read_bytes(), (repo.root / PATH).stat().st_mode & 0o777) == (edited("basket"), 0o750)


def test_a_checkouts_own_line_endings_stay(repo):
    repo.commit({PATH: fixable(), ".gitattributes": "*.md text eol=crlf\n"})
    (repo.root / PATH).unlink()
    repo.git("checkout", "--", PATH)
    write(repo)
    assert (repo.root / PATH).read_bytes() == task_text().replace("\n", "\r\n").encode()


def test_an_old_fault_is_fixed_only_where_a_new_one_lies_behind_it(repo):
    two_in_a_cell = task_text("T-TWO1", files="| `src/cart.py`, `src/tax.py` | modify | x |")
    repo.commit({PATH: fixable(), path_of("T-TWO1"): two_in_a_cell})
    stage_move(repo, "src/cart.py", "src/basket.py")
    write(repo, "--staged")
    assert (repo.root / PATH).read_text() == fixable().replace("cart", "basket")
    assert "| `src/basket.py` | modify | x |" in (repo.root / path_of("T-TWO1")).read_text()


def test_a_doubtful_move_is_left_to_its_author(shop):
    shop.add("src/cart.py")
    stage_move(shop.repo, "src/cart.py", "src/cart/core.py")
    assert f"{shop.id()} still needs a decision" in write(shop.repo, "--staged").stderr
    assert shop.on_disk() == shop.text("src/cart.py")
    shop.repo.git("apply", stdin=taskmend("fix", "--staged", "--suggested", cwd=shop.repo.root).stdout.encode())
    assert shop.on_disk() == shop.text("src/cart/core.py")


def test_a_task_that_is_now_a_link_is_not_followed(repo, tmp_path):
    repo.add_task()
    stage_move(repo, "src/cart.py", "src/basket.py")
    (repo.root / PATH).rename(tmp_path / "elsewhere.md")
    (repo.root / PATH).symlink_to(tmp_path / "elsewhere.md")
    assert "not a file in the working tree" in write(repo, "--staged").stderr
    assert (tmp_path / "elsewhere.md").read_text() == task_text()


def test_an_edit_made_meanwhile_is_kept(tmp_path):
    (tmp_path / "task.md").write_bytes(b"saved since")
    with pytest.raises(RefusedError, match="changed while"):
        replace_content(tmp_path, "task.md", b"as checked", b"mended")
    assert [(file.name, file.read_bytes()) for file in tmp_path.iterdir()] == [("task.md", b"saved since")]
