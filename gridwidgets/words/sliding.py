"""Messages about sliding puzzles."""

from gridwidgets.words import many

# Reading a board
EMPTY = "The board is empty. Write its rows like this: 123/456/780"
TOO_LONG = "This is far too long to be one board."
NOT_A_BOARD = "A board is text such as '123/456/780', a list of rows or an array, not {value}."
NOT_A_TILE = (
    "Row {row}, place {column}: {value} is not a tile. Write a number, or 0 or _ for the blank."
)
RAGGED = "Row {row} has {has} places where another has {width}. Write 0 or _ for the blank."
NOT_SQUARE = (
    "One line of {places} does not make a square board. Put / between the rows, "
    "and spaces between the tiles if any has two digits."
)
SIZE = "A board has 2 to {most} rows and 2 to {most} columns. This one is {rows} by {columns}."
WRONG_TILES = "A board of {rows} by {columns} has tiles 1 to {last} and one blank, but {faults}."
REPEATED = "{tile} appears {times} times"
TOO_HIGH = "there is a tile {tile}"
MISSING = "{tile} is missing"
IN_THE_GOAL = "In the goal: {error}"
OTHER_SIZE = (
    "The board is {board.rows} by {board.columns}, but the goal is {goal.rows} by {goal.columns}."
)
NO_SUCH_TILE = "There is no tile {tile}. The tiles are 1 to {last}."
CANNOT_SLIDE = "Tile {tile} is not next to the blank. Only {tiles} can slide."

# Programs and heuristics
TITLES = {
    "by_hand": "The hand method",
    "breadth_first": "Breadth-first search",
    "greedy": "Greedy search",
    "a_star": "A*",
    "ida_star": "IDA*",
    "table": "The distance table",
    "batches": "IDA* in batches",
}
HEURISTICS = {
    "misplaced": "Misplaced tiles",
    "manhattan": "Manhattan",
    "linear_conflict": "Linear conflict",
    "pattern_database": "Pattern database",
}
NO_SUCH_PROGRAM = "There is no sliding program called {name}. Choose {names}."
NOT_A_HEURISTIC = "A heuristic is a function of a board and its goal, or {names}; not {value}."
NOT_AN_ESTIMATE = "{name} gave {value} for {board}. An estimate is a number, 0 or more."
NOT_A_ROUTE = "A solution is the list of positions from the start to the goal. {value} is not one."
SMALL_ONLY = "takes only boards of up to 9 cells"
UP_TO_16 = "takes only 4 by 4 and boards of up to 12 cells"
NO_TABLE = "A full table is made only for boards of up to {most} cells."
NO_PATTERNS = "There are pattern databases only for 4 by 4 and for boards of up to 12 cells."
BUILDING = "Building the pattern databases, once only: {bar}"

# Results
SHORTEST = "{moves}, the fewest possible."
NOT_SHORTEST = "{moves}, which may not be optimal."
SLIDE_THESE = "Slide tiles {tiles}."
STOPPED = "{title} {why} after {steps}. The board can be solved, and needs at least {moves}."
OUT_OF_BUDGET = "ran out of budget"
WHY_STOPPED = {
    "out of memory": "filled the memory that it is allowed",
    "interrupted": "was interrupted",
    "finished": "gave up",
}
TOO_FAR = "No board of this size is more than {most} moves from this goal."
TOO_LONG_A_SHUFFLE = "A shuffle is at most {most} moves."
NO_SHUFFLE = "No board at exactly {distance} moves was found in time. Try a smaller distance."

# In the player
START, MOVE = "Start", "Move {number}"
FIRST_MOVES = "The first {shown} moves are shown."
SLIDING = "Sliding {tile}"
SOLVED_IN = "Solved in {summary}"
AT_LEAST = "The board can be solved, and needs at least {moves}."
REPLAYED = "Move {number} of {moves}: slide {tile}."
BATCH_COUNTERS = {"deepen": "rounds", "batch": "batches"}
BATCH = "Expand {nodes} at once, each {g} from the start. Children over the bound are dropped."
BEST_OF = "the best of {size:,}"
WALK_COUNTERS = {"slide": "slides"}
DOWNHILL = "{move} leaves {left}, says the table. That is one fewer, so do it."
HAND_COUNTERS = {"stage": "stages", "slide": "slides"}
HAND_SLIDE = "{stage} Slide {tile}."
STAGES = {
    "place": "Bring {first} home, and lock it.",
    "park": "Park {first} in the corner, one place past its home.",
    "bring": "Bring {first} next to the parked tile, on the open side.",
    "free": "The trap: {last} is shut in beside {first}. Free it, and park {first} again.",
    "turn": "Turn {tiles} into place together, and lock them.",
    "rotate": "Rotate {tiles} round the last square.",
    "return": "Walk the blank to where this goal wants it.",
}

# The board to play on
BOARD = "A board to play on"
HINT, EDIT, SHUFFLE, SLIDE = "Hint", "Edit", "Shuffle", "Slide"
EDIT_TIP = "Click two tiles to lift them out and swap them"
DISTANCE, DISTANCE_TIP = "to", "How many moves from the goal"
DISTANCE_UNIT = "moves"
BOARD_BOX, GOAL_BOX = "Board", "Goal"
BOARD_KEPT = "{error} The board is unchanged."
MOVES_MADE = "{moves} made"
FEWEST = "The fewest possible is {moves:,}."
FEWEST_AT_LEAST = "The fewest possible is at least {moves:,}."
CLICK_A_TILE = "Click a tile next to the blank."
SOLVED = "Solved in {moves}!"
PERFECT = "Nobody can do better."
AT_THE_GOAL = "This is the goal. Press Shuffle."
UNSOLVABLE, SOLVABLE = "Unsolvable", "Solvable"
PICK_TWO = "Click two tiles to swap them."
THINKING = "Thinking…"
SHORTEST_HINT = "Slide {tile}. From here the shortest way takes {moves}."
HAND_HINT = "Slide {tile}. From here the hand method takes {moves}; there may be a shorter way."
TRAINER, RACE = "Sliding-puzzle trainer", "Race of the heuristics"
HEURISTIC = "Heuristic"


def tile_name(tile: int) -> str:
    return f"tile {tile}" if tile else "the blank"


def parity(swaps: int, steps: int) -> str:
    one, other = ("odd" if number % 2 else "even" for number in (swaps, steps))
    facts = (
        f"{many(swaps, 'swap')} ({one}) would put the board right, "
        f"and the blank is {many(steps, 'step')} ({other}) from home."
    )
    if one == other:
        return f"{facts} Both are {one}, so the board can be solved."
    return f"{facts} A slide changes both by one, so they can never both be 0: it is unsolvable."
