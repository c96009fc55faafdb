"""What the player says about a step, and the labels of its counters."""

FRAME = "Step {number:,}\n{caption}"
NO_SUCH_STEPS = "The run ends before these steps."
ANY_STEP = "The program reports “{kind}”."
PARTS_STEP = "“{kind}”: {parts} of {cells}."
A_CUT = "The parts fill the shape: a cut!"

REJECTED = "{reason}: rejected."
PASSES = "Every test is passed: a cut!"
COLOURINGS_COUNTERS = {
    "scattered": "in pieces",
    "unlike": "unlike shapes",
    "unfair": "unfair marks",
}

FIRST_CELL = "Part A starts as the first cell. Dots show where it can grow."
GROWTH = {
    "take": "Take the ringed cell. The part has {has} of {size}.",
    "refuse": "Back up, and this time refuse the ringed cell. The part has {has} of {size}.",
    "stuck": "No border cell is left to take, with only {has} of {size}: a dead end.",
    "pocket": "The part walls off {cells}, which parts of {size} cannot fill: pruned.",
    "candidate": "The part is full size. Can its copies fill the rest?",
    "unfair": "The part does not hold its share of the marks: rejected.",
    "lay": "Lay copy {part} so that it covers the first empty cell.",
    "gap": "No copy fits over the hatched cell: a dead end.",
    "walled": "The copies wall off {cells}, which parts of {size} cannot fill: pruned.",
    "found": A_CUT,
}
GROWTH_COUNTERS = {
    "take": "cells taken",
    "refuse": "cells refused",
    "stuck": "stuck",
    "pocket": "parts pruned",
    "candidate": "candidates",
    "unfair": "unfair marks",
    "lay": "copies laid",
    "gap": "no copy fits",
    "walled": "packings pruned",
}

FIRST_PACKET = "The first cell is in A, so its packet is certain."
CRAMPED = "Part A can reach only {cells}, and needs {size}: pruned."
MOTIONS = {
    "motions": "Try {motions}. Dots show where A can be: {packets} fit, and {size} are needed.",
    "lay": "Lay the ringed packet, to cover the first empty cell. That makes {has} of {size}.",
    "scattered": "The hatched cells of A can no longer be joined to its first cell: pruned.",
    "unfair": "Some part can no longer get its share of the marks: pruned.",
    "gap": "No packet can cover the hatched cell: a dead end.",
    "found": A_CUT,
}
MOTIONS_COUNTERS = {
    "motions": "sets of motions",
    "lay": "packets laid",
    "scattered": "not connected",
    "unfair": "unfair marks",
    "gap": "no packet fits",
}

UNREACHED = "Common region: neither it nor its images reach the hatched cells. Thrown out."
TWIN_CUT = "A symmetry of the shape turns that cut into this one, for free."
FILTERS = {
    "keep": "With {motions}, {cells} could be in A. Keep this start for later.",
    "partial": "Go on from {motions}, with {cells} open to A. Now add another motion.",
    "region": "Common region: only {cells} could be in A, which needs {size}. Thrown out.",
    "symmetry": "Symmetry: this {symmetry} of the shape makes it a set already tried. Skipped.",
    "colours": "Colours: every packet adds up to a multiple of {modulus}, "
    "but the shape to {total}. Thrown out.",
    "forced": "Forced: lay {packets} with no rival for some cell. That makes {has} of {size}.",
    "rarest": "Lay the ringed packet, to cover the cell with fewest options: {has} of {size}.",
    "remembered": "Remembered: the same leftover has already failed. Pruned.",
    "again": "This cut has been reported already.",
}
FILTERS_COUNTERS = {
    "keep": "starts kept",
    "partial": "starts resumed",
    "region": "common region",
    "symmetry": "symmetries",
    "colours": "colour vectors",
    "motions": "sets let through",
    "forced": "forced packets",
    "rarest": "rarest cell",
    "remembered": "remembered",
    "lay": "other packets",
    "scattered": "not connected",
    "unfair": "unfair marks",
    "gap": "no packet fits",
    "again": "cuts met again",
}

START_OUTSIDE = "The scissors can come in from outside at any of the dots."
START_LOOP = "Now try closed loops that start here and never reach the outside."
JUMP = "The scissors enter a hole, and can go on from anywhere on its rim."
NOT_TWO = "That leaves {pieces}, not two: rejected."
LOOP_UNLIKE = "The areas are equal, but one half lies inside the other: rejected."
LINE = {
    "snip": "Snip. The line is {edges} long.",
    "trapped": "Every way on meets the line itself, or repeats a line backwards: a dead end.",
    "unequal": "The pieces have {sizes} cells: rejected.",
    "unlike": "The areas are equal, but the shapes are not: rejected.",
    "unfair": "The halves match, but do not share the marks equally: rejected.",
    "found": A_CUT,
}
LINE_COUNTERS = {
    "snip": "snips",
    "trapped": "dead ends",
    "unequal": "unequal areas",
    "unlike": "unlike shapes",
    "unfair": "unfair marks",
}
