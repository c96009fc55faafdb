"""A view turns a program's steps into scenes and captions."""

import reprlib
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence, Set
from typing import Any, ClassVar, Literal, NamedTuple

from gridwidgets.draw.layout import paragraph
from gridwidgets.draw.scene import Scene
from gridwidgets.kit.views.wording import OWN_NOUN, RESULTS, Wording
from gridwidgets.language import _
from gridwidgets.search import FOUND, Run, Step

Tone = Literal["plain", "good", "warn", "error"]


class Branching(NamedTuple):
    """What a step does to the search tree, whose nodes are numbered as they come, from 0."""

    parents: Sequence[int]  # of each node that it adds
    focus: int  # the node that it is about


class Frame(NamedTuple):
    """A moment of a replay."""

    scene: Scene
    caption: str
    seconds: float


class View:
    """Works for any puzzle, by showing each state as text. Override what you can do better."""

    noun: ClassVar[str] = "result"
    noun_wording: ClassVar[Wording] = RESULTS  # set aside if a subclass changes only `noun`
    # The label of each kind of step's counter. Other kinds are counted under their own name.
    counters: ClassVar[Mapping[str, str]] = {}
    pruning: ClassVar[frozenset[str]] = frozenset()  # the kinds of step that drop a branch early
    milestones: ClassVar[frozenset[str]] = frozenset()  # where Next stops, besides new results
    frames_per_row: ClassVar[int] = 4  # in a filmstrip
    square: ClassVar[bool] = False  # asks the player for a taller picture
    has_tree: ClassVar[bool] = True
    quiet_until_counted: ClassVar[bool] = False  # hides counters at 0, where there are very many

    def __init__(self, puzzle: Any) -> None:
        self.puzzle = puzzle

    def can_happen(self, kind: str) -> bool:
        """False hides a counter that means nothing for this puzzle."""
        return True

    def opening(self) -> Scene:
        """The puzzle before the first step."""
        return _as_text(self.puzzle)

    def scene(self, step: Step) -> Scene:
        return _as_text(step.state)

    def thumbnail(self, step: Step) -> Scene:
        """The picture for a narrow lane of a race."""
        return self.scene(step)

    def closing(self, results: Sequence[Any]) -> Scene:
        """The picture once the run has ended."""
        return self.scene(Step(FOUND, results[0])) if results else self.opening()

    def caption(self, step: Step, number: int) -> str:
        return _("The program reports “{kind}”.").format(kind=step.kind)

    def tone(self, step: Step) -> Tone:
        return "good" if step.kind == FOUND else "plain"

    def script(self, step: Step | None) -> tuple[str, str, str] | None:
        """A text to show in place of the code: before the lit part, that part, and after it."""
        return None

    def known(self, run: Run) -> str:
        """What a run has shown, where a count of results would not say it."""
        return ""

    def succeeded(self, run: Run) -> bool:
        """For a run that has ended."""
        return bool(run.results) and run.complete

    def score(self, run: Run) -> str:
        """The same in two or three words, for a race."""
        return ""

    def replay(self, result: Any) -> Sequence[Frame]:
        """A result acted out, if it is something that happens."""
        return ()

    def branches(self, steps: Iterable[Step]) -> Iterator[Branching]:
        """Override this, and not `depths`, for a search that is not depth first."""
        path, nodes = [0], 1
        for depths in self.depths(steps):
            parents = []
            for depth in depths:
                del path[max(1, depth) :]
                parents.append(path[-1])
                path.append(nodes)
                nodes += 1
            yield Branching(parents, path[-1])

    def depths(self, steps: Iterable[Step]) -> Iterator[Sequence[int]]:
        """For each step, the depths of the nodes that it adds to the search tree, depth first.

        A step that adds none is a verdict on the last node. By default a step's parent is the
        nearest earlier one whose choices it has all made too.
        """
        above: list[Set[Hashable]] = []
        for number, step in enumerate(steps):
            choices = self.choices(step.state)
            is_root = number == 0 and not choices
            if is_root or (above and choices and choices == above[-1]):
                yield []
                continue
            while above and not (above[-1] and above[-1] < choices):
                above.pop()
            above.append(choices)
            yield [len(above)]

    def choices(self, state: Any) -> Set[Hashable]:
        """The decisions that a state embodies: the items of a set, a sequence or a dict."""
        if isinstance(state, Mapping):
            return set(map(repr, state.items()))
        if isinstance(state, Sequence):
            return set(map(repr, enumerate(state)))
        return state if isinstance(state, Set) else set()


def wording_of(view: View) -> Wording:
    return view.noun_wording if view.noun_wording.noun == view.noun else OWN_NOUN


def _as_text(thing: object) -> Scene:
    text = reprlib.repr(thing)
    return Scene((paragraph(text, 10, 50, 280, 16),), 300, 160, unit=1, description=text)
