"""The player flat out, in a real JupyterLab in Chromium. Frames and Pause are timed in the page."""

import statistics
import sys
import tempfile
from pathlib import Path

from benchmarks.report import Report
from gridwidgets.cutting import PROGRAMS
from tests.browser.lab import Lab, chromium, serve

SECONDS, PAUSES = 3, 10
# So that each program is still at work, and within its memory, when the measuring ends.
PARTS = {"growth": 2, "line": 2, "boundary": 2, "meet": 8, "lazy": 8}
CELL = """
from gridwidgets.cutting import Shape
from gridwidgets.search import Run
from gridwidgets.widgets import Trainer
t = Trainer(Shape.rectangle(8, 8), {parts}, program={program!r}, steps=None)
t.player.speed.label = "flat out"
t
"""
# A frame counts if the browser paints after the player's canvas has been drawn on.
WATCH = """async seconds => {
    const context = document.querySelector('.gw-player canvas').getContext('2d');
    const step = () => +document.querySelector('.gw-caption b').textContent.replace(/\\D/g, '');
    const draw = context.drawImage;
    let drawn = false, frames = 0;
    context.drawImage = (...args) => { drawn = true; draw.apply(context, args); };
    const start = performance.now(), first = step();
    while (performance.now() - start < 1000 * seconds) {
        await new Promise(requestAnimationFrame);
        frames += drawn;
        drawn = false;
    }
    const spent = (performance.now() - start) / 1000;
    return [frames / spent, first, step(), spent];
}"""
PAUSE = """async () => {
    const button = document.querySelector('.gw-play'), start = performance.now();
    button.click();
    while (!button.textContent.includes('Play')) await new Promise(requestAnimationFrame);
    return performance.now() - start;
}"""
HEADLESS = """(
    run := Run(t.puzzle, t.program.value).advance({first}),
    start := (clock := __import__("time").perf_counter)(),
    run.pull({last} - {first}),
    clock() - start,
)[-1]"""


def measure(lab: Lab, program: str, report: Report) -> None:
    lab.run_code(CELL.format(program=program, parts=PARTS.get(program, 4)))
    lab.press("Play")
    lab.page.wait_for_timeout(1000)
    frames, first, last, spent = lab.page.evaluate(WATCH, SECONDS)
    pauses = [lab.page.evaluate(PAUSE)]
    while len(pauses) < PAUSES:
        lab.press("Play")
        lab.page.wait_for_timeout(200)
        pauses.append(lab.page.evaluate(PAUSE))
    headless = float(lab.ask(HEADLESS.format(first=first, last=last)))
    report.figure(f"{program}: frames", frames, "a second", ">=", 20)
    report.figure(
        f"{program}: speed against the same steps headless", headless / spent, "", ">=", 0.5
    )
    report.figure(f"{program}: Pause, median", statistics.median(pauses), "ms")
    report.figure(f"{program}: Pause, worst of {PAUSES}", max(pauses), "ms", "<", 200)


def main() -> int:
    report = Report()
    with tempfile.TemporaryDirectory() as home, serve(Path(home)) as server, chromium() as browser:
        for program in sys.argv[1:] or PROGRAMS:
            lab = Lab(browser, server)
            measure(lab, program, report)
            lab.close()
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
