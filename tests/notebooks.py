"""A notebook whose cells are run with no kernel, for the tests of kept work."""

import json

from gridwidgets.kit.work.places import kept_as


class Notebook:
    def __init__(self, folder, name="lesson"):
        folder.mkdir(exist_ok=True)
        self.path = folder / f"{name}.ipynb"
        self.path.touch()
        self._widgets = {}

    def run(self, code, cell="a"):
        """As in JupyterLab, the cell's earlier widget is closed."""
        if hasattr(earlier := self._widgets.pop(cell, None), "close"):
            earlier.close()
        self._widgets[cell] = made = self.run_in_another_tab(code, cell)
        return made

    def run_in_another_tab(self, code, cell="a"):
        with kept_as(cell, self.path):
            return code()

    @property
    def files(self):
        return sorted((self.path.parent / "my-work" / self.path.stem).glob("*"))

    @property
    def stored(self):
        (file,) = self.files
        return json.loads(file.read_bytes())


def remark(widget):
    """What a widget says about the learner's work."""
    return widget._keeping.value
