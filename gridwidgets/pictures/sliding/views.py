"""The sliding programs in the player."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from gridwidgets.pictures.routes import RouteView, gauge
from gridwidgets.pictures.scene import Scene
from gridwidgets.pictures.sliding.boards import HOME, arrow_to, board_scene
from gridwidgets.pictures.view import Branching, Frame, View
from gridwidgets.search import FOUND, Program, Run, Step
from gridwidgets.sliding import PROGRAMS, Puzzle, Solution
from gridwidgets.sliding.frame import BLANK, Position, tile_slid
from gridwidgets.sliding.hand import Stage
from gridwidgets.sliding.solving import proved_bound
from gridwidgets.words import listed, many, routes
from gridwidgets.words import sliding as words

SLIDE_SHARES = 0.2, 0.5, 0.8  # of the way, in the frames between two boards
FRAME_SECONDS, REST_SECONDS = 0.035, 0.3


class SlidingView(RouteView):
    """Also draws a learner's step whose state is a position."""

    puzzle: Puzzle

    def position_scene(self, position: Position, before: Position | None = None) -> Scene:
        lit = [tile_slid(before, position)] if before else []
        return board_scene(self.puzzle.board_at(position), self.puzzle.goal, lit=lit)

    def thumbnail(self, step: Step) -> Scene:
        if isinstance(step.state, bytes) and sorted(step.state) == sorted(self.puzzle.start):
            return self.position_scene(step.state)
        return super().thumbnail(step)

    def closing(self, results: Sequence[Any]) -> Scene:
        return self.position_scene(self.puzzle.goal.position) if results else self.opening()

    def move_name(self, before: Position, after: Position) -> str:
        return words.SLIDING.format(tile=tile_slid(before, after))

    def known(self, run: Run) -> str:
        if run.results:
            return words.SOLVED_IN.format(summary=run.results[0].summary)
        return "" if run.obstacle else words.AT_LEAST.format(moves=many(proved_bound(run), "move"))

    def score(self, run: Run) -> str:
        if run.results:
            return many(len(run.results[0].moves), "move")
        return "" if run.obstacle else f"≥ {many(proved_bound(run), 'move')}"

    def replay(self, result: Solution) -> Sequence[Frame]:
        goal, boards = self.puzzle.goal, result.boards
        frames = [Frame(self.opening(), words.START, 2 * REST_SECONDS)]
        for number, tile in enumerate(result.moves, 1):
            text = words.REPLAYED.format(number=number, moves=len(result.moves), tile=tile)
            for share in SLIDE_SHARES:
                scene = board_scene(boards[number - 1], goal, lit=[tile], sliding=(tile, share))
                frames.append(Frame(scene, text, FRAME_SECONDS))
            frames.append(Frame(board_scene(boards[number], goal, lit=[tile]), text, REST_SECONDS))
        return [*frames, Frame(self.closing([result]), result.summary, 0)]


class BestFirstView(SlidingView):
    counters = routes.BEST_FIRST_COUNTERS


class DeepeningView(SlidingView):
    counters = routes.DEEPENING_COUNTERS


class BatchesView(SlidingView):
    counters = words.BATCH_COUNTERS

    def thumbnail(self, step: Step) -> Scene:
        if step.kind == FOUND:
            return super().thumbnail(step)
        return self.position_scene(step.state[0].position(0))

    def scene(self, step: Step) -> Scene:
        if step.kind == FOUND:
            return super().scene(step)
        batch, bound = step.state
        text = words.BEST_OF.format(size=len(batch))
        return self.framed(self.thumbnail(step), text, gauge(batch.g, int(batch.h[0]), bound))

    def caption(self, step: Step, number: int) -> str:
        match step:
            case "deepen", (_, bound):
                return routes.DEEPENING["deepen"].format(bound=bound)
            case "batch", (batch, _):
                return words.BATCH.format(nodes=many(len(batch), "node"), g=many(batch.g, "move"))
        return super().caption(step, number)

    def branches(self, steps: Iterable[Step]) -> Iterator[Branching]:
        return View.branches(self, steps)

    def depths(self, steps: Iterable[Step]) -> Iterator[Sequence[int]]:
        return ([state[0].g + 1] if kind == "batch" else [] for kind, state in steps)


class WalkView(SlidingView):
    """For the programs that never turn back. A state ends with two positions."""

    counters = words.WALK_COUNTERS
    frames_per_row = 4

    def thumbnail(self, step: Step) -> Scene:
        if step.kind == FOUND:
            return super().thumbnail(step)
        return self.position_scene(step.state[-1], step.state[-2])

    def caption(self, step: Step, number: int) -> str:
        if step.kind == FOUND:
            return super().caption(step, number)
        left, before, after = step.state
        return words.DOWNHILL.format(move=self.move_name(before, after), left=many(left, "move"))

    def branches(self, steps: Iterable[Step]) -> Iterator[Branching]:
        moves = 0
        for kind, _ in steps:
            moves += kind == "slide"
            yield Branching([moves - 1] * (kind == "slide"), moves)


class HandView(WalkView):
    counters = words.HAND_COUNTERS

    def thumbnail(self, step: Step) -> Scene:
        if step.kind == FOUND:
            return super().thumbnail(step)
        stage, _, position = step.state
        board = self.puzzle.board_at(position)
        targets = {BLANK: stage.targets[BLANK]} if stage.name == "return" else stage.targets
        locked = {position[place]: HOME for place in stage.locked}
        scene = board_scene(board, lit=set(targets) - {BLANK}, colours=locked)
        return scene.plus(
            layer for tile, place in targets.items() for layer in arrow_to(board, tile, place)
        )

    def caption(self, step: Step, number: int) -> str:
        if step.kind == FOUND:
            return super().caption(step, number)
        stage, before, after = step.state
        if step.kind == "stage":
            return _narrated(stage)
        return words.HAND_SLIDE.format(tile=tile_slid(before, after), stage=_narrated(stage))


def _narrated(stage: Stage) -> str:
    tiles = list(map(str, stage.targets))
    return words.STAGES[stage.name].format(first=tiles[0], last=tiles[-1], tiles=listed(tiles))


_VIEWS: dict[str, type[View]] = {
    "breadth_first": BestFirstView,
    "greedy": BestFirstView,
    "a_star": BestFirstView,
    "ida_star": DeepeningView,
    "batches": BatchesView,
    "table": WalkView,
    "by_hand": HandView,
}


def sliding_view(program: Program) -> type[View]:
    built_in = program.name in _VIEWS and PROGRAMS[program.name].search is program.search
    return _VIEWS[program.name] if built_in else SlidingView
