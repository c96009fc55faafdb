"""A clock for tests of budgets, which runs the same on every machine."""

from gridwidgets.search import clock, run


class FakeClock:
    """Each reading takes `tick` seconds."""

    def __init__(self, monkeypatch, tick=0.0):
        self.now, self.tick, self._monkeypatch = 0.0, tick, monkeypatch
        for module in clock, run:
            monkeypatch.setattr(module, "perf_counter", self)

    def __call__(self):
        self.now += self.tick
        return self.now

    def charge(self, owner, name, seconds):
        """Each call of this function takes so long."""
        function = getattr(owner, name)

        def charged(*arguments, **options):
            self.now += seconds
            return function(*arguments, **options)

        self._monkeypatch.setattr(owner, name, charged)
