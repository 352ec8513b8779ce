"""One game."""

from collections.abc import Callable
from typing import Self, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._arguments import action_number, utf8_text
from ._rules import Rules, as_rules, core_rules
from ._vocabulary import IllegalMove, Mark, MoveStatus, Outcome, outcome_named


class Game:
    """A game in which two players take turns. A refused call changes nothing.

    `str(game)` is the saved format, which loses nothing, and `Game.parse` reads it back. Games are
    equal if they have the same rules, start and moves.
    """

    __slots__ = ("_game",)

    def __init__(self, rules: Rules | str) -> None:
        """Starts on the empty board, with X to move."""
        self._game = _core.Game(core_rules(rules))

    @classmethod
    def parse(cls, text: str, rules: Rules | str | None = None) -> Self:
        """Reads a saved game, or an SGF, .psq or PlayOK record. Bad text is a ValueError.

        With rules, it also reads a bare list of moves, such as "h8 i9". Under gravity that may be
        columns, such as "4453". In text they count from 1, as published positions do.
        """
        text = utf8_text("text", text)
        return cls._holding(_core.Game.parse(text, None if rules is None else core_rules(rules)))

    @classmethod
    def _holding(cls, game: _core.Game) -> Self:
        made = cls.__new__(cls)
        made._game = game
        return made

    # Playing

    def play(self, move: SupportsIndex | str) -> None:
        """Plays an action, or the cell with a name such as "h8". Raises IllegalMove."""
        if not isinstance(move, str):
            self._game.play_action(action_number(move))
        elif move.strip().isdigit():
            message = f"{move!r} is no cell's name, such as 'b2': give an action as an int"
            raise IllegalMove(message, MoveStatus.OFF_BOARD)
        else:
            self._game.play_name(utf8_text("move", move))

    def undo(self) -> bool:
        """Takes back the last move. False if there is none."""
        return self._game.undo()

    def legal_actions(self) -> list[int]:
        """The actions that `play` would take, lowest first. It is empty once the game is over."""
        return sorted(self._game.legal_actions())

    # How it stands

    @property
    def rules(self) -> Rules:
        """The rules that it is played by."""
        return as_rules(self._game.rules_text())

    @property
    def to_move(self) -> Mark:
        """Whose turn it is. It passes with every move, the last one too."""
        return Mark(self._game.to_move())

    @property
    def result(self) -> Outcome | None:
        """How the game ended. None while it goes on."""
        return outcome_named(self._game.result())

    @property
    def winner(self) -> Mark | None:
        """Who won. None while the game goes on, and after a draw."""
        word = self._game.winner()
        return None if word is None else Mark(word)

    @property
    def is_over(self) -> bool:
        """Whether it has a result."""
        return self._game.result() is not None

    @property
    def history(self) -> list[int]:
        """The actions since the start, in order."""
        return self._game.history()

    @property
    def position(self) -> str:
        """The board to print: a line for each row, of X, O and dots."""
        return self._game.position_text().replace("/", "\n")

    def observation(self) -> NDArray[np.uint8]:
        """A new array of shape (2, rows, cols): the mover's marks, then the opponent's."""
        rules = self.rules
        marks = np.frombuffer(self._game.observation(), np.uint8)
        return marks.reshape(2, rules.rows, rules.cols).copy()

    # As a value

    def copy(self) -> Self:
        """The same game, to be played on separately."""
        return self._holding(self._game.copy())

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __reduce__(self) -> tuple[Callable[[str], Self], tuple[str]]:
        return self.parse, (self._game.saved_text(),)

    def __eq__(self, other: object) -> bool:
        return self._game.equals(other._game) if isinstance(other, Game) else NotImplemented

    def __str__(self) -> str:
        return self._game.saved_text()

    def __repr__(self) -> str:
        return f"ttt.Game.parse({self._game.saved_text()!r})"


def core_game(game: Game) -> _core.Game:
    """The game as the extension module takes it."""
    if not isinstance(game, Game):
        raise TypeError(f"game must be a ttt.Game, not {type(game).__name__}")
    return game._game
