"""Descriptions of pictures."""

from typing import Protocol

SHAPE = "A shape of {cells}"
IN_PARTS = "{shape} with {parts} coloured"
ADDRESSES = "The cells {cells} on numbered paper"
START_AND_GOAL = "Start", "Goal"
NOTHING = "Nothing to show."
POSITIONS = (
    *("As it is", "Turned 90°", "Turned 180°", "Turned 270°"),
    *("Flipped", "Flipped, turned 90°", "Flipped, turned 180°", "Flipped, turned 270°"),
)
OVERLAP = "A shape and its image under a {motion}"
PLAIN_TREE_KEY = "Rings are {noun}s."
TREE_KEY = "Rings are {noun}s, red dots are branches that were cut off."
FIRST_STEPS = "The first {steps}"
LAYS_ON = "A {motion} lays A on {part}."


class Motion(Protocol):
    @property
    def kind(self) -> str: ...

    @property
    def angle(self) -> int: ...


def motion_name(motion: Motion) -> str:
    if motion.kind == "turn":
        return {
            90: "quarter turn clockwise about the dot",
            180: "half turn about the dot",
            -90: "quarter turn anticlockwise about the dot",
        }[motion.angle]
    return {
        "slide": "slide along the arrow",
        "mirror": "flip over the dashed line",
        "glide": "flip over the dashed line with a slide along it",
    }[motion.kind]


def short_motion_name(motion: Motion) -> str:
    if motion.kind == "turn":
        return "half turn" if motion.angle == 180 else "quarter turn"
    return {"slide": "slide", "mirror": "flip", "glide": "glide"}[motion.kind]
