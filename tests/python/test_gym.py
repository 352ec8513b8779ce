import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import ttt
import ttt.gym


def play_episode(env, seed):
    """Plays at random, checks each step against the game, and gives the last reward."""
    env.action_space.seed(seed)
    _, info = env.reset(seed=seed)
    agent = env.game.to_move
    while True:
        action = env.action_space.sample(info["action_mask"])
        observation, reward, terminated, truncated, info = env.step(action)
        game = env.game
        cells = np.array([list(row) for row in game.position.splitlines()])
        assert np.array_equal(observation, [cells == agent, (cells != agent) & (cells != ".")])
        assert np.flatnonzero(info["action_mask"]).tolist() == game.legal_actions()
        assert np.array_equal(env.action_masks(), info["action_mask"])
        assert reward == {None: 0, agent: 1}.get(game.winner, -1)
        assert (terminated, truncated) == (game.is_over, False)
        if terminated:
            return reward


@pytest.mark.parametrize("level", ttt.Level)
@pytest.mark.parametrize(("rules", "mark"), [("connect-four", "X"), ("tic-tac-toe", "O")])
def test_it_passes_gymnasiums_check(rules, mark, level):
    check_env(gymnasium.make("ttt/KInARow-v0", rules=rules, mark=mark, level=level).unwrapped)


@pytest.mark.parametrize("mark", ttt.Mark)
@pytest.mark.parametrize("rules", ["tic-tac-toe", "3x3 k3 gravity misere"])
def test_against_a_random_player_every_ending_comes(rules, mark):
    env = ttt.gym.Env(rules, "random", mark=mark)
    assert {play_episode(env, seed) for seed in range(60)} == {1, 0, -1}


def test_the_best_player_never_loses_tic_tac_toe():
    env = ttt.gym.Env("tic-tac-toe", "best")
    assert max(play_episode(env, seed) for seed in range(30)) <= 0


def test_a_seed_repeats_an_episode():
    env = ttt.gym.Env("connect-four", "best")
    games = []
    for seed in (1, 2, 1):
        play_episode(env, seed)
        games.append(env.game)
    assert games[0] == games[2] != games[1]


def test_an_action_that_the_mask_rules_out_loses():
    env = ttt.gym.Env("tic-tac-toe", render_mode="ansi")
    env.reset()
    env.step(4)
    board = env.render()
    _, reward, terminated, _, info = env.step(4)
    assert (reward, terminated) == (-1, True)
    assert "b2 is occupied" in info["illegal_move"]
    assert env.render() == board == env.game.position
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


def test_an_action_outside_the_space_is_refused_and_the_episode_goes_on():
    env = ttt.gym.Env("connect-four")
    env.reset()
    with pytest.raises(ttt.IllegalMove):
        env.step(7)
    env.step(0)
    assert len(env.game.history) == 2


@pytest.mark.parametrize("limit", ["seconds", "nodes"])
def test_a_bad_limit_is_refused_at_the_start(limit):
    with pytest.raises(ValueError, match=limit):
        ttt.gym.Env("connect-four", **{limit: -1})


def test_if_the_opponent_fails_the_agent_has_not_moved(monkeypatch):
    def fail(*_arguments, **_limits):
        raise MemoryError

    env = ttt.gym.Env("connect-four")
    env.reset()
    monkeypatch.setattr(ttt.gym, "best_move", fail)
    with pytest.raises(MemoryError):
        env.step(0)
    assert env.game.history == []


def test_a_game_that_gives_the_agent_no_move_is_refused():
    with pytest.raises(ValueError, match="over before O can move"):
        ttt.gym.Env("3x3 k1", mark="O").reset()


def test_its_repr_says_who_plays_what():
    env = ttt.gym.Env("tic-tac-toe", "easy", mark="O")
    assert repr(env) == "<ttt.gym.Env of 3x3 k3, as O against easy>"
