import copy
import pickle
import random

import numpy as np
import pytest
from support import SOME_RULES

import ttt


def test_rules_are_a_value_that_reads_and_prints():
    rules = ttt.Rules(6, 7, 4, gravity=True)
    assert rules == ttt.Rules.parse("connect-four") == ttt.Game(rules).rules
    assert str(rules) == "6x7 k4 gravity"
    assert eval(repr(rules)) == pickle.loads(pickle.dumps(rules)) == rules
    assert {rules: 1}[ttt.Rules.parse("6x7 k4 gravity")] == 1
    assert rules.action_count == 7
    assert ttt.Rules(6, 7, 4).action_count == 42


def test_rules_hold_plain_integers():
    rules = ttt.Rules(*np.array([19, 19, 5], np.uint8))
    assert rules.rows * rules.cols == 361


def test_rules_hold_plain_bools():
    rules = ttt.Rules(6, 7, 4, gravity=np.True_, exact=0)
    assert rules.gravity is True
    assert rules.exact is False


@pytest.mark.parametrize("text", [*SOME_RULES, "caro"])
def test_rules_are_written_as_the_library_writes_them(text):
    assert f"{ttt.Rules.parse(text)}:" == str(ttt.Game(text))


@pytest.mark.parametrize(
    ("make", "error", "message"),
    [
        (lambda: ttt.Game("chess"), ValueError, "expected rules such as"),
        (lambda: ttt.Game("5000x3 k3"), ValueError, "from 1 to 4096"),
        (lambda: ttt.Game(3), TypeError, "not int"),
        (lambda: ttt.Rules(-1, 3, 3), ValueError, "rows must be 1 or more"),
        (lambda: ttt.Rules(3, 3.0, 3), TypeError, "cols must be an integer"),
        (lambda: ttt.Rules(3, 3, 3, gravity="no"), TypeError, "gravity must be True or False"),
        (lambda: ttt.Rules.parse(["gomoku"]), TypeError, "text must be a str, not list"),
        (lambda: ttt.Game("\ud800"), ValueError, "surrogates not allowed"),
        (lambda: ttt.Game.parse("\ud800"), ValueError, "surrogates not allowed"),
        (lambda: ttt.Game("gomoku").play("\ud800"), ValueError, "surrogates not allowed"),
        (lambda: ttt.Rules(9, 9, 4, renju=True), ValueError, "renju needs k5"),
        (lambda: ttt.Game.parse("3x3 k3: b2 b2"), ValueError, "column 12: move 2: b2 is occupied"),
        (lambda: ttt.Game.parse("3x3 k3: b2", "gomoku"), ValueError, "15x15"),
        (lambda: ttt.Game.parse(b"3x3 k3:"), TypeError, "not bytes"),
    ],
)
def test_bad_rules_and_bad_text_are_refused_with_the_reason(make, error, message):
    with pytest.raises(error, match=message):
        make()


def test_an_action_is_a_column_under_gravity():
    game = ttt.Game("connect-four")
    for move in (3, np.uint8(3), "a6"):
        game.play(move)
    assert str(game) == "6x7 k4 gravity: d6 d5 a6"
    assert game.history == [3, 3, 0]
    assert game.legal_actions() == list(range(7))
    assert game == ttt.Game.parse("441", "connect-four")


def test_an_action_is_otherwise_a_cells_index():
    game = ttt.Game("2x3 k3")
    game.play(5)
    game.play("b1")
    assert game.history == [5, 1]
    assert game.legal_actions() == [0, 2, 3, 4]
    assert game.position == ".O.\n..X"


def test_an_observation_has_the_movers_marks_first_and_is_a_copy():
    game = ttt.Game.parse("2x3 k3: c2 b1 a2")
    observation = game.observation()
    assert observation.dtype == np.uint8
    assert observation.tolist() == [[[0, 1, 0], [0, 0, 0]], [[0, 0, 0], [1, 0, 1]]]
    observation[:] = 1
    assert game.observation().sum() == 3


