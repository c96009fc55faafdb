"""What is said about making problems, hints, problem sets and paper."""

NOT_DIVISIBLE = "{cells} cannot be shared equally among {parts} parts. Try {nearest} cells."
TOO_LARGE = "A made problem has at most {most} cells, not {cells}."
NO_ROOM_FOR_HOLE = "It takes at least 8 cells to surround a hole."
NO_FLIP_NEEDED = "A part of fewer than 4 cells is the same as its mirror image, so needs no flip."
NONE_MADE = (
    "None of {tried:,} shapes had {cells} cells, one cut into {parts} parts{wishes}. "
    "Ask for less, or try another size or seed."
)
WISHES = {
    ("flip", True): "a flip",
    ("flip", False): "no flip",
    ("hole", True): "a hole",
    ("hole", False): "no hole",
}
AS_HARD = "the difficulty “{difficulty}”"
NOTHING_TO_MARK = "Marks can only take cuts away, and this puzzle has none. {summary}"
MARKS_STOPPED = "No marks were found that leave just one cut. {summary}"
NO_CELLS_LEFT = "Every cell was used before the marks left just one cut. Try another seed."

UNDECIDED = "The time ran out on {case}. {known}"
WORKS_SO_FAR, NONE_SO_FAR = "So far, {cases} can be done.", "None has worked so far."
IN_PARTS = "{parts} parts"
WITHOUT_CELL = "without the cell in the {row} row and {column} column"
PART_COUNTS, NO_PART_COUNT = "It can be cut into {numbers} parts.", "No number of parts works."
REMOVALS, NO_REMOVAL = "{cells} can be the one to go.", "No cell works."

HINT_AREA = "Every part has {cells}."
HINT_FLIP = {
    True: "At least one part is flipped over.",
    False: "No part needs to be flipped over.",
}
HINT_EDGE = "The cut runs along the red edge."
HINT_PART = "Every part has the shape on the right."
HINT_TITLE = "Hint {number} of {total}"
HINT, HINT_TIP = "Hint", "Each hint gives away more than the one before"
HINT_LOOKING = "Looking for a cut that fits what you have painted..."
HINT_HOPELESS = "What you have painted cannot be finished: no cut fits it. Undo some of it."
HINT_NOTHING_NEW = {
    True: "Only cuts that you have found already fit this. Clear it, if you want another.",
    False: "No new cut that fits this was found before the search stopped.",
}
HINT_STOPPED = "The search stopped before it found a cut that fits. One may still exist."

CUT_IN = "Cut the shape into {parts} congruent parts."
CUT_WAYS = "Cut the shape into {parts} congruent parts, in {ways} different ways."
CUT_ANY = "Into how many congruent parts can the shape be cut? Find every number that works."
CUT_REMOVING = "Remove one cell, and cut the rest into {parts} congruent parts."
NOT_TRIVIAL = "A part has more than one cell."
SAME_WAYS = "Turning or flipping the whole shape does not make a new way."
NO_FLIPS = "No part may be flipped over."
IN_PIECES = "A part may be in several pieces."
SHARE_MARKS = "Every part must have an equal share of each kind of mark."
DO_SUDOKU = "Fill the grid, so that each row, column and box has the digits 1 to 9."
DO_SLIDING = "Slide the tiles into the order shown on the right, in as few moves as you can."
ONLY_WAY, WAYS_IN_ALL = "The only cut.", "{ways} in all, not counting turns and flips."
SOME_WAYS = "There are at least {ways}, not counting turns and flips."
TOO_FEW_WAYS = "It asks for {ways} ways, but has only {found}, not counting turns and flips."
NO_ANSWER_YET = "No answer was found in the time allowed. {summary}"
SLIDES = "{summary} Slide: {tiles}."
ONLY_SOLUTION = "The only solution."
ONE_VARIANT = "Choose only one of: ways, removing a cell, and any number of parts."
ONLY_FOR_SHAPES = "“{name}” is only for cutting problems."
NOT_A_PROBLEM = "A problem is a Task, a shape, (shape, parts), a Sudoku or a Board, not {value}."
IN_PROBLEM = "Problem {number}: {message}"

