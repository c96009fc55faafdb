from random import Random

import pytest
from playwright.sync_api import expect

SETUP = """
import asyncio, gc, sys
from gridwidgets.cutting import Shape
from gridwidgets.search import Run
from gridwidgets.widgets import Trainer
from ipywidgets.widgets.widget import _instances

def census():
    gc.collect()
    runs = sum(isinstance(thing, Run) for thing in gc.get_objects())
    tasks = sum("Ticker" in repr(task) for task in asyncio.all_tasks())
    return tasks, runs, len(_instances)

def blocks():
    gc.collect()
    return sys.getallocatedblocks()
"""
CELL = "t = Trainer(Shape.rectangle(6, 6), program='growth', steps=None)\ndisplay(t)"
BUTTONS = ["Step", "Back", "Next cut", "To the end", "Restart", "Play", "Pause"]


@pytest.mark.lengthy
def test_quick_clicks_edits_and_reruns_leave_nothing_behind(lab):
    lab.run_code(SETUP, CELL)
    page, random = lab.page, Random(1)
    expect(page.locator(".gw-caption")).to_contain_text("growth")
    before = lab.ask("census()")
    for _ in range(4):
        page.evaluate(
            """async labels => {
                for (const label of labels) {
                    const buttons = [...document.querySelectorAll('.gw-player button')];
                    buttons.find(button => button.textContent.trim() == label)?.click();
                    await new Promise(done => setTimeout(done, 10));
                }
            }""",
            random.choices(BUTTONS, k=50),
        )
        lab.drag(lab.spot(page.locator(".gw-editor canvas").first, "t.editor.surface", (1, 1)))
    lab.until("t.player.run and len(t.puzzle.shape) == 36")
    expect(page.locator(".gw-error")).to_have_count(0)
    memory = []
    for _ in range(2):
        for _ in range(10):
            lab.ask("t.player.to_end()")
            lab.run_cell(1)
        lab.until(f"census() == {before}")
        memory.append(int(lab.ask("blocks()")))
    lab.ask("(another := Trainer(Shape.rectangle(6, 6)))")
    one_trainer = int(lab.ask("blocks()")) - memory[1]
    assert memory[1] - memory[0] < one_trainer / 2  # IPython keeps a little history
    assert before.startswith("(0,")
    expect(page.locator(".gw-trainer")).to_have_count(1)
