"""Check every program against a file of puzzles with known counts.

    python -m benchmarks.published PUZZLES.json

Programs 5 and 9 and "auto" must get every count. For another program a puzzle may be out of
reach of its budget; then it must not have found too many. Exits 1 on any wrong count.
"""

import json
import sys
from pathlib import Path
from typing import Any

from gridwidgets.cutting import PROGRAMS, Puzzle, cut
from gridwidgets.cutting.programs.colourings.tuned import colourings_formula

STEPS = {"colourings": None, "motions": 30_000, "filters": None, "auto": None, "lazy": None}
STEPS |= {"sat": 300, "meet": 10_000, "sweep": 10_000}
MUST_FINISH = ("filters", "lazy", "auto")
MEANINGS = {"all": None, "rotation": "rotation", "symmetry": "symmetry", "part": "part"}


def outcome(entry: dict[str, Any], program: str) -> str:
    known, budget = entry["counts"], {"steps": STEPS.get(program, 100_000), "seconds": None}
    result = cut(entry["rows"], entry["parts"], program=program, **budget)
    if not result.complete:
        excused = program not in MUST_FINISH and result.count() <= known["all"]
        return ("may miss" if result.finished else "out of reach") if excused else "WRONG"
    counts = {name: result.count(up_to) for name, up_to in MEANINGS.items()}
    if "all_without_flips" in known:
        unflipped = cut(entry["rows"], entry["parts"], program=program, flips=False, **budget)
        counts["all_without_flips"] = unflipped.count()
    return "right" if counts == known else "WRONG"


def main(path: Path) -> int:
    if not path.exists():
        print(f"Skipped: there is no {path}.")
        return 0
    wrong = 0
    for entry in json.loads(path.read_text(encoding="utf-8")):
        puzzle = Puzzle(entry["rows"], entry["parts"])
        names = [name for name, program in PROGRAMS.items() if not program.objection(puzzle)]
        names.append("auto")
        if colourings_formula(len(puzzle.shape), puzzle.parts) > 400_000:
            names.remove("colourings")
        outcomes = {name: outcome(entry, name) for name in names}
        wrong += list(outcomes.values()).count("WRONG")
        print(
            f"{entry['name']:30}", ", ".join(f"{n}: {o}" for n, o in outcomes.items()), flush=True
        )
    return int(wrong > 0)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
