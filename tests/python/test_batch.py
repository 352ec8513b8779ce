import copy
import ctypes
import gc
import pickle

import numpy as np
import pytest
from support import SOME_RULES

import ttt


def random_actions(batch, rng):
    return np.where(batch.masks, rng.random(batch.masks.shape), -1).argmax(axis=1)


def observation_from_text(game):
    """Made from the printed board, so that it shares no code with the arrays."""
    cells = np.array([list(row) for row in game.position.splitlines()])
    return np.array([cells == game.to_move, (cells != game.to_move) & (cells != ".")])


def assert_arrays_match_games(batch):
    for game, observation, mask in zip(batch, batch.observations, batch.masks, strict=True):
        assert np.array_equal(observation, observation_from_text(game))
        assert np.flatnonzero(mask).tolist() == game.legal_actions()


@pytest.mark.parametrize("rules", SOME_RULES)
def test_a_batch_keeps_in_step_with_single_games(rules):
    rng = np.random.default_rng(0)
    batch = ttt.Batch(rules, 5)
    games = [ttt.Game(rules) for _ in batch]
    ended = 0
    for _ in range(150):
        actions = random_actions(batch, rng)
        rewards, done = batch.step(actions)
        for i, game in enumerate(games):
            mover = game.to_move
            game.play(actions[i])
            assert rewards[i] == {None: 0, mover: 1}.get(game.winner, -1)
            assert done[i] == game.is_over
            if game.is_over:
                games[i] = ttt.Game(rules)
                ended += 1
        assert list(batch) == games
        assert_arrays_match_games(batch)
    assert ended > 0


def test_the_arrays_have_the_promised_shapes_and_types():
    batch = ttt.Batch("connect-four", 3)
    rewards, done = batch.step([0, 1, 2])
    assert (batch.observations.shape, batch.observations.dtype) == ((3, 2, 6, 7), np.uint8)
    assert (batch.masks.shape, batch.masks.dtype) == ((3, 7), bool)
    assert (rewards.shape, rewards.dtype, done.shape, done.dtype) == ((3,), np.float32, (3,), bool)
    assert repr(batch) == "<ttt.Batch of 3 games of 6x7 k4 gravity>"


@pytest.mark.parametrize(("rules", "reward"), [("1x1 k1", 1), ("1x1 k2", 0), ("1x1 k1 misere", -1)])
def test_the_reward_is_the_movers(rules, reward):
    rewards, done = ttt.Batch(rules, 1).step([0])
    assert (rewards[0], done[0]) == (reward, True)


def test_rewards_and_done_are_the_callers_to_change():
    batch = ttt.Batch("1x2 k2", 1)
    rewards, done = batch.step([0])
    rewards += 5
    done[0] = True
    assert [each.tolist() for each in ttt.Batch("1x2 k2", 1).step([0])] == [[0], [False]]
    assert [each.tolist() for each in batch.step([1])] == [[0], [True]]
    assert rewards.tolist() == [5]


def test_an_array_outlasts_later_steps_and_the_batch():
    batch = ttt.Batch("1x3 k2", 1000)
    kept = [*batch.step(np.full(1000, 0)), batch.observations, batch.masks]
    expected = copy.deepcopy(kept)
    for action in (2, 1):
        batch.step(np.full(1000, action))
        assert not np.array_equal(batch.observations, kept[2])
    del batch
    gc.collect()
    assert all(map(np.array_equal, kept, expected))


def test_nothing_that_it_gives_can_change_a_batch():
    batch = ttt.Batch("tic-tac-toe", 2)
    batch[0].play(4)
    assert batch[0].history == []
    for array in (batch.observations, batch.masks):
        with pytest.raises(ValueError, match="read-only"):
            array[0] = 0


@pytest.mark.parametrize("rules", ["connect-four", "tic-tac-toe"])
def test_a_forced_write_to_its_arrays_reaches_no_later_step(rules):
    batch, untouched = ttt.Batch(rules, 2), ttt.Batch(rules, 2)
    for action in (0, 1, 2):
        for array in (batch.observations, batch.masks):
            # PyTorch's from_numpy likewise ignores the read-only flag.
            ctypes.memset(array.ctypes.data, not array.flat[-1], array.nbytes)
        for each in (batch, untouched):
            each.step([action, action])
        assert np.array_equal(batch.observations, untouched.observations)
        assert np.array_equal(batch.masks, untouched.masks)


