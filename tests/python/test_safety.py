"""Threads, signals and misuse. A crash in any of these ends the run, and so fails it."""

import contextlib
import itertools
import os
import pickle
import signal
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from support import ENDLESS, PATIENCE, command_for, run_alone

import ttt

# Most of O's moves are soon proved to lose to X's open three, but the blocks take far longer.
ENDLESS_WITH_REPORTS = "15x15 k5: h8 h7 i8 i7 j8"


class Interruption(Exception):
    pass


def thread_ids():
    """Of all the threads of this process, whether or not they are Python's."""
    return set(os.listdir("/proc/self/task"))


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.001)


@contextlib.contextmanager
def signal_soon(handler):
    """Runs the handler on this thread, once the process has done a little more work."""
    before = signal.signal(signal.SIGVTALRM, lambda *_: handler())
    signal.setitimer(signal.ITIMER_VIRTUAL, 0.03)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)


@pytest.mark.parametrize(
    "search",
    [
        "solver.solve(game)",
        "solver.solve(game, threads=2)",
        "solver.rate_moves(game)",
        "solver.shortest_win(game, 99)",
        "solver.winning_line(game)",
        "ttt.best_move(game, seconds=1e6)",
        "ttt.assess_moves(game, 3, seconds=1e6)",
    ],
)
def test_ctrl_c_stops_an_endless_search_and_all_its_threads(search):
    code = f"""
        import os, signal, threading, time, ttt
        signal.signal(signal.SIGINT, signal.default_int_handler)
        solver, game = ttt.Solver("{ENDLESS}"), ttt.Game.parse("h8 h7", "{ENDLESS}")
        threads = len(os.listdir("/proc/self/task"))
        try:
            threading.Timer(0.1, print, ["searching"], {{"flush": True}}).start()
            {search}
        except KeyboardInterrupt:  # Its traceback still holds the search.
            while len(os.listdir("/proc/self/task")) > threads:
                time.sleep(0.001)
            print("stopped")
    """
    with subprocess.Popen(command_for(code), stdout=subprocess.PIPE, text=True) as python:
        try:
            assert python.stdout.readline() == "searching\n"
            python.send_signal(signal.SIGINT)
            assert python.wait(PATIENCE) == 0
            assert python.stdout.read() == "stopped\n"
        finally:
            python.kill()


def test_a_signal_handler_may_use_and_clear_the_solver_that_it_interrupts():
    solver, game = ttt.Solver(ENDLESS), ttt.Game(ENDLESS)
    before = thread_ids()

    def handler():
        wait_until(lambda: len(thread_ids() - before) == min(2, os.cpu_count()))
        game.play("h8")
        solver.solve(game, nodes=100)
        solver.clear()
        raise Interruption

    with signal_soon(handler), pytest.raises(Interruption):
        solver.solve(game, threads=2)
    wait_until(lambda: thread_ids() <= before)


def test_a_report_comes_during_the_search_and_its_exception_ends_it():
    def report(_):
        raise Interruption

    before = thread_ids()
    with pytest.raises(Interruption):
        ttt.Solver(ENDLESS).rate_moves(ttt.Game.parse(ENDLESS_WITH_REPORTS), report=report)
    wait_until(lambda: thread_ids() <= before)


def test_a_report_may_change_the_game_and_the_solver():
    solver, game = ttt.Solver("4x5 k4 gravity"), ttt.Game("4x5 k4 gravity")
    expected = ttt.Solver(game.rules).rate_moves(game)

    def report(rated):
        game.play(rated.move)
        solver.solve(game)
        solver.clear()

    assert solver.rate_moves(game, report=report) == expected
    assert len(game.history) == 5


def test_a_search_releases_the_gil():
    run_alone(f"""
        import sys, threading, time, ttt
        sys.setswitchinterval(10 * {PATIENCE})  # Now a thread runs only if the other gives way.
        solver, game = ttt.Solver("{ENDLESS}"), ttt.Game("{ENDLESS}")
        threading.Thread(target=solver.solve, args=[game], daemon=True).start()
        time.sleep(0.05)
    """)


def test_another_thread_cannot_spoil_a_search():
    solver, game = ttt.Solver("connect-four"), ttt.Game.parse("45461667", "connect-four")
    before = thread_ids()
    with ThreadPoolExecutor(1) as pool:
        answer = pool.submit(solver.solve, game)
        wait_until(lambda: len(thread_ids() - before) == 2 or answer.done())  # It has begun.
        while not answer.done():
            game.undo()
            game.__init__("3x3 k3")
            solver.clear()
            solver.__init__("3x3 k3", 0)
    assert answer.result().value is ttt.Outcome.X_WINS


def test_many_threads_may_ask_one_solver():
    game = ttt.Game("4x5 k4 gravity")
    solver = ttt.Solver(game.rules, table_bytes=1 << 16)
    with ThreadPoolExecutor(4) as pool:
        values = set(pool.map(lambda _: solver.solve(game, threads=2).value, range(12)))
    assert values == {ttt.Outcome.DRAW}


