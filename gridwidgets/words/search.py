"""Messages about programs and runs."""

NOT_A_PROGRAM = "A program is a generator function that takes the puzzle, not {value}."
NOT_A_GENERATOR = "{name} returned {value}. A program must yield its steps."
NOT_A_STEP = "Step {number} of {name} is {value}. Yield a kind and a state: yield 'try', state"
UNHASHABLE = "Step {number} of {name} found {value}. Report a result as a tuple or a frozenset."
UNKNOWN_SWITCH = "{name} has no switch called {switch}. Its switches: {switches}."
NO_SWITCHES = "none"
PROGRESS = "{title}: {steps:,} steps, {found:,} found. Interrupt to keep what there is."