NO_PROBLEMS = "There are no problems to print."
NOT_A_LIST = "Give a list of problems, such as [(shape, 2)], not {value}."
UNKNOWN_PAPER = "The paper is “A4” or “Letter”, not {value}."
UNDRAWABLE = "The character {character} ({name}), in {place}, cannot be drawn on the sheet."
THE_TITLE, THE_WORDING, PROBLEM_NUMBER = "the title", "the wording", "problem {number}"
TOO_WORDY = "There is too much text in {place} to fit on a page."
ANSWERS = "Answers"
ANSWERS_TO = "{title}: answers"
PAGE = "{number} / {pages}"

AT_LINE = "Line {line}: {message}"
NOT_A_SET = "This is not a problem set. Its first line should be “{header}”."
NEWER_SET = "This problem set is in format {version}, which needs a newer gridwidgets."
UNKNOWN_FIELD = "“{name}” is not a setting. The settings here are {names}."
FIELD_TWICE = "“{name}” is set twice."
WANTS_NUMBER = "“{name}” should be a whole number, not {value}."
WANTS_CHOICE = "“{name}” should be {choices}, not {value}."
STRAY_LINE = "A problem starts with a line that begins “==”."

DESK = "Teacher's desk"
MAKE_TAB, DRAW_TAB, TYPE_TAB, FILES_TAB = "Make", "Draw", "Type", "Files"
KINDS = {"Cutting": "cut", "Sudoku": "sudoku", "Sliding": "sliding"}
KIND, CELLS, PARTS, HOW_MANY, MOVES = "Puzzle", "Cells", "Parts", "How many", "Moves"
DIFFICULTY, FLIP, HOLE = "Difficulty", "Needs a flip", "Has a hole"
EITHER = {"either": "", "yes": True, "no": False}
ANY = "any"
MAKE = "Make problems"
ASK = "Ask for"
ASKS = {
    "one cut": "cut",
    "different ways": "ways",
    "every number of parts": "any",
    "a cell to remove": "remove",
}
WAYS, ALLOW_FLIPS = "Ways", "Allow flips"
ADD, MARK = "Add to the sheet", "Mark it"
MARK_TIP = "Place marks that leave exactly one cut"
NOTHING_TYPED = "Type or paste a sudoku or a sliding board first."
TOO_MANY_TYPED = "That is {count:,} sudokus. Add at most {most} at a time."
PASTE = "Paste a sudoku, or a sliding board such as 413/506/278"
OWN_WORDING = "Your own wording for this problem"
SHEET_TITLE, SHEET_WORDING, PAPER = "Title", "A line under the title", "Paper"
UP, DOWN, REMOVE, BRING_BACK = "Move up", "Move down", "Remove", "Undo"
SHOW_ANSWER, PRINT = "Answer", "Make the PDFs"
SHEET_LINK, KEY_LINK, SET_LINK = (
    "Download the sheet",
    "Download the key",
    "Download the problem set",
)
NO_PROBLEMS_YET = "No problems yet"
EMPTY_SHEET = "The sheet is empty. Press “Make problems”."
FILE, SAVE, OPEN, UPLOAD, GRADED = "File", "Save", "Open", "Upload", "Open the graded set"
SAVED, OPENED = "Saved {problems} in {path}.", "Added {problems}."
WOULD_REPLACE = "{path} exists already. Press Save again to replace it."
KEPT_FAULTS = "These entries were left out, but stay in the file when you save it. {faults}"
BINDER_FORGETS = "Binder keeps no files. Download the problem set to keep your work."
DRAW_FIRST = "Draw a shape first."
LISTED = "{number}. {name}"
SHAPE_NAME, BOARD_NAME = "{cells} cells", "Sliding, {rows} by {columns}"
CUT_NAME, SUDOKU_NAME = "{cells} cells in {parts}", "Sudoku, {givens} givens"
CLEAR = "Clear"
ALREADY_THERE = "This problem is on the sheet already."
ALL_MADE = "Every further problem made was on the sheet already. Try other settings."
