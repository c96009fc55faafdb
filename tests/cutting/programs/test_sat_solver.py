"""What program 6 asks of python-sat, and what happens without it."""

import gc
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pysolvers
import pytest
from jupyter_client.manager import start_new_kernel
from pysat._utils import MainThread
from pysat.card import CardEnc

from gridwidgets.course.classroom.answers import answer_to
from gridwidgets.course.classroom.tasks import Task
from gridwidgets.cutting import EXAMPLES, Puzzle, add_marks, count_cuts, cut, make_problem
from gridwidgets.cutting.programs.sat.clauses import Claims, at_most
from gridwidgets.cutting.programs.sat.tuned import sat
from gridwidgets.search.program import Unsuited
from gridwidgets.tables import Count
from gridwidgets.tables.counting import counted
from gridwidgets.widgets import Race, Trainer

MARKED = Puzzle("o##o/#oo#/####")
MISSING = "Program 6: SAT needs the package python-sat, which is not installed."

# It says when the solver is thinking, which is when an interrupt does harm.
INTERRUPTED = """
from gridwidgets.cutting import EXAMPLES, cut
result = cut(EXAMPLES["Lions"], program="sat", steps=0)
while not result.counts["thinking"]:
    result = result.resume(steps=1)
print("thinking", flush=True)
assert not result.resume(seconds=20).finished
"""


@pytest.fixture
def no_pysat(monkeypatch):
    for name in "pysat", "pysat.solvers", "pysat.card", "pysolvers":
        monkeypatch.setitem(sys.modules, name, None)


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(signal, "SIGALRM"), reason="Windows interrupts in another way")
def test_a_kernel_lives_through_many_interrupts_of_the_solver():
    manager, client = start_new_kernel()
    try:
        for _ in range(5):
            client.execute(INTERRUPTED)
            while "thinking" not in client.get_iopub_msg(timeout=60)["content"].get("text", ""):
                pass
            time.sleep(0.1)
            manager.interrupt_kernel()
            assert client.get_shell_msg(timeout=15)["content"]["status"] == "ok"
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)


def test_python_sat_is_never_left_to_decide_who_handles_an_interrupt(monkeypatch):
    monkeypatch.setattr(MainThread, "check", lambda: pytest.fail("It would set its own handler."))
    assert cut(MARKED, program="sat").count() == cut(MARKED).count() > 0


def test_an_interrupt_while_the_solver_is_freed_does_not_free_it_twice(monkeypatch):
    freed = []

    def interrupted(memory, proof):
        freed.append(memory)
        if len(freed) == 1:
            raise KeyboardInterrupt

    gc.collect()
    monkeypatch.setattr(pysolvers, "cadical195_del", interrupted)
    cut(MARKED, program="sat")
    gc.collect()
    assert len(freed) == 1


def test_the_solver_works_off_the_main_thread():
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(cut, MARKED, program="sat").result() == cut(MARKED, program="sat")


@pytest.mark.parametrize("number", range(2, 10))
def test_the_clauses_for_a_share_are_python_sats_sequential_counter(number):
    for share in range(number):
        claims = Claims(MARKED, ())
        held = list(range(3, 3 + number))
        expected = CardEnc.atmost(held, share, top_id=claims.last)
        last = max(claims.last, expected.nv)
        assert (list(at_most(claims, held, share)), claims.last) == (expected.clauses, last)


def test_without_python_sat_program_6_says_so_and_names_the_others(no_pysat):
    with pytest.raises(Unsuited, match=f"{MISSING} Use 'colourings', .*'filters', 'sweep'"):
        cut(MARKED, program="sat")


def test_without_python_sat_the_bare_generator_says_so(no_pysat):
    with pytest.raises(Unsuited, match=MISSING):
        list(sat(MARKED))


def test_without_python_sat_problems_are_still_made_and_answered(no_pysat):
    assert answer_to(Task(Puzzle(make_problem(12, 2, seed=3)))).text == "The only cut."
    assert count_cuts(add_marks("####/####/####/####", seed=1)) == 1


def test_without_python_sat_a_table_has_a_dash(no_pysat):
    assert counted(MARKED, "sat") == Count(0, "refused")


@pytest.mark.slow
def test_without_python_sat_the_trainer_says_so_in_place(no_pysat, close_widgets):
    trainer = Trainer(MARKED)
    trainer.program.value = "sat"
    assert MISSING in trainer.player.caption.value


@pytest.mark.slow
def test_without_python_sat_the_race_says_so_in_place(no_pysat, close_widgets):
    race = Race(EXAMPLES["Slab"], programs=["filters", "sat"])
    assert race.track._excuses == [MISSING]


@pytest.mark.slow
def test_every_module_imports_without_python_sat():
    code = """
import importlib, pkgutil, sys
sys.modules.update(pysat=None, pysolvers=None, pycard=None)
import gridwidgets
for module in pkgutil.walk_packages(gridwidgets.__path__, "gridwidgets."):
    if not module.name.endswith("__main__"):
        importlib.import_module(module.name)
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
