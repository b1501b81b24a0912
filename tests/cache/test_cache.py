"""Whatever happens to the cache's file, a value is either right or missing."""

import random
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from app import cache
from app.cache import FILE, Cache, Shelf

VALUES = {number: f"value {number} " * 40 for number in range(200)}


def fill(folder, values=VALUES):
    shelf = Shelf(opened := Cache(folder), "test")
    for key, value in values.items():
        shelf.put(key, value)
    opened.save()


def found(folder, keys=VALUES):
    shelf = Shelf(Cache(folder), "test")
    return {key: value for key in keys if (value := shelf.get(key))}


@pytest.fixture
def folder(tmp_path):
    fill(folder := tmp_path / "cache")
    return folder


def test_it_keeps_values_in_private(folder):
    assert found(folder) == VALUES
    assert Shelf(Cache(folder), "other").get(1) is None
    assert {path.stat().st_mode & 0o077 for path in (folder, *folder.iterdir())} == {0}


@pytest.mark.parametrize("seed", range(12))
def test_damage_costs_only_what_was_damaged(folder, seed):
    data, chance = bytearray((folder / FILE).read_bytes()), random.Random(seed)
    for _ in range(20):
        start = chance.randrange(len(data) if seed % 3 else 4096)
        data[start : start + 8] = chance.randbytes(8)
    (folder / FILE).write_bytes(data[: len(data) // 2] if seed == 1 else data)
    assert found(folder).items() <= VALUES.items()
    fill(folder)
    assert found(folder).items() <= VALUES.items()


def test_a_file_that_is_no_database_is_replaced(folder):
    (folder / FILE).write_bytes(b"nonsense" * 1000)
    assert found(folder) == {}
    fill(folder)
    assert found(folder) == VALUES


def test_it_may_be_deleted_while_it_is_in_use(folder):
    shelf = Shelf(opened := Cache(folder), "test")
    assert shelf.get(1) == VALUES[1]
    shutil.rmtree(folder)
    shelf.put(1000, "new")
    opened.save()
    assert shelf.get(2) in (VALUES[2], None)
    fill(folder)
    assert found(folder) == VALUES


@pytest.mark.parametrize(("name", "mode"), [("", 0o777), (FILE, 0o644)])
def test_what_others_could_have_written_is_not_read(folder, name, mode):
    (folder / name).chmod(mode)
    assert found(folder) == {}


def test_a_folder_that_cannot_be_made_keeps_nothing(tmp_path):
    (tmp_path / "file").touch()
    fill(tmp_path / "file/cache")
    assert found(tmp_path / "file/cache") == {}


def test_a_writer_that_never_finishes_holds_nobody_up(folder):
    with closing(sqlite3.connect(folder / FILE)) as other:
        other.execute("BEGIN IMMEDIATE")
        fill(folder, {1000: "new"})
        assert found(folder, [1, 1000]) == {1: VALUES[1]}


def test_writers_may_start_together(tmp_path):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(fill, [tmp_path / "cache"] * 4))
    assert found(tmp_path / "cache").items() <= VALUES.items()
    fill(tmp_path / "cache")
    assert found(tmp_path / "cache") == VALUES


def test_it_is_bounded_and_keeps_the_newest(folder, monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 300_000)
    for batch in range(1, 20):
        fill(folder, newest := {(batch, key): value for key, value in VALUES.items()})
    assert (found(folder), found(folder, newest)) == ({}, newest)
    assert (folder / FILE).stat().st_size < 450_000
