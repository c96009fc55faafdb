from itertools import count

from gridwidgets.search import Run, contest, run


def test_every_lane_gets_the_same_time_however_slow_its_steps(monkeypatch):
    now = [0.0]
    for module in contest, run:
        monkeypatch.setattr(module, "perf_counter", lambda: now[0])

    def taking(seconds):
        for n in count():
            now[0] += seconds
            yield "tick", n

    race = contest.Contest({"quick": Run(1, taking), "slow": Run(25, taking)})
    for clock in range(10, 101, 10):
        race.advance_to(clock)
    assert [(lane.seconds, lane.timeline.position) for lane in race.lanes] == [(100, 100), (100, 4)]
