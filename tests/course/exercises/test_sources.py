import pytest

from gridwidgets import InputError
from gridwidgets.course import source
from gridwidgets.course.lessons import start


def test_source_is_the_real_source():
    assert source(start.part_size)._repr_markdown_().startswith("```python\ndef part_size(")


def test_a_function_without_source_is_refused():
    with pytest.raises(InputError):
        source(len)
