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
