"""What the player says about the steps of programs 6 to 9."""

from gridwidgets.words.captions import A_CUT, GROWTH

OFFERS = "List the motions that leave room for a part: {motions}."
AGAIN = "This cut has been reported already."

SAT = {
    "offers": OFFERS,
    "clauses": "{rule}: {clauses} so far.",
    "thinking": "No model yet, after {conflicts}. The solver has learnt from each, and goes on.",
    "island": "A model, but the hatched island of A is cut off. Each of its cells gets a clause.",
    "found": "A model with A in one piece: a cut! Add a clause that forbids it, and ask again.",
    "no model": "No model is left, so there are no more cuts.",
}
RULES = {
    "one_part_each": "Every cell is in exactly one part",
    "some_motion": "Every part after A has a motion",
    "true_copies": "A part holds just the images of A",
    "names_in_order": "Parts are named in reading order",
    "fair_marks": "No part has too many marks",
}
SAT_COUNTERS = {
    "offers": "lists of motions",
    "clauses": "batches of clauses",
    "thinking": "pauses for breath",
    "island": "islands forbidden",
    "no model": "proofs of no more",
}
NEW_CLAUSE = "New: {clause}"
NOT, OR = "not ", " or "

SWEEP = {
    "skip": "This part walls off cells, is unfair, or has a form that was swept before: skipped.",
    "form": "A new form of part. Sweep the shape with its copies.",
    "line": "The line reaches the ringed cell. Its table has {states}, standing for {ways}.",
    "batch": "Still at the ringed cell, working through {states}.",
    "blocked": "In no state can the hatched cell be covered. This form gives no cut.",
    "counted": "The line is through. This form gives {cuts}, counted without being listed.",
    "found": "Walking back through the tables gives a cut.",
}
SWEEP_COUNTERS = {
    "skip": "parts skipped",
    "form": "forms swept",
    "line": "cells passed",
    "batch": "long tables",
    "blocked": "forms blocked",
    "counted": "forms that tile",
}
BLOCKS = "Before sweeping, rule the rectangle into blocks: a cut!"
MORE_STATES = "+ {number:,} more"
HALF_TURNS = {
    "line": "Colour one more cell, both ways. The table has {states}, standing for {ways}.",
    "batch": "Still working through {states}.",
    "counted": "Glue each of the {states} to itself, upside down. That leaves {cuts}.",
}
HALF_TURNS_COUNTERS = {"line": "cells passed", "batch": "long tables", "counted": "gluings"}
HALVINGS = "The half turn makes {cuts}."

MEET = {
    "part": "Listing what part A could be.",
    "offers": OFFERS,
    "carry": "A {motion} gives a new copy of {parts}.",
    "start": "A start, with {motions}. It carries {parts} without overlap.",
    "file": "A small half. File it under {prints}; the table now has {size:,}.",
    "miss": "A large half. Nothing in the table covers just what it leaves: rejected.",
    "match": "A large half. The table has a partner that covers just what it leaves.",
    "twice": "It has a partner, but their motions are out of order. Another split gives this cut.",
    "found": "The two halves fit together: a cut!",
}
MEET_COUNTERS = {
    "part": "parts listed",
    "offers": "lists of motions",
    "carry": "motions prepared",
    "start": "starts",
    "file": "small halves filed",
    "miss": "no partner",
    "twice": "out of order",
    "match": "partner found",
}
THE_HALF, ITS_PRINT, WANTED = "The half", "Its fingerprint", "The fingerprint wanted"

ANY_MOTION = "Few motions still fit, so try each. Part {part} is A after a {motion}."
ALL_MOTIONS = "Every motion is known. Lay the packets that are forced: A has {has} of {size}."
LAZY = {
    "offers": OFFERS,
    "start": "Part A holds the ringed cell. No motion is chosen yet.",
    "motion": "The ringed cell needs a part. Try {part}, which is A after a {motion}.",
    "extend": "Or the ringed cell is in a part that already has its motion.",
    "take": "Take the ringed cell into A, with all that follows. A has {has} of {size}.",
    "refuse": "Keep the ringed cell out of A, with all that follows. A has {has} of {size}.",
    "cramped": "A cannot be one piece of {size} cells within the dots: pruned.",
    "overlap": "Two parts would both hold the crossed cells: pruned.",
    "unreached": "The hatched cells are too many for the parts that are still to come: pruned.",
    "pocket": "No part can reach the hatched cells, and a new one has no room there: pruned.",
    "unfair": "Some part can no longer get its share of the marks: pruned.",
    "uneven": "That leaves some part without its share of the marks: a dead end.",
    "gap": "That leaves some cell with no packet to cover it: a dead end.",
    "scattered": "That cuts A in two: a dead end.",
    "candidate": "Only {size} cells are left for A, so it is settled. Pack its copies.",
    "known": "A is settled, and this part has been packed before.",
    "lay": GROWTH["lay"],
    "no copy": GROWTH["gap"],
    "again": AGAIN,
    "found": A_CUT,
}
LAZY_COUNTERS = {
    "offers": "lists of motions",
    "start": "starts",
    "motion": "motions tried",
    "extend": "parts extended",
    "take": "cells taken",
    "refuse": "cells refused",
    "cramped": "A cramped",
    "overlap": "overlaps",
    "unreached": "too much left",
    "pocket": "pockets",
    "unfair": "unfair marks",
    "uneven": "marks run out",
    "gap": "no packet fits",
    "scattered": "not connected",
    "candidate": "parts settled",
    "known": "parts met again",
    "lay": "copies laid",
    "no copy": "no copy fits",
    "again": "cuts met again",
}