def test_a_step_is_atomic_among_threads():
    batch = ttt.Batch("connect-four", 2000)
    start = threading.Barrier(4)

    def step_and_look(column):
        start.wait()
        for _ in range(100):
            with contextlib.suppress(ttt.IllegalMove):
                batch.step(np.full(len(batch), column))
            observations = batch.observations
            assert (observations == observations[0]).all()
            column = (column + 1) % 7

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(step_and_look, range(4)))
    assert len({str(game) for game in batch}) == 1


def test_python_may_end_while_daemon_threads_search():
    ended = run_alone(f"""
        import threading, time, ttt

        class SlowToEnd:  # It keeps Python shutting down until the threads have asked for the GIL.
            def __del__(self, sleep=time.sleep):
                sleep(0.1)

        solver, game = ttt.Solver("{ENDLESS}"), ttt.Game("{ENDLESS}")
        for _ in range(2):
            threading.Thread(target=solver.solve, args=[game], daemon=True).start()
        time.sleep(0.1)
        slow = SlowToEnd()
    """)
    assert ended.stderr == ""


def test_a_forked_child_can_use_a_solver_that_was_busy():
    run_alone(f"""
        import os, threading, time, ttt
        solver, game = ttt.Solver("{ENDLESS}"), ttt.Game("{ENDLESS}")
        threading.Thread(target=solver.solve, args=[game], daemon=True).start()
        time.sleep(0.05)
        if os.fork() == 0:
            won = ttt.Game.parse("h8 a1 i8 a3 j8 a5", "{ENDLESS}")
            os._exit(solver.solve(won, threads=2).value != ttt.Outcome.X_WINS)
        assert os.wait()[1] == 0
    """)


@pytest.mark.parametrize(
    "make",
    [
        lambda: ttt.Batch("connect-four", 10**15),
        lambda: ttt.Batch("1x1 k1", 10**30),
        lambda: ttt.Batch("4096x4096 k5", 10**8),
        lambda: ttt.Solver("connect-four", table_bytes=10**30),
    ],
)
def test_a_huge_size_is_a_memory_error(make):
    with pytest.raises(MemoryError):
        make()


@pytest.mark.parametrize(
    ("histories", "error", "message"),
    [
        ([[], [4, 4]], ttt.IllegalMove, "game 1 of 3x3 k3: .*b2 is occupied"),
        ([[0, 3, 1, 4, 2]], ValueError, "game 0 of 3x3 k3: it is over"),
        ([[1.5]], TypeError, "float"),
    ],
)
def test_a_batch_refuses_a_pickle_of_games_that_it_cannot_hold(histories, error, message):
    with pytest.raises(error, match=message):
        ttt.Batch.__new__(ttt.Batch).__setstate__(("3x3 k3", histories))


def test_a_list_may_empty_itself_while_it_is_read():
    run_alone("""
        import contextlib, ttt

        class Emptying:
            def __index__(self):
                actions.clear()
                return 0

        size = 1_000_000  # So large that the list's memory goes back to the system.
        for call in (
            lambda: ttt.Batch("1x1 k1", 1).__setstate__(("1x1 k1", [actions])),
            lambda: ttt._core.Batch(ttt._core.Rules.parse("1x1 k1"), [actions]),
            lambda: ttt.Batch("1x1 k1", 2).step([actions[0], actions]),
        ):
            actions = [Emptying()] + [0] * size
            with contextlib.suppress(IndexError, TypeError):
                call()
    """)


def test_a_damaged_pickle_of_a_game_is_refused():
    saved = pickle.dumps(ttt.Game.parse("3x3 k3: b2 a1"))
    with pytest.raises(ValueError, match="b2 is occupied"):
        pickle.loads(saved.replace(b"a1", b"b2"))


@pytest.mark.filterwarnings("ignore:nanobind")
def test_no_call_with_any_arguments_crashes():
    """Calls every method, private ones too, on objects that are whole and that never began."""
    core = ttt._core
    rules = core.Rules.parse("3x3 k3")
    game = core.Game(rules)
    solver = core.Solver(rules, 0)
    whole = [rules, game, solver, solver.solve(game), core.Batch(rules, 1), core.Search()]
    whole += [ttt.Game("3x3 k3"), ttt.Batch("3x3 k3", 1), ttt.Solver("3x3 k3", 0)]
    unbegun = [type(each).__new__(type(each)) for each in whole]
    values = [None, -1, 2, 2**62, "a1", bytes(8), [None], rules, game, whole[-3], *unbegun[:2]]

    returned = refused = 0
    for each in whole + unbegun:
        names = list(vars(type(each)))
        for name, count in itertools.product(names, range(3)):
            for arguments in itertools.product(values, repeat=count):
                try:
                    getattr(each, name)(*arguments)
                    returned += 1
                except Exception:
                    refused += 1
    assert returned > 100
    assert refused > 100
