"""The labels of count tables and their charts."""

UNIT = "Unit: {unit}."
HOW = {
    "counted": "counted",
    "formula": "by formula",
    "published": "published",
    "stopped": "stopped",
    "refused": "cannot take this puzzle",
}
LEGEND = {
    "counted": "Plain numbers were counted by running the program.",
    "formula": "ƒ by formula, not counted.",
    "published": "† a published value.",
    "stopped": "≥ stopped by the budget; the true number is at least this.",
    "refused": "– the program cannot take this puzzle.",
}
HOW_COLUMN = "{column} (how)"
PUZZLE, STEPS = "Puzzle", "steps"
WORK = "Work done"
RAGGED = "Row {row} has {entries} entries, but the table has {columns} columns."
NO_COUNTS = "The table has no counts to plot."
NO_COLUMN = "The table has no column called {name}. Its columns: {columns}."
NOT_A_MAPPING = "{name} must be a dict from a label to each, not {value}."
CHART = "Chart: {title}"
HOLLOW = "{kinds}"
