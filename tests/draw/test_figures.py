import pytest

from gridwidgets import InputError
from gridwidgets.cutting import EXAMPLES, cut
from gridwidgets.sudoku import ARTICLE
from gridwidgets.tables import count_table

SLAB = EXAMPLES["Slab"].shape


@pytest.mark.parametrize(("ending", "start"), [("svg", b"<?xml"), ("PNG", b"\x89PNG")])
def test_any_picture_is_saved_in_the_format_that_its_ending_names(tmp_path, ending, start):
    chart = count_table({"Slab": SLAB}, ["growth"]).plot()
    for save in SLAB.save_picture, cut(SLAB).save_picture, ARTICLE.save_picture, chart.save:
        save(path := tmp_path / f"a.{ending}")
        assert path.read_bytes().startswith(start)
        with pytest.raises(InputError, match=r"\.png"):
            save(tmp_path / "a.doc")
