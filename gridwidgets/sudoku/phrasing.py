"""Saying a step in one language or the other."""

from gridwidgets.errors import InputError
from gridwidgets.language import _
from gridwidgets.sudoku import constraints as c
from gridwidgets.sudoku import statements as s
from gridwidgets.sudoku.geometry import DIGITS_IN, HOUSES_OF, PEERS, House, house_of, mask_of
from gridwidgets.sudoku.knowledge import Knowledge
from gridwidgets.sudoku.suppositions import Proof

LANGUAGES = "placement", "worktable"


def checked_language(language: object) -> str:
    if not isinstance(language, str) or language not in LANGUAGES:
        raise InputError(
            _("The language is 'placement' or 'worktable', not {language}.").format(
                language=repr(language)[:40]
            )
        )
    return language


def phrased(chain: s.Chain, known: Knowledge, language: str) -> s.Chain:
    """A work-table statement in a language. Without a table on show, singles cite their sources."""
    match chain.links:
        case ((s.Holding((cell,), (digit,), kind),),) if language == "placement":
            if kind:
                sources, rule = _covering(known, cell, digit, house_of(cell, kind)), "P"
            else:
                sources, rule = _displacing(known, cell, digit), "V"
            placement = s.Placement(cell, (digit,))
            if not sources:
                return s.alone(placement)
            held = tuple(dict.fromkeys(known.digits[source] for source in sources))
            return s.because((s.Holding(sources, held),), rule, placement)
        case ((s.Holding(cells, digits),),) if language == "placement":
            return s.alone(s.Group((cells,), digits))
    return chain


def placing(known: Knowledge, cell: int, digit: int, language: str) -> s.Chain:
    """The statement that puts a digit in a cell: with its reason if there is one, else bare."""
    kinds = [house.kind for house in HOUSES_OF[cell] if known.places(digit, house) == [cell]]
    chain = s.alone(s.Holding((cell,), (digit,), "".join(kinds[:1])))
    if not known.digits[cell] and (kinds or known.candidates[cell] == 1 << digit):
        return phrased(chain, known, language)
    return s.alone(s.Placement(cell, (digit,))) if language == "placement" else chain


def supposing(proof: Proof, language: str) -> s.Chain:
    steps = []
    for step in proof.steps:
        if isinstance(step, Proof):
            steps.append(supposing(step, language))
            continue
        (cell, digit), house = c.effects()[step].option, c.CONSTRAINTS[step // c.WIDTH].house
        held = s.Holding((cell,), (digit,), house.kind if house else "")
        steps.append(s.alone(s.Placement(cell, (digit,)) if language == "placement" else held))
    house, ((cell, digit), *__) = c.CONSTRAINTS[proof.dead_end]
    dead_end = s.DeadEnd(cell, digit, house.kind) if house else s.DeadEnd(cell)
    cell, digit = proof.option.option
    supposition = s.Supposition(cell, digit, tuple(steps), dead_end)
    return s.because((supposition,), "", s.Strike((cell,), (digit,)))


def _covering(known: Knowledge, cell: int, digit: int, house: House) -> s.Cells:
    """A few copies of the digit that between them see every other open cell of the house."""
    rivals = {c for c in house.cells if not known.digits[c] and known.allowed[c] >> digit & 1}
    rivals -= {cell}
    copies, sources = [c for c, held in enumerate(known.digits) if held == digit], []
    while rivals:
        sources.append(max(copies, key=lambda source: len(rivals & PEERS[source])))
        rivals -= PEERS[sources[-1]]
    return tuple(sorted(sources))


def _displacing(known: Knowledge, cell: int, digit: int) -> s.Cells:
    """A cell for each rival digit that the fullest house does not already account for."""
    rivals = known.allowed[cell] & ~(1 << digit)
    left = [rivals & ~mask_of(known.digits[c] for c in house.cells) for house in HOUSES_OF[cell]]
    holder = {known.digits[peer]: peer for peer in sorted(PEERS[cell])}
    return tuple(holder[rival] for rival in DIGITS_IN[min(left, key=int.bit_count)])
