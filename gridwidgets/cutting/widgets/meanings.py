"""The menu of what makes two cuts different."""

import ipywidgets as w

from gridwidgets.language import _


class MeaningBox(w.Dropdown):
    """Which cuts count as different."""

    def __init__(self) -> None:
        # To a dropdown, None means that nothing is chosen.
        options = [
            (_("all cuts"), ""),
            (_("up to rotation"), "rotation"),
            (_("up to symmetry"), "symmetry"),
            (_("by the part's shape"), "part"),
        ]
        super().__init__(options=options, description=_("Count"))

    @property
    def up_to(self) -> str | None:
        return self.value or None
