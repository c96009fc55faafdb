"""The sliding programs in the player."""

from collections.abc import Iterable, Iterator, Sequence

from gridwidgets.draw.scene import Scene
from gridwidgets.kit.views.routes import RouteView, gauge
from gridwidgets.kit.views.view import Branching, Frame, View
from gridwidgets.language import N_, _, listed, ngettext, pgettext, plural
from gridwidgets.search import FOUND, Run, Step
from gridwidgets.sliding.frame import BLANK, Position, tile_slid
from gridwidgets.sliding.pictures import HOME, arrow_to, board_scene
from gridwidgets.sliding.programs.bounds import proved_bound, still_needed
from gridwidgets.sliding.programs.hand import Stage
from gridwidgets.sliding.rules import Rules
from gridwidgets.sliding.solution import Solution

SLIDE_SHARES = 0.2, 0.5, 0.8  # of the way, in the frames between two boards
FRAME_SECONDS, REST_SECONDS = 0.035, 0.3


class SlidingView(RouteView):
    """Also draws a learner's step whose state is a position."""

    puzzle: Rules

    def position_scene(self, position: Position, before: Position | None = None) -> Scene:
        lit = [tile_slid(before, position)] if before else []
        return board_scene(self.puzzle.board_at(position), self.puzzle.goal, lit=lit)

    def thumbnail(self, step: Step) -> Scene:
        if isinstance(step.state, bytes) and sorted(step.state) == sorted(self.puzzle.start):
            return self.position_scene(step.state)
        return super().thumbnail(step)

    def closing(self, results: Sequence[Solution]) -> Scene:
        return self.position_scene(self.puzzle.goal.position) if results else self.opening()

    def move_name(self, before: Position, after: Position) -> str:
        return _("Sliding {tile}").format(tile=tile_slid(before, after))

    def known(self, run: Run) -> str:
        if run.results:
            moves = len(run.results[0].moves)
            if run.results[0].optimal:
                return ngettext(
                    "Solved in {moves:,} move, the fewest possible.",
                    "Solved in {moves:,} moves, the fewest possible.",
                    moves,
                ).format(moves=moves)
            return ngettext(
                "Solved in {moves:,} move, which may not be optimal.",
                "Solved in {moves:,} moves, which may not be optimal.",
                moves,
            ).format(moves=moves)
        return "" if run.obstacle else still_needed(proved_bound(run))

    def score(self, run: Run) -> str:
        if run.results:
            moves = len(run.results[0].moves)
            return ngettext("{moves:,} move", "{moves:,} moves", moves).format(moves=moves)
        moves = proved_bound(run)
        return (
            ""
            if run.obstacle
            else ngettext("≥ {moves:,} move", "≥ {moves:,} moves", moves).format(moves=moves)
        )

    def replay(self, result: Solution) -> Sequence[Frame]:
        goal, boards = self.puzzle.goal, result.boards
        frames = [Frame(self.opening(), pgettext("position", "Start"), 2 * REST_SECONDS)]
        for number, tile in enumerate(result.moves, 1):
            text = _("Move {number} of {moves}: slide {tile}.").format(
                number=number, moves=len(result.moves), tile=tile
            )
            for share in SLIDE_SHARES:
                scene = board_scene(boards[number - 1], goal, lit=[tile], sliding=(tile, share))
                frames.append(Frame(scene, text, FRAME_SECONDS))
            frames.append(Frame(board_scene(boards[number], goal, lit=[tile]), text, REST_SECONDS))
        return [*frames, Frame(self.closing([result]), result.summary, 0)]


class BestFirstView(SlidingView):
    counters = {
        "expand": N_("expanded"),
        "add": N_("added"),
        "seen": N_("seen before"),
        "overtaken": N_("overtaken"),
    }


class DeepeningView(SlidingView):
    counters = {"deepen": N_("rounds"), "expand": N_("expanded"), "cutoff": N_("cut off")}


class BatchesView(SlidingView):
    counters = {"deepen": N_("rounds"), "batch": N_("batches")}

    def thumbnail(self, step: Step) -> Scene:
        if step.kind == FOUND:
            return super().thumbnail(step)
        return self.position_scene(step.state[0].position(0))

    def scene(self, step: Step) -> Scene:
        if step.kind == FOUND:
            return super().scene(step)
        batch, bound = step.state
        text = _("the best of {size:,}").format(size=len(batch))
        return self.framed(self.thumbnail(step), text, gauge(batch.g, int(batch.h[0]), bound))

    def caption(self, step: Step, number: int) -> str:
        match step:
            case "deepen", (_, bound):
                return _("Start afresh, and go only where f is at most {bound:g}.").format(
                    bound=bound
                )
            case "batch", (batch, _):
                return _(
                    "Expand {nodes:# node|# nodes} at once, "
                    "each {g:# move|# moves} from the start. Children over the bound are dropped."
                ).format(nodes=plural(len(batch)), g=plural(batch.g))
        return super().caption(step, number)

    def branches(self, steps: Iterable[Step]) -> Iterator[Branching]:
        return View.branches(self, steps)

    def depths(self, steps: Iterable[Step]) -> Iterator[Sequence[int]]:
        return ([state[0].g + 1] if kind == "batch" else [] for kind, state in steps)


class WalkView(SlidingView):
    """For the programs that never turn back. A state ends with two positions."""

    counters = {"slide": N_("slides")}
    frames_per_row = 4

    def thumbnail(self, step: Step) -> Scene:
        if step.kind == FOUND:
            return super().thumbnail(step)
        return self.position_scene(step.state[-1], step.state[-2])

    def caption(self, step: Step, number: int) -> str:
        if step.kind == FOUND:
            return super().caption(step, number)
        left, before, after = step.state
        return ngettext(
            "{move} leaves {left:,} move, says the table. That is one fewer, so do it.",
            "{move} leaves {left:,} moves, says the table. That is one fewer, so do it.",
            left,
        ).format(move=self.move_name(before, after), left=left)

    def branches(self, steps: Iterable[Step]) -> Iterator[Branching]:
        moves = 0
        for kind, __ in steps:
            moves += kind == "slide"
            yield Branching([moves - 1] * (kind == "slide"), moves)


class HandView(WalkView):
    counters = {"stage": N_("stages"), "slide": N_("slides")}

    def thumbnail(self, step: Step) -> Scene:
        if step.kind == FOUND:
            return super().thumbnail(step)
        stage, __, position = step.state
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
        return _("{stage} Slide {tile}.").format(
            tile=tile_slid(before, after), stage=_narrated(stage)
        )


def _narrated(stage: Stage) -> str:
    tiles = list(map(str, stage.targets))
    return {
        "place": _("Bring {first} home, and lock it."),
        "park": _("Park {first} in the corner, one place past its home."),
        "bring": _("Bring {first} next to the parked tile, on the open side."),
        "free": _("The trap: {last} is shut in beside {first}. Free it, and park {first} again."),
        "turn": _("Turn {tiles} into place together, and lock them."),
        "rotate": _("Rotate {tiles} round the last square."),
        "return": _("Walk the blank to where this goal wants it."),
    }[stage.name].format(first=tiles[0], last=tiles[-1], tiles=listed(tiles))
