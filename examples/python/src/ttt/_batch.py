"""Many games that move at once."""

import array
from collections.abc import Iterator
from typing import SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._arguments import MOST_INT32, MOST_SIZE, action_number, amount, integer
from ._game import Game
from ._rules import Rules, as_rules, core_rules
from ._vocabulary import IllegalMove


class Batch:
    """Games under the same rules, each of which makes one move in a step.

    Its arrays are copies, and never views of the games: no later step changes one, and each
    outlives the batch. `batch[i]` is a copy too. Any thread may call it, and a step is atomic.
    """

    __slots__ = ("_batch", "_masks_shape", "_observations_shape", "_rules")

    def __init__(self, rules: Rules | str, size: SupportsIndex) -> None:
        """Starts so many games on the empty board, with X to move."""
        size = amount("size", size, least=1, cap=MOST_SIZE)
        self._hold(rules, _core.Batch(core_rules(rules), size))

    def _hold(self, rules: Rules | str, batch: _core.Batch) -> None:
        self._rules = as_rules(rules)
        self._observations_shape = (batch.size(), 2, self._rules.rows, self._rules.cols)
        self._masks_shape = (batch.size(), self._rules.action_count)
        self._batch = batch

    def step(self, actions: ArrayLike) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        """Plays one action in each game, and returns `(rewards, done)`.

        A reward is +1, 0 or -1, for the player who moved. A game that is done starts again at once,
        so its observation and mask are those of the empty board.

        An illegal action is an IllegalMove, one that is no integer is a TypeError, and the wrong
        shape is a ValueError. No game moves then, and a bad action's message names its game.
        """
        rewards, done = self._batch.step(self._checked(actions).tobytes())
        return np.frombuffer(rewards, np.float32), np.frombuffer(done, np.bool_)

    @property
    def observations(self) -> NDArray[np.uint8]:
        """Read-only, of shape (size, 2, rows, cols): each mover's marks, then the opponent's."""
        return np.ndarray(self._observations_shape, np.uint8, self._batch.observations())

    @property
    def masks(self) -> NDArray[np.bool_]:
        """Read-only, of shape (size, actions): whether each action is legal in each game."""
        return np.ndarray(self._masks_shape, np.bool_, self._batch.masks())

    @property
    def rules(self) -> Rules:
        """The rules of every game."""
        return self._rules

    # Checking the actions

    def _checked(self, actions: ArrayLike) -> NDArray[np.int64]:
        # As objects, the items of a list keep their own types, so that the bad one can be named.
        given = np.asarray(actions, object if isinstance(actions, list | tuple) else None)
        if given.shape != (self._batch.size(),):
            raise ValueError(
                f"{len(self)} games of {self._rules} take actions of shape ({len(self)},), "
                f"not {given.shape}"
            )
        is_signed = given.dtype.kind == "i"
        is_small_unsigned = given.dtype.kind == "u" and given.max() <= MOST_INT32
        if is_signed or is_small_unsigned:  # A huge unsigned number would turn negative.
            return given.astype(np.int64, copy=False)
        return np.array([self._checked_one(*each) for each in enumerate(given)], np.int64)

    def _checked_one(self, index: int, action: SupportsIndex) -> int:
        try:
            return action_number(action)
        except IllegalMove as error:
            raise IllegalMove(f"game {index} of {self._rules}: {error}", error.status) from None
        except TypeError as error:
            raise TypeError(f"game {index} of {self._rules}: {error}") from None

    # As a sequence of games

    def __len__(self) -> int:
        return self._batch.size()

    def __getitem__(self, index: SupportsIndex) -> Game:
        """A copy of one game."""
        index = integer("index", index)
        if not -len(self) <= index < len(self):
            raise IndexError(f"a batch of {len(self)} games has no game {index}")
        return Game._holding(self._batch.game(index % len(self)))

    def __iter__(self) -> Iterator[Game]:
        """Copies of all the games, as they are now."""
        return map(Game._holding, self._batch.games())

    def __getstate__(self) -> tuple[str, list[list[int]]]:
        return str(self._rules), [game.history for game in self]

    def __setstate__(self, state: tuple[str, list[list[int]]]) -> None:
        rules, histories = state
        packed = [array.array("q", history).tobytes() for history in histories]  # 64 bits each.
        self._hold(rules, _core.Batch(core_rules(rules), packed))

    def __repr__(self) -> str:
        return f"<ttt.Batch of {len(self)} games of {self._rules}>"
