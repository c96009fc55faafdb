import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """In a parallel run, one worker has the browser, and a notebook's cells stay together."""
    for item in items:
        group = "browser" if item.path.parent.name == "browser" else item.path.name
        item.add_marker(pytest.mark.xdist_group(group))


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """Kernels and servers inherit it, so the pattern databases are built once for all tests."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GRIDWIDGETS_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture
def close_widgets():
    yield
    from ipywidgets import Widget

    Widget.close_all()
