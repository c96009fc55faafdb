import pytest

# Without this, a failure inside a helper would not show the values compared.
pytest.register_assert_rewrite("tests.cutting.problems.proofs", "tests.cutting.programs.checks")
