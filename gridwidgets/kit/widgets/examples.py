"""The page of examples that an editor can show in place of its paper."""

from collections.abc import Callable, Mapping
from typing import Protocol

from gridwidgets.draw.contact_sheet import ContactSheet
from gridwidgets.draw.scene import Scene
from gridwidgets.grid import Cell, Shape
from gridwidgets.grid.pictures import coloured


class Example(Protocol):
    @property
    def shape(self) -> Shape: ...


class Examples:
    def __init__(self, examples: Mapping[str, Example], caption: Callable[[str], str]) -> None:
        self._examples, self._caption = dict(examples), caption
        side = max(3, int((len(examples) - 0.5) ** 0.5) + 1) if examples else 1
        self.sheet = ContactSheet(side, side)

    def __len__(self) -> int:
        return len(self._examples)

    def scene(self) -> Scene:
        scenes = [coloured(example.shape) for example in self._examples.values()]
        return self.sheet.scene(scenes, list(map(self._caption, self._examples)))

    def at(self, cell: Cell) -> tuple[str, Example] | None:
        """The caption and the example in a slot."""
        if (slot := self.sheet.slot_at(cell)) is None or slot >= len(self):
            return None
        name = list(self._examples)[slot]
        return self._caption(name), self._examples[name]
