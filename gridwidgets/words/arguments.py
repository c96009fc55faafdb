"""Messages about a bad argument."""

WHOLE_NUMBER = "{name} must be a whole number, {least} or more, not {value}."
YES_OR_NO = "{name} must be True or False, not {value}."
SECONDS = "seconds must be a number, 0 or more, or None for no limit, not {value}."
ONE_OF = "{name} must be {choices}, not {value}."
TOO_MANY_ITEMS = "The list is too long: it has more than {most:,} items."
