"""Take the README's picture of the trainer, in a real JupyterLab."""

import tempfile
from pathlib import Path

from tests.browser.lab import Lab, chromium, serve

CELL = """
from gridwidgets.cutting import EXAMPLES
from gridwidgets.widgets import Trainer
trainer = Trainer(EXAMPLES["Cloud"], program="growth")
trainer
"""

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, serve(Path(home)) as server, chromium() as browser:
        lab = Lab(browser, server, height=900, device_scale_factor=1.5)
        lab.run_code(CELL)
        lab.press("Next cut")
        lab.press("Back")
        lab.press("Back")
        lab.page.mouse.move(0, 0)
        lab.page.wait_for_timeout(1000)
        lab.page.locator(".gw-trainer").screenshot(path="docs/trainer.png")
        lab.close()
