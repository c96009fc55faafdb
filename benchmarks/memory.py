"""A player's memory over ten million steps. Needs Linux, for /proc."""

import os
import sys
from pathlib import Path

from benchmarks.report import Report
from gridwidgets.cutting import Puzzle, Shape
from gridwidgets.widgets import Player

MILLION = 1_000_000


def resident_megabytes() -> float:
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def main() -> int:
    report = Report()
    # Enigma 54 has three cuts, so the results do not grow, and neither program gets to its end.
    enigma = Puzzle(Shape.parse(["..########"] * 4 + ["########.."] * 2))
    for program in "colourings", "growth":
        player, sizes = Player(enigma, program, steps=None), []
        for step in range(MILLION, 10 * MILLION + 1, MILLION):
            player.seek(step)
            assert player.position == step
            sizes.append(resident_megabytes())
        report.figure(f"{program}: resident after 1 million steps", sizes[0], "MB")
        report.figure(f"{program}: growth up to 10 million", max(sizes) - sizes[0], "MB", "<", 5)
        player.close()
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
