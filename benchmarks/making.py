"""How long `make_problem` takes, in CPU seconds, over many seeds."""

import sys
from statistics import median

from benchmarks.report import Report, seconds
from gridwidgets.cutting import make_problem

SIZES = [(12, 2), (18, 3), (20, 4), (25, 5), (30, 2), (30, 3), (30, 5), (30, 6)]
OPTIONS = [{}, {"flip": True}, {"flip": False}, {"hole": True}, {"difficulty": "hard"}]


def main() -> int:
    report = Report()
    for options in OPTIONS:
        times = [
            seconds(make_problem, *size, seed, **options) for size in SIZES for seed in range(20)
        ]
        report.figure(f"{options or 'No options'}: median", median(times), "s")
        report.figure(
            f"{options or 'No options'}: slowest of {len(times)}", max(times), "s", "<", 2
        )
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
