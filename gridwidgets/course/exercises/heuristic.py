"""An exercise whose answer is a heuristic for the 8-puzzle."""

from collections.abc import Callable
from dataclasses import dataclass
from statistics import fmean
from time import perf_counter
from typing import Any

from gridwidgets.course.exercises.function import FunctionExercise, mishap, too_slow
from gridwidgets.course.exercises.verdicts import Verdict
from gridwidgets.draw.layout import titled
from gridwidgets.errors import InputError
from gridwidgets.language import _, ngettext
from gridwidgets.pictures import board_scene
from gridwidgets.search import watchdog
from gridwidgets.sliding import Board, distance_table
from gridwidgets.sliding.heuristics import estimator, heuristic_title

GOAL = Board.ordered()
MOST_SECONDS = 90  # for every position; a heuristic that could not keep to it is stopped early


@dataclass(frozen=True, kw_only=True, repr=False)
class HeuristicExercise(FunctionExercise):
    """Any heuristic passes that is never too high, and on average higher than `to_beat`."""

    to_beat: Callable[[Board, Board], float]

    def _try_out(self, function: Any) -> Verdict:
        table, estimate = distance_table(), estimator(function, GOAL)
        distances, total, start = table.of_position, 0.0, perf_counter()
        for done, (position, moves) in enumerate(distances.items()):
            board, spent = Board.at(position, GOAL.frame), perf_counter() - start
            if spent > max(watchdog.MOST_SECONDS, MOST_SECONDS * done / len(table)):
                return self._failed(too_slow(spent, done, len(table)))
            try:
                total += (value := estimate(position))
            except InputError as error:
                return self._failed(str(error), board_scene(board))
            except (Exception, SystemExit) as error:
                call = f"{heuristic_title(function)}({board!r}, goal)"
                return self._failed(mishap(call, error), board_scene(board))
            if value > moves:
                why = ngettext(
                    "It says {value:g} for this board, which needs only {moves:,} move.",
                    "It says {value:g} for this board, which needs only {moves:,} moves.",
                    moves,
                ).format(value=float(value), moves=moves)
                return self._failed(why, self.picture(value, moves, board, GOAL))
        return self._compare(total / len(table), board, float(value))

    def _compare(self, mean: float, hardest: Board, estimate: float) -> Verdict:
        table = distance_table()
        text = ngettext(
            "It is never too high on all {positions:,} position, and its mean is {mean:.2f}.",
            "It is never too high on all {positions:,} positions, and its mean is {mean:.2f}.",
            len(table),
        ).format(positions=len(table), mean=mean)
        rival = fmean(self.to_beat(board, GOAL) for board in table)
        if mean > rival:
            praise = _("✓ Right. {text} The true mean is {mean:.2f}.")
            return self._passed(praise.format(text=text, mean=table.mean))
        aim = _("The mean to beat is {rival:.2f}, and the truth is {truth:.2f}.")
        gap = _("It says {value:g} here, and the truth is {moves}.")
        return self._failed(
            f"{text} {aim.format(rival=rival, truth=table.mean)}",
            titled(board_scene(hardest), note=gap.format(value=estimate, moves=table[hardest])),
        )
