"""Marks, outcomes, levels and refusals. Each enumerator is also the library's word for it."""

from enum import StrEnum
from typing import NoReturn


class _Word(StrEnum):
    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        *others, last = cls
        raise ValueError(f"a {cls.__name__} is {', '.join(others)} or {last}, not {value!r}")

    def __repr__(self) -> str:
        return f"ttt.{type(self).__name__}.{self.name}"


class Mark(_Word):
    """A player, and what that player puts on a cell."""

    X = "X"
    O = "O"  # noqa: E741


class Outcome(_Word):
    """How a game ends."""

    X_WINS = "X wins"
    O_WINS = "O wins"
    DRAW = "draw"


class Level(_Word):
    """How well the computer plays."""

    RANDOM = "random"
    EASY = "easy"
    MEDIUM = "medium"
    BEST = "best"


class MoveStatus(_Word):
    """Why a move is refused. A full column is occupied."""

    GAME_OVER = "game over"
    OFF_BOARD = "off board"
    OCCUPIED = "occupied"


class IllegalMove(ValueError):
    """A move was refused, and nothing has changed. It is made from a message and a status."""

    # It has no __init__, because C++ raises it and must not call Python code.

    def __str__(self) -> str:
        return str(self.args[0]) if self.args else ""

    @property
    def status(self) -> MoveStatus:
        """Why the move was refused."""
        return MoveStatus(self.args[1])


def outcome_named(word: str | None) -> Outcome | None:
    return None if word is None else Outcome(word)
