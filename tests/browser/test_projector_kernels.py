import re

import pytest
from playwright.sync_api import expect

from tests.browser.lab import Lab, serve, wait


def living_kernels(log):
    text = log.read_text()
    started, ended = (
        re.findall(rf"Kernel {what}: (\S+)", text) for what in ("started", "shutdown")
    )
    return set(started) - set(ended)


@pytest.mark.lengthy
def test_a_reload_ends_the_kernel_of_the_page_before(browser, tmp_path):
    with serve(tmp_path, projector=True) as server:
        lab, log = Lab(browser, server), tmp_path / "lab.log"
        lab.page.goto(f"{server.origin}/?token={server.token}")
        expect(lab.page.locator(".gw-trainer")).to_be_visible(timeout=90_000)
        (first,) = living_kernels(log)
        lab.page.reload()
        expect(lab.page.locator(".gw-trainer")).to_be_visible(timeout=90_000)
        wait(lambda: first not in living_kernels(log), log.read_text, seconds=10)
        assert len(living_kernels(log)) == 1
        lab.context.close()
