"""The language of everything that is shown. docs/development.md says how to write a sentence.

Nothing is translated at import, so the language can change at any time.
"""

import gettext
import reprlib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from gridwidgets.errors import InputError

DOMAIN = "gridwidgets"
LOCALE = Path(__file__).with_name("locale")
ENGLISH = "en"

_code, _catalogue = ENGLISH, gettext.NullTranslations()


def set_language(code: str) -> None:
    """Speak this language from now on. A widget that is already made keeps its labels.

    Args:
        code: "en", or the code of a language that has a catalogue.

    Raises:
        InputError: There is no such language. The message lists those that there are.
    """
    global _code, _catalogue
    others = sorted(path.parents[1].name for path in LOCALE.glob(f"*/LC_MESSAGES/{DOMAIN}.mo"))
    if code == ENGLISH:
        _catalogue = gettext.NullTranslations()
    elif code in others:
        _catalogue = gettext.translation(DOMAIN, LOCALE, [code])
    else:
        codes = listed(map(repr, [ENGLISH, *others]), "or")
        text = _("There is no language called {code}. Choose {codes}.")
        raise InputError(text.format(code=reprlib.repr(code), codes=codes))
    _code = code


def current_language() -> str:
    """For the key of a cache that holds sentences."""
    return _code


def _(sentence: str) -> str:
    return _catalogue.gettext(sentence)


def ngettext(one: str, several: str, count: int) -> str:
    return _catalogue.ngettext(one, several, count)


def pgettext(context: str, sentence: str) -> str:
    """For English words that mean different things in different places."""
    return _catalogue.pgettext(context, sentence)


class Message(str):
    """A sentence that is written at import, and translated whenever `str` or `format` shows it.

    It compares and hashes as the English, so what is looked up by it is found in any language.
    """

    __slots__ = ()

    def __str__(self) -> str:
        return _catalogue.gettext(super().__str__())

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def format(self, *args: object, **facts: object) -> str:
        return str(self).format(*args, **facts)


def N_(sentence: str) -> str:
    return Message(sentence)


@dataclass(frozen=True)
class Form:
    """Picks one of the forms that a sentence spells out for it. In a form, # is the label.

    >>> "Look in {house:box #|row #|column #}.".format(house=Form(2, "C"))
    'Look in column C.'
    """

    index: int
    label: str = ""

    def __format__(self, spec: str) -> str:
        if not spec:
            return self.label.replace(",", "")
        forms = spec.split("|")
        return forms[min(self.index, len(forms) - 1)].replace("#", self.label)


class Forms(list[object]):
    """
    >>> "Try {motions:a slide|a flip}.".format(motions=Forms([Form(1), Form(0)]))
    'Try a flip and a slide.'
    """

    def __format__(self, spec: str) -> str:
        return listed(format(form, spec) for form in self)


def plural(count: int) -> Form:
    """For a sentence with several counts, where `ngettext` can agree with only one.

    >>> "{cuts:# cut|# cuts} in {steps:# step|# steps}".format(cuts=plural(1), steps=plural(1018))
    '1 cut in 1,018 steps'
    """
    rule = getattr(_catalogue, "plural", lambda number: int(number != 1))
    return Form(rule(count), f"{count:,}")


def listed(items: Iterable[str], joint: Literal["and", "or"] = "and") -> str:
    """
    >>> listed("ABC")
    'A, B and C'
    """
    *others, last = map(str, items)
    if not others:
        return last
    text = _("{others} and {last}") if joint == "and" else _("{others} or {last}")
    return text.format(others=", ".join(others), last=last)
