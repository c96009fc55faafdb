"""Messages about sudokus, their transcripts and their widgets."""

HOUSES = {"box": "box", "row": "row", "column": "column"}

# Reading a puzzle
EMPTY = "There is no sudoku here. Write 81 cells, with . or 0 for an empty one."
TOO_LONG = "This text is far too long."
NOT_A_SUDOKU = "A sudoku is text, a list of rows or an array, not {value}."
NOT_A_DIGIT = "Line {line}, place {place}: {value} is not a digit. Write . or 0 for an empty cell."
NOT_NINE = "Line {line} has {cells}, and a row needs 9. Write . or 0 for an empty cell."
NOT_81 = "Line {line} has {cells} cells, where the other lines have a puzzle of 81."
WRONG_COUNT = (
    "A sudoku has 81 cells, and this has {cells} in {rows}. Write . or 0 for an empty one."
)
TWICE = "There are two {digit}s in {house}, at {one} and {other}."
IN_PUZZLE = "Puzzle {number}: "
SEVERAL = (
    "There are {puzzles:,} puzzles here. Give one, or use Sudoku.parse_all or Sudoku.read_all."
)

# Reading a statement
NOT_TEXT = "Statements are text, such as 'A8-3', not {value}."
NO_STATEMENT = "A statement starts with a cell from A1 to I9, but at {place} there is {found}."
SYNTAX = "After {before} there should be {wanted}, but at {place} there is {found}."
PLACE = "line {line}, column {column}"
THE_END = "nothing more"
TERMINALS = {
    "CELLS": "a cell from A1 to I9",
    "DIGITS": "a digit from 1 to 9",
    "HOUSE": "a tag (b, str, stl)",
    "BAND": "a band such as (789)",
    "S": "_s",
    "NS": "_ns",
    "AS": "_as_",
    "LIKEWISE": "likewise",
    "_GAP": "a space",
    "$END": "the end",
}
NAMED_TWICE = "{name} is named twice in one list."
ONE_CELL = "Name exactly one cell here, with its column and its row."
ONE_DIGIT = "Name exactly one digit here."
LONER_AND_PAIR = "One digit goes before _as_ and two after it, as in 8_as_3_7."
TWO_OR_THREE = "A rotation fact is about two or three digits."
STATEMENT_TOO_LONG = "A statement has at most {most:,} characters."
TOO_DEEP = "Suppositions nest at most {most} deep."

# Reports
CHECKER, EXPLAINER = "Sudoku checker", "Sudoku explainer"
REMARK = "line {line}, {text}: {message}"
ERROR, WARNING = "Error in {remark}", "Warning in {remark}"
SUMMARY = "{statement}, {error}, {warning}. {ending}"
FULL, CELLS_LEFT = "The grid is full.", "{cells} to go."
MORE_REMARKS = "And {more:,} more."

# Solving
COUNT_STOPPED = "The search stopped before its end, with {found} so far. There may be more."
NO_SOLUTION = "This puzzle has no solution, so there is nothing to explain."
MANY_SOLUTIONS = "This puzzle has more than one solution: {cell} can be {0} or {1}. Add a given."
EXPLAINING_STOPPED = "The explainer stopped after {statements}. The puzzle does have one solution."
NO_SUCH_LANGUAGE = "The language is 'placement' or 'worktable', not {language}."
NO_SUCH_FAMILY = "There is no family of techniques called {name}. The families: {names}."
NONE_MADE = "Time ran out after {tried} puzzles, and none of them was {grade}."
LOOK_FOR = "The simplest step here: {technique}."
LOOK_IN = "Look at the candidates in {places}."
FOLLOW = "Look at {digits} in {places}."
TRY = "See what would follow if {cell} were {digit}."

# Pictures and the player
A_SUDOKU = "A sudoku with {cells} filled"
EXPLAINED = "{statements}; the hardest is {technique}."
NOTHING_TO_EXPLAIN = "The grid is already full."
CHECKER_COUNTERS = {"ok": "accepted", "warning": "warnings", "error": "errors"}
EXPLAINER_COUNTERS = {"write": "statements", "look": "fruitless looks", "suppose": "options tried"}
LOOKED = "No {technique} makes progress here. Try something harder."
SUPPOSED = "Suppose that {cell} is {digit}. {outcome}"
REFUTED, UNREFUTED = "That fails in {statements}.", "The singles run out with no contradiction."
WROTE = "{technique}: {statement}\n{sentence}"
ALL_WRITTEN = "The grid is full."
STUCK = "These techniques cannot finish the puzzle."

# The board
BOARD = "A sudoku to reason on"
STATEMENT_TIPS = {
    "placement": "Type a statement, such as B4C3G7:P>A8-3",
    "worktable": "Type a statement, such as I8(9)",
}
ADD, HINT, WORK_TABLE, GIVENS = "Add", "Hint", "Work table", "Givens"
GIVENS_TIP = "Change the puzzle: click a cell and a digit, or paste one"
ERASE = "Erase"
LANGUAGES = {"placement": "Placement language", "worktable": "Work-table language"}
TRANSCRIPT_TIP = "Your transcript grows here. You can edit it, or paste one."
START_HERE = "Click a cell and then a digit, or type a statement and press Enter."
PICK_A_CELL = "Click a cell first."
PRESS_ENTER = "This follows. Press Enter to add it."
ACCEPTED, REFUSED, UNFINISHED = "✓ {text}", "✗ {text}", "Keep typing…"
IN_TRANSCRIPT = "✗ Line {line}: {text}"
SOLVED = "Solved, and every step is proved!"
HINT_HEADING = "Hint {number} of 3"
PUZZLE_KEPT = "{error} The puzzle is unchanged."
SOLUTION_COUNTS = "No solution", "One solution", "More than one solution"
EDITING = "{givens}. Click a cell and a digit, or paste a puzzle below. Then press Givens again."
