import pytest

from gridwidgets import InputError
from gridwidgets.sudoku import ARTICLE, Sudoku, article, check, solutions
from gridwidgets.sudoku.geometry import cell_named

ROTATING = "A8-3 GHI8=569 I8-9 C8_D8=47 D8-4 C8-7 "


@pytest.mark.parametrize("transcript", [article.PLACEMENT, article.WORKTABLE])
def test_a_corrected_transcript_fills_the_grid(transcript):
    report = check(ARTICLE, transcript)
    assert report.ok is True
    assert report.solved is True
    assert report.warnings == []
    assert [report.grid] == solutions(ARTICLE)


def test_one_pass_finds_the_four_slips_of_the_printed_placement():
    errors = check(ARTICLE, article.PLACEMENT_AS_PRINTED).errors
    assert [(e.line, e.text) for e in errors] == [
        (6, "G1_H1+G9_H8>I4_I6=12>I1_I3=34"),
        (10, "DI6=12>CF8=58+C9=5>C6-8"),
        (11, "E6-5"),
        (13, "G7-5"),
    ]
    assert "H8 is empty" in errors[0].message
    assert errors[2].message == "E6 is a given 6."


def test_the_printed_work_table_is_sound_but_unfinished():
    report = check(ARTICLE, article.WORKTABLE_AS_PRINTED)
    assert report.ok is True
    assert report.solved is False
    assert 81 - report.grid.givens == 14
    assert [(w.line, w.text) for w in report.warnings] == [(1, "I8(9b)"), (2, "G9(1)")]


@pytest.mark.parametrize(
    "transcript",
    [
        "B4_C3_G7(3):P(A9)>A8-3",
        "В4С3G7:Р>А8-3",
        "b4_c3g7 > a8 – 3",
        "A8-3 BEF8=H7GI9=821 GHI8=569 I2_I5(56):V>I8(569)-9",
        ROTATING + "[5_6_9 несинхронны; 3_7 синхронны; 8 асинхронна 3_7]; 8_as_3_7+G5>I9-8",
        ROTATING + "8_as_3_7(789)+G5>I9-8",
        "I8(9) G8_H8(56str) G9(1)",
        "I8(9) GH(56)",
        "F1(6str) # a comment",
    ],
)
def test_a_sound_statement_is_accepted_without_remark(transcript):
    assert check(ARTICLE, transcript).remarks == []


@pytest.mark.parametrize(
    ("transcript", "reason"),
    [
        ("I9-8", "Nothing forces 8 into I9"),  # true in the solution
        ("B4(3):P>A8-3", "can still go in"),
        ("B4G7:P>A8-3", "3 can still go in C8"),
        ("B4_C3_G7(4):P>A8-3", "hold 3, not 4"),
        ("B4C3G7:P(E5)>A8-3", "E5 cannot help"),
        ("A8-4", "already has one, in A1"),
        ("A1-5", "A1 is a given 4"),
        ("I2:V>I8-9", "I8 can still be"),
        ("C8_D8=47", "not a group yet"),
        ("A8_I9=38", "do not share"),
        ("C1~7", "Say what rules it out"),
        ("I8(9) EF9(5):V>D8~5", "5 can still go in"),
        ("C1?7{!C2}>C1~7", "no contradiction"),
        ("C1?7{C2(1) !C2}>C1~7", "Inside"),
        (ROTATING + "5_6_9_s", "cannot travel"),
        (ROTATING + "3_as_8_7", "cannot travel"),
        (ROTATING + "G5>I9-8", "8 can still go in H7"),
        ("1_2_s(123)", "fails in"),
        ("E-9", "no row"),
    ],
)
def test_an_unsound_statement_is_refused_with_what_is_missing(transcript, reason):
    (error,) = check(ARTICLE, transcript).errors
    assert reason in error.message
    assert transcript.endswith(error.text)


@pytest.mark.parametrize(
    ("transcript", "reason"),
    [
        ("A8-3 F1-6 C8-7 E1-7 F9-7 E9-3 B4E9G7:P>F5-3", "need G7"),
        ("A8-3 A8-3", "known already"),
        ("I8(9b)", "box 9"),
    ],
)
def test_a_sound_but_untidy_statement_gets_a_warning(transcript, reason):
    report = check(ARTICLE, transcript)
    assert report.ok
    assert reason in report.warnings[0].message


def test_nothing_from_inside_a_supposition_is_kept():
    known = check(ARTICLE, "A8?5{!A9(3b)}>A8~5").known
    assert known.grid == ARTICLE
    assert not known.candidates[cell_named("A8")] >> 5 & 1


def test_a_report_reads_back_as_its_grid():
    report = check(ARTICLE, "A8-3 I9-8 <b>")
    assert Sudoku.parse(str(report)) == report.grid


def test_a_transcript_comes_from_a_windows_file(tmp_path):
    path = tmp_path / "steps.txt"
    path.write_bytes(article.PLACEMENT.replace("\n", "\r\n").encode("cp1251"))
    assert check(ARTICLE, path).solved


def test_a_transcript_that_is_not_text_is_refused():
    with pytest.raises(InputError, match="text"):
        check(ARTICLE, 38)
