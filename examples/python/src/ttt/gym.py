"""A Gymnasium environment in which an agent plays against the library's player.

Importing this module registers it, so `gymnasium.make("ttt/KInARow-v0", rules="gomoku")` works too.
"""

from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from ._arguments import action_number
from ._game import Game
from ._player import best_move
from ._rules import Rules
from ._search import checked_limits
from ._vocabulary import IllegalMove, Level, Mark, MoveStatus

try:
    import gymnasium
except ModuleNotFoundError as error:
    error.add_note("ttt.gym needs Gymnasium: pip install gymnasium")
    raise

__all__ = ["Env"]

Observation = NDArray[np.uint8]
Info = dict[str, Any]

_DEFAULT_NODES = 20_000  # A limit on nodes, unlike one on time, lets a seed repeat an episode.
_SEEDS = 2**63


class Env(gymnasium.Env[Observation, SupportsIndex]):
    """One game is an episode, and a step is the agent's move with the opponent's reply.

    An observation has shape (2, rows, cols): the agent's marks, then the opponent's. The last step
    has a reward of +1, 0 or -1. `info["action_mask"]` has a 1 for each legal action, as
    `action_space.sample` takes it. An action that the mask rules out loses the episode, and
    `info["illegal_move"]` says why. One outside the action space raises IllegalMove.

    Args:
        rules: The game to play.
        level: The opponent's level: "random", "easy", "medium" or "best".
        mark: The agent's mark, "X" or "O". X moves first.
        seconds: The opponent's time for a move. With it, a seed may not repeat an episode.
        nodes: The opponent's limit on nodes, as in `best_move`. With neither limit, it is 20,000.
        render_mode: "ansi" makes `render` give the board as text.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        rules: Rules | str = "connect-four",
        level: Level | str = Level.MEDIUM,
        *,
        mark: Mark | str = Mark.X,
        seconds: float | None = None,
        nodes: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        if render_mode not in (None, "ansi"):
            raise ValueError(f"render_mode must be 'ansi' or None, not {render_mode!r}")
        checked_limits(seconds, nodes)
        self.render_mode = render_mode
        self._game = Game(rules)
        self._level = Level(level)
        self._mark = Mark(mark)
        self._seconds = seconds
        self._nodes = _DEFAULT_NODES if seconds is None and nodes is None else nodes
        self._is_playing = False

        rules = self._game.rules
        self._action_count = rules.action_count
        self.observation_space = gymnasium.spaces.Box(0, 1, (2, rules.rows, rules.cols), np.uint8)
        self.action_space = gymnasium.spaces.Discrete(self._action_count)

    @property
    def game(self) -> Game:
        """A copy of the game so far."""
        return self._game.copy()

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """Starts a game. If the agent is O, the opponent makes the first move."""
        super().reset(seed=seed)
        game = Game(self._game.rules)
        if game.to_move != self._mark:
            self._reply(game)
        if game.is_over:
            raise ValueError(f"under {game.rules} the game is over before O can move")
        self._game = game
        self._is_playing = True
        return self._observation(), self._info()

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Info]:
        """Plays the agent's action and the reply. After an exception, neither has been played."""
        if not self._is_playing:
            raise gymnasium.error.ResetNeeded("no episode is under way: call reset()")
        game = self._game.copy()
        try:
            game.play(action_number(action))
        except IllegalMove as refusal:
            if refusal.status != MoveStatus.OCCUPIED:
                raise
            self._is_playing = False
            info = self._info() | {"illegal_move": str(refusal)}
            return self._observation(), -1.0, True, False, info
        self._reply(game)
        self._game = game
        self._is_playing = not game.is_over
        return self._observation(), self._reward(), game.is_over, False, self._info()

    def action_masks(self) -> NDArray[np.bool_]:
        """Whether each action is legal. sb3-contrib's MaskablePPO asks for it by this name."""
        mask = np.zeros(self._action_count, bool)
        if self._is_playing:
            mask[self._game.legal_actions()] = True
        return mask

    def render(self) -> Any:
        """The board as text, if `render_mode` is "ansi"."""
        return self._game.position if self.render_mode == "ansi" else None

    def __repr__(self) -> str:
        return f"<ttt.gym.Env of {self._game.rules}, as {self._mark} against {self._level}>"

    def _reply(self, game: Game) -> None:
        """Makes the opponent's move, unless the game is over."""
        seed = int(self.np_random.integers(_SEEDS))
        action = best_move(game, self._level, self._seconds, seed, nodes=self._nodes)
        if action is not None:
            game.play(action)

    def _observation(self) -> Observation:
        for_mover = self._game.observation()
        return for_mover if self._game.to_move == self._mark else for_mover[::-1].copy()

    def _reward(self) -> float:
        if self._game.winner is None:
            return 0.0
        return 1.0 if self._game.winner == self._mark else -1.0

    def _info(self) -> Info:
        return {"action_mask": self.action_masks().astype(np.int8)}


gymnasium.register("ttt/KInARow-v0", entry_point="ttt.gym:Env")
