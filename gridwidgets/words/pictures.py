"""Descriptions of pictures."""

from typing import Protocol

SHAPE = "A shape of {cells}"
IN_PARTS = "{shape} with {parts} coloured"
ADDRESSES = "The cells {cells} on numbered paper"
NOTHING = "Nothing to show."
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
