"""What is said about cuts, and about why something is not one."""

AREA_DOES_NOT_DIVIDE = "{cells} cannot be shared equally among {parts} parts."
MARKS_DO_NOT_DIVIDE = "{marks} “{kind}” cannot be shared equally among {parts} parts."

WRONG_NUMBER = "The puzzle asks for {wanted}, not {parts}."
OUTSIDE = "Part {part} has a cell outside the shape, at {cell}."
OVERLAP = "Parts {other} and {part} both hold the cell at {cell}."
UNUSED = "{cells} still to be given to a part."
WRONG_AREA = "Part {part} has {cells}, but every part needs {size}."
SCATTERED = "Part {part} falls into {pieces} pieces."
UNLIKE = "Part {part} is not the same shape as part A."
MIRRORED = "Part {part} is the mirror image of part A, and flips are not allowed."
UNFAIR = "Part {part} has {marks} “{kind}”, but every part needs {share}."

NOT_PARTS = "A cut is a list of parts, each a collection of (row, column) cells, not {value}."
NOT_A_CUT = "The program reported a cut that is not one. {reason}"
BAD_CUT_TEXT = "Line {line}, column {column}: {text} is not a part's letter or a dot."
EMPTY_CUT = "The cut has no cells. Write each cell as its part's letter."
MARKS_ELSEWHERE = "The marks under the cut are drawn on a different shape."
BAD_RESULT = "Line {line} is not as a result prints it: {text}."
BAD_LISTED_CUT = "Cut {number} breaks the rules. {reason}"

UNKNOWN_PROGRAM = "There is no program called {name}. Choose {names}."
CANNOT = "{title} {objection}. {others}"
USE_INSTEAD = "Use {names} instead."
ONLY_CONNECTED = "builds only connected parts"
ONLY_HALF_TURNS = (
    "only halves a connected shape without marks, up to 14 cells wide, that is the same upside down"
)
ONLY_HALVES = "cuts only into two connected parts"

MEANINGS = {
    None: "all cuts",
    "rotation": "up to rotation",
    "symmetry": "up to symmetry",
    "part": "by the part's shape",
}
RULES = "{parts}, {connected}, {flips}"
FLIPS = {True: "flips allowed", False: "no flips"}
CONNECTED = {True: "connected", False: "connected or not"}

NO_CUT = "No cut exists."
NO_CUT_BECAUSE = "No cut exists: {reason}"
ALL_FOUND = "{cuts} in all."
STOPPED = "Stopped after {steps} with {cuts} found so far. There may be more."
STOPPED_EMPTY = "Stopped after {steps} before finding a cut. One may still exist."
NO_MEMORY = "This program has filled the memory that it is allowed; try another."
NO_PROMISE = "Finished with {cuts}, but this program may miss cuts of this puzzle."
COUNTED_APART = "Symmetric cuts are counted separately."
FIRST_SHOWN = "The first {shown} are shown."

COUNTING = "Counting"
COUNT_STOPPED = "The count was stopped after {steps}. There are at least {total:,} cuts."
COUNT_TOO_BIG = "The count ran out of memory after {steps}. There are at least {total:,} cuts."

CHOSEN = "Chosen because {why}."
TINY = "with only {cells} it is quick, and the easiest to follow"
FEW_FORMS = "parts of {size} have few forms to try, and a line of {width} crosses the shape"
TOO_WIDE = "a sweep across {width} cells would have too many states"
MANY_FORMS = "parts of {size} have too many forms to try, and corners will pin the motions down"
IN_PIECES = "parts in pieces have too many forms to try"
