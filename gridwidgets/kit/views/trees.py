"""The search tree of any program, so that pruning can be seen."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import tee

from gridwidgets.arguments import whole_number
from gridwidgets.draw import palette
from gridwidgets.draw.layers import Discs, Layer, Lines, Point
from gridwidgets.draw.layout import PAGE, paragraph
from gridwidgets.draw.scene import Scene
from gridwidgets.kit.views.films import view_of
from gridwidgets.kit.views.view import View, wording_of
from gridwidgets.language import ngettext
from gridwidgets.search import FOUND, Run, Step
from gridwidgets.search.program import ProgramLike
from gridwidgets.search.subjects import posed
from gridwidgets.search.timeline import Timeline

STEPS = 2_000


@dataclass
class Node:
    parent: int
    depth: int
    born: int  # the step that made it
    first_leaf: int = 0
    last_leaf: int = 0
    outcome: str = ""  # "found", "pruned" or neither
    decided: int = 0  # the step that gave the outcome


class Tree:
    """The first steps of a run as a tree. It grows only as far as it is asked to."""

    def __init__(self, run: Run, view: View, most_steps: int = STEPS) -> None:
        self._timeline, self._view, self._most = Timeline(run), view, most_steps
        self.nodes = [Node(parent=0, depth=0, born=0)]
        self.leaves, self.steps = 1, 0
        self._focus = [0]  # at each step
        steps, again = tee(self._run_steps())
        self._growth = zip(steps, view.branches(again), strict=False)

    @property
    def whole(self) -> bool:
        return self._timeline.at_end

    def grow(self, steps: int) -> "Tree":
        known = len(self.nodes)
        while self.steps < min(steps, self._most) and (pair := next(self._growth, None)):
            step, (parents, focus) = pair
            self.steps += 1
            for parent in parents:
                self.nodes.append(Node(parent, self.nodes[parent].depth + 1, self.steps))
            self._focus.append(focus)
            node = self.nodes[focus]
            if step.kind == FOUND or step.kind in self._view.pruning:
                node.outcome = "found" if step.kind == FOUND else "pruned"
                node.decided = self.steps
        if len(self.nodes) > known:
            self._arrange()
        return self

    def layers(
        self, x: float, y: float, width: float, height: float, step: int | None = None
    ) -> list[Layer]:
        """The tree inside a box. Given a step, it ends there, and the path to it is lit."""
        last = self.steps if step is None else step
        nodes = [node for node in self.nodes if node.born <= last]
        leaf = min(width / self.leaves, 40)
        levels = max(1, *(node.depth for node in self.nodes))
        gap = min(height / levels, 46)
        points = [
            (x + (n.first_leaf + n.last_leaf + 1) / 2 * leaf, y + n.depth * gap) for n in nodes
        ]

        def branches(ends: set[int]) -> tuple[Point, ...]:
            return tuple(
                p for n in sorted(ends - {0}) for p in (points[nodes[n].parent], points[n])
            )

        def up_from(ends: list[int]) -> set[int]:
            route: set[int] = set()
            for n in ends:
                while n not in route:
                    route.add(n)
                    n = nodes[n].parent
            return route

        def having(outcome: str) -> list[int]:
            return [n for n, v in enumerate(nodes) if v.outcome == outcome and v.decided <= last]

        dot = max(3.0, min(8.0, 1.6 * leaf))
        layers: list[Layer] = [
            Lines(branches(set(range(len(nodes)))), palette.PENCIL, 0.8, alpha=0.7),
            Discs(tuple(points[n] for n in having("pruned")), palette.VERMILION, 0.75 * dot),
            Lines(branches(up_from(having("found"))), palette.BLUE, 1.8),
            Discs(tuple(points[n] for n in having("found")), palette.BLUE, dot + 4),
            Discs(tuple(points[n] for n in having("found")), palette.PAPER, dot),
            Discs((points[0],), palette.INK, 6),
        ]
        if step is not None and step <= self.steps:
            layers.append(Lines(branches(up_from([self._focus[step]])), palette.ORANGE, 3))
            layers.append(Discs((points[self._focus[step]],), palette.INK, 8))
        return layers

    def scene(self, step: int, width: float, height: float) -> Scene:
        """The tree as it stands at a step."""
        self.grow(step)
        text = _key(self._view, bool(self._view.pruning))
        if step > self.steps:
            text = ngettext(
                "The first {steps:,} step. {key}", "The first {steps:,} steps. {key}", self.steps
            ).format(steps=self.steps, key=text)
        key = paragraph(text, 4, height - 18, 9 * width, 11, palette.PENCIL, align="left")
        return Scene(
            (*self.layers(6, 8, width - 12, height - 36, step), key), width, height, unit=1
        )

    def _run_steps(self) -> Iterator[Step]:
        timeline = self._timeline
        while True:
            number = timeline.position + 1
            timeline.move(number)
            if timeline.position < number or not timeline.step:
                return
            yield timeline.step

    def _arrange(self) -> None:
        """Give each node the leaves under it, with older children to the left."""
        nodes = self.nodes
        leaves = [0] * len(nodes)
        for n in reversed(range(1, len(nodes))):
            leaves[n] = leaves[n] or 1
            leaves[nodes[n].parent] += leaves[n]
        self.leaves, free = leaves[0], [0] * len(nodes)
        nodes[0].last_leaf = self.leaves - 1
        for n, node in enumerate(nodes[1:], 1):
            node.first_leaf = free[n] = free[node.parent]
            node.last_leaf = node.first_leaf + leaves[n] - 1
            free[node.parent] += leaves[n]


def search_trees(
    puzzle: object,
    programs: Mapping[str, ProgramLike] | ProgramLike,
    *,
    steps: int = STEPS,
    view: type[View] | None = None,
) -> Scene:
    """Search trees in one picture. A leaf has the same width in all of them.

    Args:
        puzzle: Any puzzle, as for Player.
        programs: One program, or a dict from labels to programs.
        steps: Each tree shows at most so many.
        view: A subclass of View, in place of each program's own.

    Raises:
        InputError: The puzzle cannot be read, or a program cannot take it.
    """
    steps = whole_number("steps", steps, 1)
    trees = {}
    for label, program in programs.items() if isinstance(programs, Mapping) else [("", programs)]:
        run = Run(posed(puzzle, program), program)
        shown = view_of(run, view)
        trees[label or run.program.title] = Tree(run, shown, steps).grow(steps)
    leaf = min(24, (PAGE - 32) / max(tree.leaves for tree in trees.values()))
    layers: list[Layer] = []
    x, y, bottom, headings = 16.0, 6.0, 0.0, []
    for label, tree in trees.items():
        if tree.whole:
            headings.append(
                ngettext(
                    "{label} ({steps:,} step)", "{label} ({steps:,} steps)", tree.steps
                ).format(label=label, steps=tree.steps)
            )
        else:
            headings.append(
                ngettext(
                    "{label} (the first {steps:,} step)",
                    "{label} (the first {steps:,} steps)",
                    tree.steps,
                ).format(label=label, steps=tree.steps)
            )
        width = max(leaf * tree.leaves, len(headings[-1]) * 8)
        if x > 16 and x + width > PAGE - 15:
            x, y = 16, bottom
        height = min(170, 30 * max(node.depth for node in tree.nodes))
        layers.append(paragraph(headings[-1], x, y, 2 * PAGE, bold=True, align="left"))
        layers += tree.layers(x, y + 28, leaf * tree.leaves, height)
        x, bottom = x + width + 24, max(bottom, y + height + 46)
    y = bottom
    pruned = any(node.outcome == "pruned" for tree in trees.values() for node in tree.nodes)
    key = _key(shown, pruned)
    layers.append(paragraph(key, 16, y - 4, PAGE, 12, palette.PENCIL, align="left"))
    return Scene(tuple(layers), PAGE, y + 20, unit=1, description=" | ".join(headings))


def _key(view: View, pruned: bool) -> str:
    wording = wording_of(view)
    return (wording.pruned_tree_key if pruned else wording.tree_key).format(noun=view.noun)
