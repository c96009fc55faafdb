import os

import pytest

from tests.browser.lab import Lab, chromium, find_chromium, serve


@pytest.fixture(scope="package")
def browser():
    if not find_chromium():
        reason = "No Chromium on PATH. Install it, or set CHROMIUM to a browser's path."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def server(browser, tmp_path_factory):
    with serve(tmp_path_factory.mktemp("lab")) as server:
        yield server


@pytest.fixture(scope="package")
def window(browser, server):
    window = Lab(browser, server, has_touch=True)
    yield window
    window.close()


@pytest.fixture
def lab(window):
    yield window
    window.close_notebooks()
