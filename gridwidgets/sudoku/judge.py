"""Following a statement: which items are cited, which are concluded, and by what rule."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

from gridwidgets.language import _, ngettext
from gridwidgets.sudoku import statements as s
from gridwidgets.sudoku.citation import MOST_CHOICES, Citation
from gridwidgets.sudoku.geometry import ROWLESS, name_of
from gridwidgets.sudoku.knowledge import Knowledge
from gridwidgets.sudoku.printing import short_form
from gridwidgets.sudoku.rules import Rules
from gridwidgets.sudoku.sentences import cells_named, digits_named
from gridwidgets.sudoku.verdicts import Refusal, Verdict


def judge(known: Knowledge, statement: s.Statement) -> Verdict:
    """Even after an error, whatever the statement concludes and the board proves is kept."""
    judging = _Judge(known.copy())
    match statement:
        case s.Chain():
            judging.follow(statement)
        case s.Note(chains):
            for chain in chains:
                judging.follow(chain)
    error = ""
    if judging.refusals:
        error = f"{judging.refusals[0]}."
        judging.working.trouble += judging.refusals[0].cells
    warning = " ".join(f"{text}." for text in dict.fromkeys(judging.warnings))
    return Verdict(statement, known, judging.known, judging.working, error, warning)


class _Judge(Rules):
    def __init__(self, known: Knowledge) -> None:
        super().__init__(known)
        self.refusals: list[Refusal] = []

    def follow(self, chain: s.Chain) -> None:
        cited = Citation(unaided=True)
        near = [c for item in chain.links[-1] for c in _cells_of(item) if c < ROWLESS]
        for index, link in enumerate(chain.links):
            rule = chain.rules[index] if index < len(chain.rules) else None
            onward = Citation(rule or s.Rule())
            news = [self._take(item, cited, onward, rule, near) for item in link]
            with self._noting():
                self._review(cited, onward, link, rule)
            if len(chain.links) == 1 and False in news and not any(news):
                self.warnings.append(_("This was known already"))
            self.working.sources += [c for c in onward.sources if c not in onward.used]
            self.working.choices += onward.choices
            cited = onward

    def _take(
        self, item: s.Item, cited: Citation, onward: Citation, rule: s.Rule | None, near: list[int]
    ) -> bool | None:
        """Whether it says anything new; None if it only points at things, or fails."""
        with self._noting():
            if not isinstance(item, s.Sources) and max(_cells_of(item), default=0) >= ROWLESS:
                item = self._with_row(item, cited)
            try:
                return self._item(item, cited, onward, rule, near)
            except Refusal:
                cites = not cited.unaided
                if isinstance(item, s.Placement) and item.prior:
                    item, cites = replace(item, prior=()), True
                if cites and not isinstance(item, s.Supposition):
                    with suppress(Refusal):
                        _Judge(self.known)._item(item, Citation(unaided=True), onward, rule, near)
                raise
        return None

    def _item(
        self, item: s.Item, cited: Citation, onward: Citation, rule: s.Rule | None, near: list[int]
    ) -> bool | None:
        filled = self.known.digits
        match item:
            case s.Sources(cells):
                if rule is None:
                    raise Refusal(
                        _(
                            "These are only cells. Add what follows, such as A8-3 or I8(9). "
                            "A space ends a statement, so join cells with _"
                        )
                    )
                self._cite(cells, onward)
            case s.Holding(cells, digits) if rule and all(filled[cell] for cell in cells):
                self._quote(cells, digits, onward)
            case s.Holding((cell,), (_,)) if rule and rule.name and cited.unaided:
                raise Refusal(
                    _(
                        "{cell} is empty. Cite filled cells, "
                        "or the whole of a group that you have proved"
                    ).format(cell=name_of(cell)),
                    [cell],
                )
            case s.Holding((cell,), (digit,), tag):
                return self._place(cell, digit, cited, onward, (), tag)
            case s.Holding(cells, digits, tag):
                if len(cells) == len(digits) or all(filled[cell] for cell in cells):
                    return self._group_or_quote(cells, digits, cited, onward, tag)
                onward.choices += self.choices(cells, digits)
            case s.Group(lists, digits):
                news = [self._group_or_quote(cells, digits, cited, onward, "") for cells in lists]
                return None if news == [None] * len(news) else any(news)
            case s.Placement(cell, left, prior) if cited.choices and (
                cited.rule.name == "V" or len(left) > 1
            ):
                return self.narrow(cell, left, cited, prior)
            case s.Placement(cell, (digit,), prior):
                return self._place(cell, digit, cited, onward, prior, "")
            case s.Placement(cell):
                raise Refusal(
                    _("Only one digit can be placed in {cell}").format(cell=name_of(cell)), [cell]
                )
            case s.Strike(cells, digits):
                return self.strike(cells, digits, cited)
            case s.Rotation():
                return self.rotate(item, near)
            case s.Supposition():
                self._suppose(item)
                onward.unaided = not onward.rule.name
                return True
        return None

    def _place(
        self, cell: int, digit: int, cited: Citation, onward: Citation, prior: s.Digits, tag: str
    ) -> bool:
        new = self.place(cell, digit, cited, prior, tag)
        if not new and not cited.unaided:
            self.warnings.append(_("This was known already"))
            cited.used.update(cited.sources)
        onward.sources.append(cell)
        onward.used.add(cell)
        return new

    def _group_or_quote(
        self, cells: s.Cells, digits: s.Digits, cited: Citation, onward: Citation, tag: str
    ) -> bool | None:
        if not all(self.known.digits[cell] for cell in cells):
            return self.group(cells, digits, cited, tag)
        self._quote(cells, digits, onward)
        return None

    def _quote(self, cells: s.Cells, digits: s.Digits, onward: Citation) -> None:
        held = dict.fromkeys(self.known.digits[cell] for cell in cells)
        if set(held) != set(digits):
            text = ngettext(
                "{cells} holds {has}, not {digits}", "{cells} hold {has}, not {digits}", len(cells)
            )
            facts = {"has": digits_named(held), "digits": digits_named(digits)}
            raise Refusal(text.format(cells=cells_named(cells), **facts), cells)
        onward.sources += cells

    def _cite(self, cells: s.Cells, onward: Citation) -> None:
        if cells[0] >= ROWLESS:
            raise Refusal(_("A cited cell needs its row"))
        onward.sources += [cell for cell in cells if self.known.digits[cell]]
        empty = {cell for cell in cells if not self.known.digits[cell]}
        for cell in sorted(empty):
            groups = [group for group in self.known.groups if cell in group]
            if not any(all(c in empty or self.known.digits[c] for c in g) for g in groups):
                raise Refusal(
                    _(
                        "{cell} is empty. Cite filled cells, "
                        "or the whole of a group that you have proved"
                    ).format(cell=name_of(cell)),
                    [cell],
                )

    def _review(
        self, cited: Citation, onward: Citation, link: tuple[s.Item, ...], rule: s.Rule | None
    ) -> None:
        """Once a link is taken: was all that was cited needed, and is the next citation sound?"""
        if not self.refusals and (idle := [c for c in cited.sources if c not in cited.used]):
            self.warnings.append(
                _("The step does not need {cells}").format(cells=cells_named(idle))
            )
        if len(onward.choices) > MOST_CHOICES:
            onward.choices = []
            raise Refusal(
                ngettext(
                    "A pattern has at most {most} premise. Use a supposition",
                    "A pattern has at most {most} premises. Use a supposition",
                    MOST_CHOICES,
                ).format(most=MOST_CHOICES)
            )
        if rule and rule.digits:
            held = {self.known.digits[cell] for cell in onward.sources}
            held |= {option[1] for choice in onward.choices for option in choice}
            if held != set(rule.digits):
                digits = digits_named(rule.digits)
                raise Refusal(
                    _("The cited cells do not hold exactly {digits}").format(digits=digits),
                    onward.sources,
                )
        if cited.rule.name == "P" and not any(map(_can_be_covered, link)):
            raise Refusal(_("Covering (P) leads to a placement or a group. For a strike, write V"))

    def _with_row(self, item: s.Item, cited: Citation) -> s.Item:
        """The one row of empty cells for which the item follows."""
        rows = [_in_row(item, row) for row in range(9)]
        fits = []
        for guess in rows:
            if not any(self.known.digits[cell] for cell in _cells_of(guess)):
                with suppress(Refusal):
                    trial = replace(cited, used=set())
                    _Judge(self.known.copy())._item(guess, trial, Citation(), None, [])
                    fits.append(guess)
        fits = fits or [guess for guess in rows if self._is_placed(guess)]
        if len(fits) == 1:
            return fits[0]
        numbers = [_cells_of(fit)[0] // 9 + 1 for fit in fits]
        raise Refusal(
            _("The row is left out, and rows {rows} all fit. Say which").format(
                rows=digits_named(numbers)
            )
            if fits
            else _("The row is left out, and there is no row in which this follows")
        )

    def _is_placed(self, item: s.Item) -> bool:
        if not isinstance(item, s.Placement | s.Holding):
            return False
        return {self.known.digits[cell] for cell in _cells_of(item)} == set(item.digits)

    def _suppose(self, item: s.Supposition) -> None:
        self.require_candidate(item.cell, item.digit)
        known, supposed = self.known.copy(), self.working.supposed
        known.place(item.cell, item.digit)
        supposed.append((item.cell, item.digit))
        opening = f"{name_of(item.cell)}?{item.digit}"
        for step in item.steps:
            verdict = judge(known, step)
            if verdict.error:
                self.working.ruled_out += self.known.lost_in(known)
                text = short_form(step).split("{")[0]
                facts = {"supposition": opening, "step": text, "error": verdict.error[:-1]}
                raise Refusal(
                    _("Inside {supposition}, at {step}: {error}").format(**facts),
                    verdict.working.trouble,
                )
            known = verdict.after
            supposed += [(cell, known.digits[cell]) for cell in verdict.working.results]
        self.working.ruled_out += self.known.lost_in(known)
        Rules(known, self.working).dead_end(item.dead_end)
        self.working.trouble += [item.dead_end.cell] * (not item.dead_end.digit)
        self._strike([item.cell], 1 << item.digit)

    @contextmanager
    def _noting(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.refusals.append(refusal)


def _cells_of(item: s.Item) -> s.Cells:
    match item:
        case s.Group(lists):
            return tuple(cell for cells in lists for cell in cells)
        case s.Placement(cell) | s.Supposition(cell):
            return (cell,)
        case s.Rotation():
            return ()
    return item.cells


def _in_row(item: s.Item, row: int) -> s.Item:
    def moved(cells: s.Cells) -> s.Cells:
        return tuple(cell if cell < ROWLESS else cell - ROWLESS + 9 * row for cell in cells)

    match item:
        case s.Group(lists):
            return replace(item, lists=tuple(map(moved, lists)))
        case s.Placement(cell):
            return replace(item, cell=moved((cell,))[0])
        case s.Holding(cells) | s.Strike(cells):
            return replace(item, cells=moved(cells))
    return item


def _can_be_covered(item: s.Item) -> bool:
    return isinstance(item, s.Placement | s.Holding | s.Group)
