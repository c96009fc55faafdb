"""JupyterLab 4.4 to 4.6 sends a widget's messages to a second thread, unless told not to."""

import pytest

from tests.browser.lab import Lab, serve

ON_A_SUBSHELL = {"apputils-extension/kernels-settings": {"commsOverSubshells": "perCommTarget"}}
CELL = """
import threading
from gridwidgets.grid import Shape
from gridwidgets.widgets import Trainer
w, threads = Trainer(Shape.rectangle(6, 6), program="colourings"), set()
for part, name in (w.player, "frame"), (w.editor, "value"), (w.parts, "value"):
    part.observe(lambda change: threads.add(threading.current_thread().name), name)
w
"""


@pytest.mark.lengthy
def test_a_widget_does_all_of_its_work_on_the_main_thread(browser, tmp_path):
    with serve(tmp_path, settings=ON_A_SUBSHELL) as server:
        lab = Lab(browser, server)
        lab.run_code(CELL)
        lab.press("To the end")
        lab.until("w.player.position > 1000")
        lab.save_and_reload()
        lab.press("Pause")
        lab.until("not w.player.playing")
        lab.page.get_by_role("spinbutton", name="Parts").fill("3")
        lab.drag(lab.spot(lab.page.locator(".gw-editor canvas"), "w.editor.surface", (6, 0)))
        lab.until("(w.puzzle.parts, len(w.puzzle.shape)) == (3, 37)")
        assert lab.ask("threads, w.player.error") == "({'MainThread'}, '')"
        lab.close()
