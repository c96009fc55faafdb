import pytest

from gridwidgets import InputError
from gridwidgets.cutting import EXAMPLES
from gridwidgets.tables import count_table


def test_an_unknown_program_is_refused():
    with pytest.raises(InputError, match="no program called"):
        count_table({"Slab": EXAMPLES["Slab"]}, ["grwth"])
