"""Messages about a shape that cannot be read."""

LINE = "Line {line}"
ROW = "Row {line}"

EMPTY = "The shape has no cells. Type # for a cell and . for a gap."
TOO_MANY_CELLS = "The shape has {cells:,} cells; the limit is {limit:,}."
TOO_WIDE = (
    "The shape spreads over {rows:,} rows and {columns:,} columns; "
    "the limit is {limit:,} squares in all."
)
TOO_LONG = "The input is longer than {limit:,} symbols, too long for a shape."
NOT_A_SHAPE = (
    "A shape is text, a list of rows, a list of (row, column) pairs or an array, not {value}."
)

TITLE_OR_MARKS = (
    "{place} is ambiguous: {text} could be a title or a row of marks. End a title with a colon; "
    "for marks, put a row of dots above it."
)
WORDS_IN_GRID = (
    "{place} is ambiguous: {text} looks like words, not a row. Delete it or, if these are marks, "
    "begin with a line such as 'marks: a b'."
)
SIZE_OR_ROW = "{place} is ambiguous: {text} could be the size or a row. Write rows with # and dots."
WRONG_SIZE = (
    "{place} gives a width of {width} and a height of {height}, "
    "but the rows are {columns} wide and {rows} high."
)
SPACED_SLASH = (
    "{place} is ambiguous: the spaces around / could be gaps. Remove them, and use dots for gaps."
)
UNEVEN_INDENT = (
    "{place} is ambiguous: its leading spaces could be gaps or a slip. "
    "Line the rows up, and use dots for gaps."
)
BLANK_LINE = "{place} is blank, which is ambiguous. Delete it, or write an empty row as dots."
MIXED_SEPARATORS = "{place} separates cells with {found}, but an earlier row uses {expected}."
LONG_FIELD = "{place}, column {column}: {text} is not one symbol. Put one symbol in each field."
UNKNOWN_SYMBOL = (
    "{place}, column {column}: {text} is neither a cell nor a gap. "
    "Write cells as #; beside #, other symbols are marks."
)
TWO_FILLS = (
    "{place}, column {column}: {text} beside {other} is ambiguous, as either could be the cell. "
    "Write cells as # and gaps as dots."
)
BAD_MARK = "{place}, column {column}: {text} cannot be a mark. Use a letter, a digit or a sign."
DOUBTFUL_MARK = (
    "{place}, column {column}: {text} is ambiguous. Write a gap as a dot and start a row with / or "
    "a new line. If it is a mark, begin with a line such as 'marks: a b' that lists it."
)
UNLISTED_MARK = "{place}, column {column}: {text} is not in the line that lists the marks."

BAD_CELL = "Item {item}: {value} is not a (row, column) pair of whole numbers."
REPEATED_CELL = "Item {item}: the cell {value} is listed twice."
BAD_ROW = "Row {line}: {value} is not a row. Give every row in the same form."
BAD_ENTRY = "Row {line}, column {column}: {value} is not 0, 1 or a single symbol."
PAIRS_OR_ROWS = (
    "The list is ambiguous: it could be (row, column) pairs or rows of 0 and 1. "
    "Write pairs as tuples, or rows as strings."
)
MARK_OFF_SHAPE = "The mark at {cell} is not on a cell of the shape."
MARK_NOT_SYMBOL = "The mark at {cell} must be one letter, digit or sign, not {value}."

UNREADABLE_FILE = "{path} cannot be read: {reason}."
FILE_TOO_BIG = "{path} is larger than {limit:,} bytes, too large for a puzzle."
NOT_TEXT = "{path} is not a text file. Save it as plain text or CSV."
UNWRITABLE_FILE = "{path} cannot be written: {reason}."
NOT_A_PATH = "{value} is not the name of a file."
NOT_A_PICTURE = "{path} should end in .png, .svg or .pdf."
