import numpy as np
import pytest

from gridwidgets import InputError
from gridwidgets.sudoku import ARTICLE, Sudoku

LINE = ARTICLE.line
ROWS = [LINE[start : start + 9] for start in range(0, 81, 9)]
NUMBERS = [[int(sign.replace(".", "0")) for sign in row] for row in ROWS]


def table(separator):
    return "\n".join(separator.join(row).replace(".", "") for row in ROWS)


def ruled():
    lines = ["| " + " | ".join(" ".join(row[n : n + 3]) for n in (0, 3, 6)) + " |" for row in ROWS]
    rule, edge = "|-------+-------+-------|", "*-----------------------*"
    return "\n".join([edge, *lines[:3], rule, *lines[3:6], rule, *lines[6:], edge])


FORMS = {
    **{f"line with {blank}": LINE.replace(".", blank) for blank in "0._*x"},
    "rows": "\n".join(ROWS),
    "spaced": "\r\n".join(map(" ".join, ROWS)),
    "own text": str(ARTICLE),
    "ruled": ruled(),
    "sdk": "#A Setter 12\n#D 2024-03-01\n[Puzzle]\n" + "\n".join(ROWS),
    "titled": "Grid 01\n" + "\n".join(ROWS),
    "rated": f"0004b1c9d2e7 {LINE.replace('.', '0')}  7.2",
    "commas": table(","),
    "semicolons": table(";"),
    "tabs": table("\t"),
    "lists": NUMBERS,
    "lists as text": str(NUMBERS),
    "array": np.array(NUMBERS),
    "list of rows": ROWS,
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_puzzle(form):
    assert Sudoku.parse(FORMS[form]) == ARTICLE


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1251"])
def test_a_file_is_read_in_any_usual_encoding(tmp_path, encoding):
    path = tmp_path / "puzzle.sdk"
    path.write_text("# Задача 7\n" + "\n".join(ROWS), encoding, newline="\r\n")
    assert Sudoku.read(path) == ARTICLE


@pytest.mark.parametrize("one", [LINE, FORMS["rated"], FORMS["titled"], ruled()])
def test_a_file_of_many_is_read_whole_and_never_as_one_puzzle(tmp_path, one):
    path = tmp_path / "many.sdm"
    path.write_text(f"{one}\n" * 3)
    assert Sudoku.read_all(path) == [ARTICLE] * 3
    with pytest.raises(InputError, match="3 puzzles"):
        Sudoku.read(path)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (LINE[:80], "this has 80 cells"),
        ("\n".join([*ROWS[:4], ROWS[4][1:], *ROWS[5:]]), "Line 5 has 8 cells"),
        ("44" + LINE[2:], "two 4s in .*, at A1 and B1"),
        (f"{LINE}\n44{LINE[2:]}", "Puzzle 2: There are two 4s"),
        ("\n".join([ROWS[0], "2...q...5", *ROWS[2:]]), "Line 2, place 5: 'q'"),
        ("", "no sudoku here"),
        ("\n".join(["n/a,5,,,,,2,1,", *ROWS[1:]]), "Line 1, place 1: 'n/a'"),
        (None, "not None"),
    ],
)
def test_a_fault_is_named(given, message):
    with pytest.raises(InputError, match=message):
        Sudoku.parse(given)
