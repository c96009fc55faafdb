"""The colours. The parts use Okabe and Ito's set, which colour-blind readers can tell apart."""

ORANGE = "#E69F00"
SKY = "#56B4E9"
GREEN = "#009E73"
YELLOW = "#F0E442"
BLUE = "#0072B2"
VERMILION = "#D55E00"
PURPLE = "#CC79A7"

PAPER = "#FFFFFF"
INK = "#1F2933"
PENCIL = "#5F6B76"
RULING = "#D9DEE3"
CELL = "#CBD5DF"
FADED = "#EEF1F4"
TROUBLE = "#F7CDB0"

# Neighbours in this order also differ in lightness, for grey-scale paper.
PARTS = (ORANGE, SKY, YELLOW, GREEN, PURPLE, BLUE, VERMILION)


def part_colour(index: int) -> str:
    return PARTS[index % len(PARTS)]


def ink_on(colour: str) -> str:
    return PAPER if colour in (BLUE, GREEN, VERMILION, INK) else INK
