"""The rules by which a conclusion follows. Each raises a Refusal, or updates what is known."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from gridwidgets.language import Form, _, plural
from gridwidgets.sudoku import rotation
from gridwidgets.sudoku.citation import Choice, Citation
from gridwidgets.sudoku.geometry import (
    DIGITS,
    DIGITS_IN,
    HOUSES_OF,
    KINDS,
    PEERS,
    House,
    house_of,
    mask_of,
    name_of,
    shared_houses,
)
from gridwidgets.sudoku.knowledge import Knowledge
from gridwidgets.sudoku.reasons import not_forced, still_be, still_go
from gridwidgets.sudoku.sentences import cells_named, digits_named
from gridwidgets.sudoku.statements import Cells, DeadEnd, Digits, Rotation
from gridwidgets.sudoku.verdicts import Refusal, Working


@dataclass
class Rules:
    known: Knowledge
    working: Working = field(default_factory=Working)
    warnings: list[str] = field(default_factory=list)

    def place(self, cell: int, digit: int, cited: Citation, prior: Digits, tag: str) -> bool:
        """A naked or a hidden single. False if the digit was there already."""
        if self.known.digits[cell] == digit:
            self._require_prior((cell,), prior, cited)
            return False
        self.require_candidate(cell, digit)
        self._require_prior((cell,), prior, cited)
        rule, failures = cited.rule.name, []
        for name, attempt in ("P", self._cover), ("V", self._displace):
            if rule in ("", name):
                try:
                    attempt(cell, digit, cited, prior, tag)
                    break
                except Refusal as refusal:
                    failures.append(refusal)
        else:
            opening = (
                _("Nothing forces {digit} into {cell} yet: {reasons}")
                if cited.unaided
                else _("The citation is not enough: {reasons}")
            )
            text = opening if all(isinstance(f, _Shortfall) for f in failures) else "{reasons}"
            reasons = _("; and ").join(map(str, failures))
            facts = {"reasons": reasons, "digit": digit, "cell": name_of(cell)}
            self.working.covers += failures[0].working.covers
            self.working.houses += failures[0].working.houses
            raise Refusal(text.format(**facts), failures[0].cells)
        if tag and self.known.places(digit, house := house_of(cell, tag)) != [cell]:
            self.warnings.append(
                _(
                    "It is a single, "
                    "but not because {digit} has one place in {house:box #|row #|column #}"
                ).format(digit=digit, house=house)
            )
        self.known.place(cell, digit)
        self.working.results.append(cell)
        return True

    def _cover(self, cell: int, digit: int, cited: Citation, prior: Digits, tag: str) -> None:
        """In some house, the digit has no other place."""
        known, houses = self.known, HOUSES_OF[cell]
        for source in cited.sources if cited.rule.name else []:
            if known.digits[source] != digit:
                facts = {"cell": name_of(source), "has": known.digits[source], "digits": digit}
                raise Refusal(_("{cell} holds {has}, not {digits}").format(**facts), [source])
        for helper in cited.rule.helpers:
            houses = [house for house in houses if helper in house.cells and helper != cell]
            if not houses or (not known.digits[helper] and known.allowed[helper] >> digit & 1):
                facts = {"helper": name_of(helper), "cell": name_of(cell)}
                raise Refusal(
                    _(
                        "{helper} cannot help: it must be in the house of {cell} that is covered, "
                        "and be filled"
                    ).format(**facts),
                    [helper] * (helper < 81),
                )
        rivals = {
            house: [c for c, m in cited.view(known, house).items() if m >> digit & 1 and c != cell]
            for house in houses
        }
        covers = {house: self._covers(cited, house.cells, 1 << digit) for house in houses}
        # The house that the writer probably meant. A box comes first among equals.
        doubt = {h: len(rivals[h]) if cited.unaided else -len(dict(covers[h])) for h in houses}
        house = min(houses, key=lambda h: (bool(rivals[h]), h.kind != tag, doubt[h]))
        if rivals[house]:
            shortfall = _Shortfall(still_go(digit, rivals[house], house), rivals[house])
            shortfall.working = Working(covers=covers[house], houses=[house])
            raise shortfall
        self._draw(cited, covers[house], house)

    def _displace(self, cell: int, digit: int, cited: Citation, prior: Digits, tag: str) -> None:
        """The cell has no other digit."""
        self._require_displacers(cell, cited)
        if prior and not cited.unaided:
            left = mask_of(prior) & ~cited.excluded(self.known, cell, mask_of(prior))
        else:
            left = min(
                (cited.view(self.known, h)[cell] for h in HOUSES_OF[cell]), key=int.bit_count
            )
        if others := DIGITS_IN[left & ~(1 << digit)]:
            raise _Shortfall(still_be(cell, others), [cell])
        self._draw(cited, self._covers(cited, [cell], mask_of(prior) or self.known.allowed[cell]))

    def narrow(self, cell: int, left: Digits, cited: Citation, prior: Digits) -> bool:
        """A pattern strikes digits from a cell, and these are left. Nothing is placed."""
        self._require_prior((cell,), prior, cited)
        self._require_displacers(cell, cited)
        for digit in left:
            self.require_candidate(cell, digit)
        gone = (mask_of(prior) or self.known.candidates[cell]) & ~mask_of(left)
        if others := DIGITS_IN[gone & ~cited.excluded(self.known, cell, gone)]:
            raise Refusal(
                _("The citation is not enough: {reasons}").format(reasons=still_be(cell, others)),
                [cell],
            )
        return self.strike((cell,), DIGITS_IN[gone], cited)

    def strike(self, cells: Cells, digits: Digits, cited: Citation) -> bool:
        known = self.known
        live = [(c, d) for c in cells for d in digits if known.candidates[c] >> d & 1]
        for cell, digit in live:
            if known.digits[cell]:
                raise Refusal(
                    _("{cell} already holds {has}").format(cell=name_of(cell), has=digit), [cell]
                )
            if not cited.excluded(known, cell, 1 << digit):
                text = (
                    _("{digit} can still go in {cell}. Say what rules it out")
                    if cited.unaided
                    else _("{digit} can still go in {cell}: what is cited leaves room for it")
                )
                raise Refusal(text.format(digit=digit, cell=name_of(cell)), [cell])
        for index, choice in enumerate(cited.choices if live else []):
            fewer = replace(cited, choices=cited.choices[:index] + cited.choices[index + 1 :])
            if all(fewer.excluded(known, cell, 1 << digit) for cell, digit in live):
                self.warnings.append(
                    _("The step does not need {cells}").format(cells=cells_named(dict(choice)))
                )
                break
        new = any(known.allowed[c] & mask_of(digits) and not known.digits[c] for c in cells)
        self._draw(cited, self._covers(cited, cells, mask_of(digits)))
        self._strike(cells, mask_of(digits))
        return new

    def group(self, cells: Cells, digits: Digits, cited: Citation, tag: str) -> bool:
        """As many cells as digits, and either no other digit fits them or no other cell."""
        known, wanted = self.known, mask_of(digits)
        for cell in cells:
            if known.digits[cell] and known.digits[cell] not in digits:
                facts = {"has": known.digits[cell], "digits": digits_named(digits, "or")}
                raise Refusal(
                    _("{cell} holds {has}, not {digits}").format(cell=name_of(cell), **facts),
                    [cell],
                )
        if len(cells) == 1:
            raise Refusal(
                _("{cell} is empty. To place a digit, write - in place of =").format(
                    cell=name_of(cells[0])
                ),
                cells,
            )
        if len(cells) != len(digits):
            raise Refusal(
                _(
                    "A group has as many cells as digits, "
                    "and this has {cells:# cell|# cells} for {digits:# digit|# digits}"
                ).format(cells=plural(len(cells)), digits=plural(len(digits))),
                cells,
            )
        if not (houses := shared_houses(cells)):
            raise Refusal(
                _("{cells} do not share a box, a row or a column").format(cells=cells_named(cells)),
                cells,
            )
        views = {house: cited.view(known, house) for house in houses}
        house = min(houses, key=lambda h: min(map(len, _leaks(views[h], cells, wanted))))
        extra, elsewhere = _leaks(views[house], cells, wanted)
        if extra and elsewhere:
            (cell, other), (rival, digit) = extra[0], elsewhere[0]
            go = (
                _("{digit} is already in {cells}")
                if known.digits[rival]
                else _("{digit} can still go in {cells}")
            )
            reasons = [still_be(cell, [other]), go.format(digit=digit, cells=name_of(rival))]
            text = (
                _("This is not a group yet: {reasons}")
                if cited.unaided
                else _("The citation is not enough: {reasons}")
            )
            raise Refusal(text.format(reasons=_("; and ").join(reasons)), [cell, rival])
        if tag and all(shared.kind != tag for shared in houses):
            self.warnings.append(
                _("{cells} do not share a {kind:box|row|column}").format(
                    cells=cells_named(cells), kind=Form(KINDS.index(tag))
                )
            )
        covers = self._covers(cited, house.cells, wanted) + self._covers(cited, cells, ~wanted)
        self._draw(cited, covers, house)
        new, before = frozenset(cells) not in known.groups, known.candidates[:]
        known.record_group(cells, wanted)
        self._draw_strikes(before)
        self.working.members += [(c, d) for c in cells for d in digits if not known.digits[c]]
        return new

    def choices(self, cells: Cells, digits: Digits) -> list[Choice]:
        """Each cell is one of more digits, or each digit is in one of more cells."""
        known = self.known
        if len(cells) < len(digits):
            self._require_prior(cells, digits, Citation())
            return [tuple((c, d) for d in DIGITS_IN[known.candidates[c]]) for c in cells]
        if not (houses := shared_houses(cells)):
            empty = next(cell for cell in cells if not known.digits[cell])
            raise Refusal(
                _(
                    "{cell} is empty. Cite filled cells, "
                    "or the whole of a group that you have proved"
                ).format(cell=name_of(empty)),
                [empty],
            )
        choices = []
        for digit in digits:
            rivals = {h: [c for c in known.places(digit, h) if c not in cells] for h in houses}
            house = min(houses, key=lambda h: len(rivals[h]))
            if others := rivals[house]:
                if not known.digits[others[0]]:
                    raise Refusal(still_go(digit, others, house), others)
                text = _("{digit} is already in {cells}, in {house:box #|row #|column #}")
                cells_there = cells_named(others, "or")
                raise Refusal(text.format(digit=digit, cells=cells_there, house=house), others)
            self.working.houses.append(house)
            choices.append(tuple((cell, digit) for cell in known.places(digit, house)))
        self._require_once_possible(cells, digits, Citation())
        return choices

    def rotate(self, fact: Rotation, near: Iterable[int]) -> bool:
        """The fact holds in every assignment of routes. Without a band, any near these will do."""
        known, wanted = self.known, set(near)
        bands = [fact.band] if fact.band else [b for b in rotation.BANDS if _meets(b, wanted)]
        truths = {band: rotation.truth(fact, known, band) for band in bands}
        proved = [band for band, truth in truths.items() if truth.size and truth.all()]
        if not proved:
            band = max(bands, key=lambda b: truths[b].sum() / max(1, truths[b].size))
            ways, fails = truths[band].size, int((~truths[band]).sum())
            raise Refusal(not_forced(band, len(bands) == 1, ways, fails))
        for band, left in [(band, rotation.routes_left(fact, known, band)) for band in proved]:
            for digit, routes in left.items():
                self._strike(rotation.cells_off(routes, band), 1 << digit)
                self.working.routes += [(band, digit, route) for route in sorted(routes)]
        before = known.rotations
        known.rotations |= {replace(fact, band=band) for band in proved}
        return known.rotations != before

    def dead_end(self, end: DeadEnd) -> None:
        if end.digit:
            house = house_of(end.cell, end.house)
            if places := self.known.places(end.digit, house):
                go = (
                    _("{digit} is already in {cells}")
                    if self.known.digits[places[0]]
                    else _("{digit} can still go in {cells}")
                )
                text = go.format(digit=end.digit, cells=cells_named(places, "or"))
                raise Refusal(_("That is no contradiction: {reason}").format(reason=text), places)
            self.working.houses.append(house)
            self.working.dead_end += [(cell, end.digit) for cell in house.cells]
        elif left := DIGITS_IN[self.known.candidates[end.cell]]:
            raise Refusal(
                _("That is no contradiction: {reason}").format(reason=still_be(end.cell, left)),
                [end.cell],
            )
        else:
            self.working.dead_end += [(end.cell, digit) for digit in DIGITS]

    def require_candidate(self, cell: int, digit: int) -> None:
        known, name = self.known, name_of(cell)
        if known.digits[cell]:
            text = (
                _("{cell} is a given {has}")
                if known.puzzle.digits[cell]
                else _("{cell} already holds {has}")
            )
            raise Refusal(text.format(cell=name, has=known.digits[cell]), [cell])
        if not known.candidates[cell] >> digit & 1:
            if seen := [peer for peer in sorted(PEERS[cell]) if known.digits[peer] == digit]:
                facts = {"other": name_of(seen[0]), "house": shared_houses([cell, seen[0]])[0]}
                raise Refusal(
                    _(
                        "{digit} cannot go in {cell}: "
                        "{house:box #|row #|column #} already has one, in {other}"
                    ).format(digit=digit, cell=name, **facts),
                    [cell, seen[0]],
                )
            raise Refusal(
                _("{digit} cannot go in {cell}: an earlier statement struck it out").format(
                    digit=digit, cell=name
                ),
                [cell],
            )

    def _require_prior(self, cells: Cells, prior: Digits, cited: Citation) -> None:
        """A list of candidates leaves none out, and makes none up."""
        if not prior:
            return
        for cell in cells:
            if others := DIGITS_IN[self.known.candidates[cell] & ~mask_of(prior)]:
                if not (has := self.known.digits[cell]):
                    raise Refusal(still_be(cell, others), [cell])
                facts = {"cell": name_of(cell), "has": has, "digits": digits_named(prior, "or")}
                raise Refusal(_("{cell} holds {has}, not {digits}").format(**facts), [cell])
        self._require_once_possible(cells, prior, cited)

    def _require_once_possible(self, cells: Cells, digits: Digits, cited: Citation) -> None:
        """Each digit was at some time a candidate of one of the cells, and each cell had one."""
        once = {cell: self._once_possible(cell, mask_of(digits), cited) for cell in cells}
        never = [(cells[0], d) for d in digits if not any(m >> d & 1 for m in once.values())]
        never += [(cell, digits[0]) for cell in cells if not once[cell]]
        for cell, digit in never:
            if has := self.known.puzzle.digits[cell]:
                text = _("{cell} is a given {has}, so it was never {digit}")
                raise Refusal(text.format(cell=name_of(cell), has=has, digit=digit), [cell])
            Rules(Knowledge(self.known.puzzle)).require_candidate(cell, digit)

    def _once_possible(self, cell: int, digits: int, cited: Citation) -> int:
        """A player with no work table counts a group's digits too, and those now displaced."""
        known = self.known
        possible = known.at_first[cell]
        if not known.puzzle.digits[cell]:
            possible |= cited.excluded(known, cell, digits)
            for member in [c for group in known.groups if cell in group for c in group]:
                possible |= (known.candidates if known.digits[member] else known.allowed)[member]
        return possible & digits

    def _require_displacers(self, cell: int, cited: Citation) -> None:
        for source in cited.sources if cited.rule.name else []:
            if source not in PEERS[cell]:
                facts = {"source": name_of(source), "cell": name_of(cell)}
                raise Refusal(
                    _("{source} does not see {cell}, so it displaces nothing there").format(
                        **facts
                    ),
                    [source],
                )

    def _covers(self, cited: Citation, cells: Iterable[int], digits: int) -> list[tuple[int, int]]:
        held = self.known.digits
        sources = [source for source in cited.sources if digits >> held[source] & 1]
        return [(s, cell) for cell in cells if not held[cell] for s in sources if cell in PEERS[s]]

    def _draw(self, cited: Citation, covers: list[tuple[int, int]], *houses: House) -> None:
        cited.used.update(source for source, __ in covers)
        self.working.covers += covers
        self.working.houses += houses

    def _strike(self, cells: Iterable[int], digits: int) -> None:
        before = self.known.candidates[:]
        self.known.strike(cells, digits)
        self._draw_strikes(before)

    def _draw_strikes(self, before: list[int]) -> None:
        pairs = enumerate(zip(before, self.known.candidates, strict=True))
        self.working.struck += [(c, d) for c, (was, now) in pairs for d in DIGITS_IN[was & ~now]]


class _Shortfall(Refusal):
    """Nothing cited is false, but it is not enough."""


def _leaks(view: dict[int, int], cells: Cells, digits: int) -> tuple[list[tuple[int, int]], ...]:
    """What stops a group from being naked, and what stops it from being hidden."""
    extra = [(cell, d) for cell in cells for d in DIGITS_IN[view[cell] & ~digits]]
    return extra, [(c, d) for c in view if c not in cells for d in DIGITS_IN[view[c] & digits]]


def _meets(band: str, cells: set[int]) -> bool:
    return not cells or any(c in cells for box in rotation.BANDS[band] for m in box for c in m)
