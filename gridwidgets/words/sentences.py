"""The phrases from which a sudoku statement is put into English."""

LIKEWISE = "The next placements are found in the same way."
NOTE = "Note that {notes}."
ROWLESS = "a cell of column {column}"
BAND = "columns {first} to {last}", "rows {first} to {last}"
AND, SINCE, THEN = ", and ", "since {why}", "; so "
RULES = {"": "", "P": " by covering", "V": " by displacement"}
HELPED = ", with the help of {cells}"
DISPLACED = " of {digits}"
FILLED = "we have {cells}"
GOES_IN = "{digit} goes in {cell}"
ONLY_PLACE = ", its only place in the {house}"
ONE_OF = "{cells} is {digits}", "each of {cells} is {digits}"
SOMEWHERE = "{digits} must be in {cells}"
HOLDS = "{cells} holds {digits}", "{cells} hold {digits}", "{cells} hold {digits} in some order"
SO_DO = ", as do {cells}"
NARROWED = "{cell}, which could be {prior}, is left with {digit}"
CANNOT = "{digits} cannot be in {cells}"
ROTATIONS = {
    "s": "{digits} travel together",
    "ns": "{digits} share a mini-row but do not all travel together",
    "as": "{loner} travels the opposite way to the pair {digits}",
}
IN_BAND = "{fact} in {band}"
SUPPOSE = (
    "if {cell} were {digit}, {ending}",
    "if {cell} were {digit}, then after one step {ending}",
    "if {cell} were {digit}, then after {steps} steps {ending}",
)
HOMELESS = "{digit} would have no place in {house}"
NO_DIGIT = "{cell} would have no digit"
