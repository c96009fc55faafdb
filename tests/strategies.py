"""Random shapes and puzzles: with holes, corner contacts, symmetries, marks and separate pieces."""

from hypothesis import strategies as st

from gridwidgets.cutting import Puzzle, Shape
from gridwidgets.grid import Motion, neighbours, normalised, positions

cells = st.tuples(st.integers(0, 4), st.integers(0, 4))
cell_sets = st.frozensets(cells, min_size=1, max_size=12)
motions = st.builds(Motion, st.integers(0, 7), st.integers(-5, 5), st.integers(-5, 5))


@st.composite
def shapes(draw, kinds=""):
    chosen = sorted(draw(cell_sets))
    marks = st.dictionaries(st.sampled_from(chosen), st.sampled_from(kinds)) if kinds else None
    return Shape(chosen, draw(marks) if kinds else None)


@st.composite
def _glued(draw, parts, size):
    """Copies of one part, mostly touching, so that there is a cut to find."""
    part = {(0, 0)}
    while len(part) < size:
        part.add(draw(st.sampled_from(sorted({n for c in part for n in neighbours(c)} - part))))
    whole = set(part)
    for _ in range(parts - 1):
        copy = normalised(draw(st.sampled_from(list(positions(sorted(part))))))
        span = range(-parts * size - 1, parts * size + 2)
        placings = ({(r + y, c + x) for r, c in copy} for y in span for x in span)
        free = [placing for placing in placings if not placing & whole]
        rim = {n for cell in whole for n in neighbours(cell)}
        free.sort(key=lambda p: (-len(p & rim), min(abs(r) + abs(c) for r, c in p), sorted(p)))
        whole |= free[draw(st.one_of(st.integers(0, 3), st.integers(0, 40))) % len(free)]
    return whole


@st.composite
def _carved(draw, count):
    """A box with cells taken out, in symmetric pairs half of the time."""
    rows = draw(st.integers(2, 4))
    columns = -(-count // rows) + draw(st.integers(0, 1))
    box = list(Shape.rectangle(rows, columns))
    order = draw(st.permutations(box))
    if draw(st.booleans()):
        twin = draw(st.sampled_from(Shape(box).symmetries[1:]))
        order = list(dict.fromkeys(c for cell in order for c in (cell, twin(cell))))
    return set(order[:count])


@st.composite
def puzzles(draw, parts=None, connected=None):
    """Small enough to try every colouring."""
    parts = parts or draw(st.sampled_from([2, 2, 2, 3, 3, 4, 5, 1]))
    most = {1: 5, 2: 6, 3: 4, 4: 3, 5: 2}[parts]
    size = most - draw(st.integers(0, most - 1))
    whole = sorted(draw(st.one_of(_glued(parts, size), _carved(parts * size))))
    marked = draw(st.permutations(whole))[: parts * draw(st.sampled_from([0, 0, 0, 1, 2]))]
    marks = {cell: "ox"[index // parts] for index, cell in enumerate(marked)}
    if connected is None:
        connected = draw(st.sampled_from([True, True, False]))
    return Puzzle(Shape(whole, marks), parts, draw(st.booleans()), connected)
