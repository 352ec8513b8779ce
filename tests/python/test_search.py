"""The solver and the player."""

import functools
import math
import pickle
import threading

import pytest
from support import ENDLESS

import ttt

X_WINS, DRAW = ttt.Outcome.X_WINS, ttt.Outcome.DRAW


@functools.cache
def minimax(text):
    """The value of a saved game, by trying every move."""
    game = ttt.Game.parse(text)
    if game.is_over:
        return game.result
    values = {minimax(str(after(game, [action]))) for action in game.legal_actions()}
    own_win = ttt.Outcome(f"{game.to_move} wins")
    return own_win if own_win in values else DRAW if DRAW in values else values.pop()


def after(game, actions):
    game = game.copy()
    for action in actions:
        game.play(action)
    return game


@pytest.mark.parametrize("threads", [1, 2, 10**9])
@pytest.mark.parametrize(
    "text", ["3x3 k3: b2 a2", "3x3 k3: a1 b2 c3", "3x3 k3 misere: a1 b2", "3x3 k3 gravity: a3 a2"]
)
def test_the_solver_agrees_with_minimax(text, threads):
    game = ttt.Game.parse(text)
    solver = ttt.Solver(game.rules, table_bytes=1 << 16)
    value, best, _ = solver.solve(game, threads=threads)
    assert value is minimax(text) is minimax(str(after(game, [best])))

    reports = []
    settled, moves = solver.rate_moves(game, threads=threads, report=reports.append)
    assert settled
    assert [each.move for each in moves] == game.legal_actions()
    assert all(each.value is minimax(str(after(game, [each.move]))) for each in moves)
    assert sorted(reports) == moves


def test_rate_moves_takes_its_options():
    game = ttt.Game.parse("3x3 k3: a1 a2 b1 b2")
    solver = ttt.Solver("tic-tac-toe")
    assert solver.rate_moves(game).moves[0] == ttt.RatedMove(2, X_WINS, 1)
    assert {each.plies for each in solver.rate_moves(game, distances=False).moves} == {None}
    assert [each.move for each in solver.rate_moves(game, most_plies=1).moves if each.value] == [2]


def test_a_forced_win_is_a_line_of_actions():
    game = ttt.Game.parse("4455", "connect-four")
    solver = ttt.Solver("connect-four")
    assert solver.shortest_win(game, 2) == ttt.ForcedWin(settled=True, line=[])
    assert len(solver.shortest_win(game, 10**30).line) == 3
    assert after(game, solver.shortest_win(game, 3).line).result is X_WINS
    assert after(game, solver.winning_line(game, threads=2).line).result is X_WINS


def test_a_finished_game_has_its_result_and_no_move():
    game = ttt.Game.parse("1x1 k1: a1")
    assert ttt.Solver(game.rules).solve(game) == ttt.Solution(X_WINS, None, 0)
    assert ttt.best_move(game) is None
    assert ttt.assess_moves(game, 3) == []


@pytest.mark.parametrize("limit", [{"seconds": 0.01}, {"nodes": 100}, {"memory_bytes": 0}])
def test_what_a_limit_leaves_unproved_is_none(limit):
    game = ttt.Game(ENDLESS)
    solver = ttt.Solver(ENDLESS, table_bytes=1 << 20)
    assert solver.solve(game, threads=2, **limit).value is None
    assert not solver.rate_moves(game, **limit).settled
    assert not solver.shortest_win(game, 99, **limit).settled
    assert not solver.winning_line(game, **limit).settled


def test_a_solver_remembers_until_it_is_cleared_or_pickled():
    game = ttt.Game("4x5 k4 gravity")
    solver = ttt.Solver(game.rules, table_bytes=1 << 20)
    afresh = solver.solve(game, seconds=math.inf)
    assert solver.solve(game, seconds=10**400).nodes < afresh.nodes / 10
    assert pickle.loads(pickle.dumps(solver)).solve(game) == afresh
    assert eval(repr(solver)).solve(game) == afresh
    solver.clear()
    assert solver.solve(game) == afresh == pickle.loads(pickle.dumps(afresh))


def test_reports_come_on_the_thread_that_asked():
    threads = set()
    ttt.Solver("tic-tac-toe").rate_moves(
        ttt.Game("tic-tac-toe"), threads=2, report=lambda _: threads.add(threading.get_ident())
    )
    assert threads == {threading.get_ident()}


@pytest.mark.parametrize(
    ("ask", "error", "message"),
    [
        (lambda s, g: s.solve(ttt.Game("gomoku"), threads=2), ValueError, "solver is for 3x3 k3"),
        (lambda s, g: s.solve("3x3 k3:"), TypeError, "must be a ttt.Game"),
        (lambda s, g: s.solve(g, seconds=-1), ValueError, "seconds must be 0 or more"),
        (lambda s, g: s.solve(g, seconds=math.nan), ValueError, "seconds must be 0 or more"),
        (lambda s, g: s.rate_moves(g, report=[]), TypeError, "report must be callable, not list"),
        (lambda s, g: s.solve(g, threads=0), ValueError, "threads must be 1 or more"),
        (lambda s, g: s.solve(g, nodes=1.5), TypeError, "nodes must be an integer"),
        (lambda s, g: s.shortest_win(g, -1), ValueError, "most_plies must be 0 or more"),
        (lambda s, g: ttt.best_move(g, "expert"), ValueError, "medium or best, not 'expert'"),
        (lambda s, g: s.solve(g, seconds="1"), TypeError, "seconds must be a number, not str"),
        (lambda s, g: ttt.assess_moves(g, 0), ValueError, "count must be 1 or more"),
    ],
)
def test_a_bad_question_is_refused(ask, error, message):
    with pytest.raises(error, match=message):
        ask(ttt.Solver("tic-tac-toe"), ttt.Game("tic-tac-toe"))


@pytest.mark.parametrize("level", ["easy", "medium", ttt.Level.BEST])
def test_the_player_takes_a_win(level):
    assert ttt.best_move(ttt.Game.parse("616161", "connect-four"), level) == 5


def test_a_seed_fixes_the_players_move():
    game = ttt.Game("gomoku")

    def moves():
        return [ttt.best_move(game, "random", seed=seed) for seed in (-1, 0, 1, 2, 2**70 + 3)]

    assert moves() == moves()
    assert len(set(moves())) > 1


def test_an_assessment_has_the_best_moves_first():
    game = ttt.Game.parse("3x3 k3: a1 a2 b1 b2")
    win, draw = ttt.assess_moves(game, 2, nodes=10**6)
    assert win == ttt.AssessedMove(move=2, chance=1.0, value=X_WINS, line=[2])
    assert (draw.move, draw.chance, draw.value) == (5, 0.5, DRAW)
    assert len(ttt.assess_moves(game, 10**30, nodes=10**6)) == 5
