"""Work done in slices between the kernel's other jobs, so that the buttons stay alive."""

import asyncio
from collections.abc import Callable


class Ticker:
    """Calls `tick` again and again. It returns the seconds to rest, or None when it is done."""

    def __init__(self, tick: Callable[[], float | None]) -> None:
        self._tick = tick
        self._task: asyncio.Task[None] | None = None

    def start(self) -> None:
        """The first tick happens at once. In a script, with no event loop, they all do."""
        self.stop()
        rest = self._tick()
        if rest is None:
            return
        try:
            self._task = asyncio.get_running_loop().create_task(self._go_on(rest))
        except RuntimeError:
            asyncio.run(self._go_on(rest))

    def stop(self) -> None:
        if self._task:
            self._task.cancel()
            self._task = None

    async def _go_on(self, rest: float | None) -> None:
        while rest is not None:
            await asyncio.sleep(rest)
            rest = self._tick()