@pytest.mark.parametrize(
    "actions",
    [
        [0, 1, 2],
        (0, np.int8(1), 2),
        range(3),
        np.array([0, 1, 2], np.uint64),
        np.array([0, 1, 2], ">i2"),
        np.array([2, 9, 1, 9, 0])[::-2],
    ],
)
def test_any_sequence_of_integers_will_do(actions):
    batch = ttt.Batch("tic-tac-toe", 3)
    batch.step(actions)
    assert [game.history for game in batch] == [[0], [1], [2]]


@pytest.mark.parametrize(
    ("actions", "error", "message"),
    [
        ([2, 2, 0], ttt.IllegalMove, "game 2 of 3x3 k3: .*a1 is occupied"),
        ([2, 9, 0], ttt.IllegalMove, "game 1 of 3x3 k3: .*off the 3x3 board"),
        ([-1, 2, 2], ttt.IllegalMove, "game 0 of 3x3 k3: .*off the 3x3 board"),
        ([2, 2, 2**70], ttt.IllegalMove, "game 2 of 3x3 k3: .*off the board"),
        (np.array([2, 2**32 + 2, 2]), ttt.IllegalMove, "game 1 .* 4294967298 is off the board"),
        (np.array([2, 2**64 - 1, 2], np.uint64), ttt.IllegalMove, "game 1 .*off the board"),
        ([2, 2.0, 2], TypeError, "game 1 of 3x3 k3: .*not float"),
        ([2, 2, None], TypeError, "game 2 of 3x3 k3: .*not NoneType"),
        ([2, [2], 2], TypeError, "game 1 of 3x3 k3: .*not list"),
        (np.full(3, 2.0), TypeError, "game 0 of 3x3 k3: .*not float64"),
        (np.ones(3, bool), TypeError, "game 0 of 3x3 k3: .*not bool"),
        ([2, 2], ValueError, r"3 games of 3x3 k3 take .*\(3,\), not \(2,\)"),
        (np.full((3, 1), 2), ValueError, r"3 games of 3x3 k3 take .*not \(3, 1\)"),
        (2, ValueError, r"3 games of 3x3 k3 take .*not \(\)"),
    ],
)
def test_a_bad_step_names_the_game_and_moves_none(actions, error, message):
    batch = ttt.Batch("tic-tac-toe", 3)
    for action in (0, 3, 1, 4):  # Action 2 now wins, so a refusal has finished games to restore.
        batch.step([action] * 3)
    before = list(batch)
    with pytest.raises(error, match=message):
        batch.step(actions)
    assert list(batch) == before
    assert_arrays_match_games(batch)
    assert batch.step([2, 8, 8])[0].tolist() == [1, 0, 0]
    assert_arrays_match_games(batch)


@pytest.mark.parametrize("rules", SOME_RULES)
def test_refused_steps_and_pickling_leave_no_trace(rules):
    rng = np.random.default_rng(0)
    batch = ttt.Batch(rules, 4)
    for step in range(60):
        with pytest.raises(ttt.IllegalMove, match="game 3"):
            batch.step([*random_actions(batch, rng)[:3], -1])
        if step % 7 == 0:
            batch = pickle.loads(pickle.dumps(batch))
        batch.step(random_actions(batch, rng))
        assert_arrays_match_games(batch)


def test_it_is_indexed_as_a_list_is():
    batch = ttt.Batch("tic-tac-toe", 2)
    batch.step([0, 8])
    assert batch[-1] == batch[np.int64(1)] != batch[-2]
    for index in (2, -3, 2**70):
        with pytest.raises(IndexError):
            batch[index]


@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda batch: pickle.loads(pickle.dumps(batch))]
)
def test_a_duplicate_has_the_same_games_and_is_separate(duplicate):
    batch = ttt.Batch("1x7 k4 gravity", 2)
    batch.step([0, 6])
    other = duplicate(batch)
    assert list(other) == list(batch)
    assert np.array_equal(other.observations, batch.observations)
    assert np.array_equal(other.masks, batch.masks)
    other.step([1, 1])
    assert batch[0].history == [0]


@pytest.mark.parametrize("size", [0, -1])
def test_a_batch_has_at_least_one_game(size):
    with pytest.raises(ValueError, match="size must be 1 or more"):
        ttt.Batch("tic-tac-toe", size)
