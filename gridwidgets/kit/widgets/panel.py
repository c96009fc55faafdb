"""What every widget of the kit shares: the look, errors in place, a still picture, a clean end."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.resources import files
from typing import Any

import ipywidgets as w

from gridwidgets.draw.layout import titled
from gridwidgets.draw.progress import progress_place
from gridwidgets.draw.scene import Bundle, Scene
from gridwidgets.errors import InputError, Stopped
from gridwidgets.kit.widgets.controls import note, set_visible, styled
from gridwidgets.kit.widgets.lifetime import close_inside, close_on_rerun
from gridwidgets.kit.widgets.ticker import Ticker
from gridwidgets.language import _

_STYLE = f"<style>{files(__package__).joinpath('style.css').read_text('utf-8')}</style>"


class Panel(w.VBox):
    _tickers: tuple[Ticker, ...] = ()

    def __init__(self, name: str) -> None:
        super().__init__()
        styled(self.add_class("gw"), name)
        self.error = ""
        self.notice = w.HTML(layout={"display": "none"})
        self._setting = False
        close_on_rerun(self)

    @property
    def title(self) -> str:
        """A short line that stands for the widget in a saved notebook."""
        raise NotImplementedError

    def still(self) -> Scene:
        """The picture that stands for the widget where there is no kernel."""
        raise NotImplementedError

    def arrange(self, *children: w.DOMWidget) -> None:
        self.children = (w.HTML(_STYLE, layout={"display": "none"}), *children)

    def complain(self, message: str) -> None:
        """Show an error in the widget. An empty message clears it."""
        self.error = message
        self.notice.value = note(message, "error") if message else ""
        set_visible(self.notice, bool(message))

    def guarded(self, action: Callable[..., Any]) -> Callable[..., Any]:
        """Jupyter hides a callback's exception in its log. This shows it in the widget."""

        def call(*arguments: Any) -> Any:
            token = progress_place.set(self._show_progress)
            try:
                return action(*arguments)
            except (InputError, Stopped) as error:
                self.complain(str(error))
            except Exception as error:
                self.complain(
                    _("Something went wrong: {kind}: {error}").format(
                        kind=type(error).__name__, error=error
                    )
                )
            finally:
                progress_place.reset(token)

        return call

    def _show_progress(self, text: str) -> None:
        if text:
            self.notice.value = note(text)
            set_visible(self.notice, True)
        else:
            self.complain(self.error)

    def button(
        self, label: str, action: Callable[[], object], icon: str = "", tip: str = ""
    ) -> w.Button:
        button = w.Button(description=label, icon=icon, tooltip=tip or label)
        button.on_click(self.guarded(lambda button: action()))
        return button

    def on_change(
        self, control: w.Widget, action: Callable[[Any], object], name: str = "value"
    ) -> None:
        """Call `action` with the new value when the user, not this panel, changes a control."""
        control.observe(self.guarded(lambda change: self._setting or action(change.new)), name)

    @contextmanager
    def setting(self) -> Iterator[None]:
        """Within this, the panel changes its own controls without hearing about it."""
        before, self._setting = self._setting, True
        try:
            yield
        finally:
            self._setting = before

    def ticker(self, tick: Callable[[], float | None]) -> Ticker:
        ticker = Ticker(self.guarded(tick))
        self._tickers += (ticker,)
        return ticker

    def close(self) -> None:
        for ticker in self._tickers:
            ticker.stop()
        if self.comm is not None:
            super().close()
            close_inside(self)

    def _repr_mimebundle_(self, **options: Any) -> Bundle:
        still = self.guarded(self.still)()
        data, metadata = titled(
            still, self.title, _("A still picture. Run this cell to bring it to life.")
        )._repr_mimebundle_()
        return super()._repr_mimebundle_(**options) | data, metadata

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"
