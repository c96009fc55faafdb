"""The pattern databases on disk."""

import os
import subprocess
import sys

import pytest

from gridwidgets.draw.progress import progress_place
from gridwidgets.sliding import Board, cache, patterns, solve

BOARD, MOVES = "05321/94876", 55


def forget():
    patterns._tables.cache_clear()
    patterns.patterns_for.cache_clear()


def moves():
    forget()
    return len(solve(BOARD).moves)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("GRIDWIDGETS_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_tables_are_built_once(monkeypatch):
    assert moves() == MOVES
    monkeypatch.setattr(patterns, "build_table", None)
    assert moves() == MOVES


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: data[:-5] + bytes([data[-5] ^ 1]) + data[-4:],
        lambda data: data[:500] + bytes(50) + data[550:],
    ],
)
def test_a_damaged_file_is_built_again(folder, damage):
    moves()
    path = max(folder.iterdir(), key=lambda path: path.stat().st_size)
    whole = cache.load(path.stem, 16**5)
    path.write_bytes(damage(path.read_bytes()))
    assert cache.load(path.stem, 16**5) is None
    assert moves() == MOVES
    assert cache.load(path.stem, 16**5) == whole


def test_a_file_under_another_name_is_not_trusted(folder):
    cache.store("one", b"1234")
    (folder / "one.gz").rename(folder / "two.gz")
    assert cache.load("two", 4) is None


def test_a_folder_that_cannot_be_written_does_no_harm(folder):
    folder.write_text("A file is in the way, which stops even root.")
    assert moves() == MOVES


@pytest.mark.slow
def test_two_processes_can_build_the_tables_at_once(folder):
    code = f"from gridwidgets.sliding import solve; print(len(solve({BOARD!r}).moves))"
    both = [
        subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE, env=os.environ)
        for _ in range(2)
    ]
    assert [int(process.communicate()[0]) for process in both] == [MOVES] * 2
    assert [path.suffix for path in folder.iterdir()] == [".gz"] * 2


@pytest.mark.slow
def test_a_long_build_shows_a_bar_and_takes_it_away():
    forget()
    lines = []
    token = progress_place.set(lines.append)
    patterns.patterns_for(Board.ordered(3, 4))
    progress_place.reset(token)
    assert "░" in lines[0]
    assert lines[-2].endswith("█ 100%")
    assert lines[-1] == ""