def test_a_game_ends_and_undo_opens_it_again():
    game = ttt.Game.parse("3x3 k3: a1 a2 b1 b2 c1")
    assert (game.result, game.winner, game.is_over) == (ttt.Outcome.X_WINS, ttt.Mark.X, True)
    assert game.to_move is ttt.Mark.O
    assert game.legal_actions() == []
    assert game.undo()
    assert (game.result, game.winner, game.is_over) == (None, None, False)
    assert not ttt.Game("tic-tac-toe").undo()


def test_a_draw_has_a_result_and_no_winner():
    game = ttt.Game.parse("1x2 k2: a1 b1")
    assert (game.result, game.winner) == (ttt.Outcome.DRAW, None)
    assert (str(game.result), repr(game.result)) == ("draw", "ttt.Outcome.DRAW")


@pytest.mark.parametrize(
    ("text", "move", "status", "message"),
    [
        ("3x3 k3: b2", 4, "occupied", "b2 is occupied"),
        ("3x3 k3: b2", "b2", "occupied", "b2 is occupied"),
        ("3x3 k3:", 9, "off board", "off the 3x3 board"),
        ("3x3 k3:", -1, "off board", "off the 3x3 board"),
        ("3x3 k3:", 2**32, "off board", "4294967296 is off the board"),
        ("3x3 k3:", -(2**70), "off board", "is off the board"),
        ("3x3 k3:", "z9", "off board", "z9 is off the 3x3 board"),
        ("1x1 k1: a1", 0, "game over", "the game is over"),
        ("1x2 k2 gravity: a1", 0, "occupied", "the column is full"),
        ("6x7 k4 gravity:", "3", "off board", "'3' is no cell's name.*give an action as an int"),
        ("6x7 k4 gravity:", 7, "off board", "off the 6x7 board"),
        ("6x7 k4 gravity:", "a1", "off board", "mid-air"),
    ],
)
def test_an_illegal_move_says_why_and_changes_nothing(text, move, status, message):
    game = ttt.Game.parse(text)
    with pytest.raises(ValueError, match=message) as caught:
        game.play(move)
    error = pickle.loads(pickle.dumps(caught.value))
    assert type(error) is ttt.IllegalMove
    assert error.status is ttt.MoveStatus(status)
    assert str(error) == str(caught.value) == error.args[0]
    assert str(game) == text


@pytest.mark.parametrize("move", [1.0, None, True, (0, 0)])
def test_a_move_of_another_type_is_refused(move):
    with pytest.raises(TypeError, match="an action must be an integer"):
        ttt.Game("tic-tac-toe").play(move)


@pytest.mark.parametrize(
    "duplicate",
    [
        ttt.Game.copy,
        copy.copy,
        copy.deepcopy,
        lambda game: pickle.loads(pickle.dumps(game)),
        lambda game: ttt.Game.parse(str(game)),
        lambda game: eval(repr(game)),
    ],
)
@pytest.mark.parametrize("start", ["3x3 k3 from XX./.../... o first:", "6x7 k4 gravity:"])
def test_a_duplicate_is_equal_and_separate(duplicate, start):
    game = ttt.Game.parse(start)
    rng = random.Random(0)
    while not game.is_over:
        game.play(rng.choice(game.legal_actions()))
        other = duplicate(game)
        assert other == game
        other.undo()
        assert other != game


def test_a_game_can_change_so_it_has_no_hash():
    assert ttt.Game("tic-tac-toe") != "3x3 k3:"
    with pytest.raises(TypeError):
        hash(ttt.Game("tic-tac-toe"))


def test_tic_tac_toe_has_5478_positions():
    game = ttt.Game("tic-tac-toe")
    seen = set()

    def visit():
        seen.add(game.position)
        for action in game.legal_actions():
            game.play(action)
            if game.position not in seen:
                visit()
            game.undo()

    visit()
    assert len(seen) == 5478
