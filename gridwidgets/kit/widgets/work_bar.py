"""The two buttons under a widget that keeps work: one downloads all of it, and one loads it."""

import os

import ipywidgets as w

from gridwidgets.errors import InputError
from gridwidgets.kit.views.view import Tone
from gridwidgets.kit.widgets.controls import note, row, set_visible, styled
from gridwidgets.kit.widgets.file_buttons import DownloadButton, UploadButton
from gridwidgets.kit.work.bundles import FILE_NAME, MOST_BYTES, pack, unpack
from gridwidgets.kit.work.shelf import FOLDER, Shelf
from gridwidgets.language import _, listed, ngettext


class WorkBar(w.VBox):
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self.download = DownloadButton(_("Download my work"), FILE_NAME, self._pack)
        self.upload = UploadButton(_("Load my work"), MOST_BYTES, self._load)
        self.status = w.HTML(layout={"display": "none"})
        whereabouts = styled(w.Label(_whereabouts(shelf)), "quiet")
        super().__init__([row(whereabouts, row(self.download, self.upload)), self.status])
        styled(self, "work")

    def _pack(self) -> bytes:
        data, left_out = pack(self._shelf)
        text = _("These files cannot be read, and were left out: {files}.")
        self._say(text.format(files=listed(left_out)) if left_out else "", "warn")
        return data

    def _load(self, data: bytes, name: str) -> None:
        try:
            pieces, warnings = unpack(data, name, self._shelf)
        except InputError as error:
            self._say(str(error), "error")
            return
        text = ngettext(
            "Loaded {pieces:,} piece of work. Run an exercise's cell to see your answer.",
            "Loaded {pieces:,} pieces of work. Run an exercise's cell to see your answer.",
            pieces,
        ).format(pieces=pieces)
        self._say(" ".join([text, *warnings]), "warn" if warnings else "good")

    def _say(self, text: str, tone: Tone) -> None:
        self.status.value = note(text, tone)
        set_visible(self.status, bool(text))


def _whereabouts(shelf: Shelf) -> str:
    if "BINDER_REPO_URL" in os.environ:
        return _("Binder forgets your work when you leave.")
    return _("Your work is kept in the folder {folder}.").format(folder=FOLDER) * shelf.keeps
