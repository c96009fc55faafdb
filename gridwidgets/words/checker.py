"""Why a sudoku statement is refused or queried. The checker adds the full stop."""

AND = "; and "
NOT_A_SINGLE = "Nothing forces {digit} into {cell} yet: {reasons}"
NOT_A_GROUP = "This is not a group yet: {reasons}"
TOO_LITTLE = "The citation is not enough: {reasons}"
STILL_GO = "{digit} can still go in {cells}"
ALREADY_IN = "{digit} is already in {cells}"
STILL_BE = "{cell} can still be {digits}"
IN_HOUSE = "{text}, in {house}"

GIVEN = "{cell} is a given {has}"
HOLDS = "{cell} already holds {has}"
HOLDS_OTHER = "{cell} holds {has}, not {digits}"
MISQUOTED = "{cells} holds {has}, not {digits}", "{cells} hold {has}, not {digits}"
CLASH = "{digit} cannot go in {cell}: {house} already has one, in {other}"
STRUCK = "{digit} cannot go in {cell}: an earlier statement struck it out"
EMPTY_SOURCE = "{cell} is empty. Cite filled cells, or the whole of a group that you have proved"
UNSEEN = "{source} does not see {cell}, so it displaces nothing there"
NOT_THOSE_DIGITS = "The cited cells do not hold exactly {digits}"
NO_HELPER = "{helper} cannot help: it must be in the house of {cell} that is covered, and be filled"
COVERING_PLACES = "Covering (P) leads to a placement or a group. For a strike, write V"
ONE_DIGIT = "Only one digit can be placed in {cell}"
NO_CONCLUSION = (
    "These are only cells. Add what follows, such as A8-3 or I8(9). "
    "A space ends a statement, so join cells with _"
)

GROUP_OF_ONE = "{cell} is empty. To place a digit, write - in place of ="
UNEVEN = "A group has as many cells as digits, and this has {cells} for {digits}"
NO_HOUSE = "{cells} do not share a box, a row or a column"

NO_REASON = "{digit} can still go in {cell}. Say what rules it out"
STILL_ALLOWED = "{digit} can still go in {cell}: what is cited leaves room for it"
TOO_MANY_CHOICES = "A pattern has at most {most} premises. Use a supposition"

NOT_ROTATING = "The digits can travel through {band} in {ways}, and this fails in {fails:,} of them"
NOT_ROTATING_ANYWHERE = (
    "This is not forced in any band or stack. It comes closest in {band}, "
    "where the digits can travel in {ways} and it fails in {fails:,}"
)
FALSE_EVERYWHERE = "The digits cannot travel like that in any band or stack that it could mean"

SOURCE_WITHOUT_ROW = "A cited cell needs its row"
NO_ROW = "The row is left out, and there is no row in which this follows"
ROWS_FIT = "The row is left out, and rows {rows} all fit. Say which"

INSIDE = "Inside {supposition}, at {step}: {error}"
NO_DEAD_END = "That is no contradiction: {reason}"

REPEAT = "This was known already"
NEEDLESS = "The step does not need {cells}"
WRONG_TAG = "It is a single, but not because {digit} has one place in {house}"
WRONG_GROUP_TAG = "{cells} do not share a {kind}"
