"""Who wins under perfect play, by which moves, and how soon."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple, Self

from . import _core
from ._arguments import MOST_INT32, MOST_SIZE, amount
from ._game import Game, core_game
from ._rules import Rules, as_rules, core_rules
from ._search import DEFAULT_BYTES, run
from ._vocabulary import Outcome, outcome_named


class Solution(NamedTuple):
    """The value of a game.

    Attributes:
        value: The result under perfect play. None if a limit came first.
        best: An action that achieves that result. Also None if the game is over.
        nodes: The positions that were visited. With several threads, by one of them.
    """

    value: Outcome | None
    best: int | None
    nodes: int


class RatedMove(NamedTuple):
    """The value of a move. What a limit left unproved is None.

    Attributes:
        move: The action.
        value: The result under perfect play after it.
        plies: The moves by both players to the end of the game, this one included. None for a draw.
    """

    move: int
    value: Outcome | None
    plies: int | None


class Ratings(NamedTuple):
    """The values of all the moves.

    Attributes:
        settled: False if a limit cut it short. Even if it is True, a move has no value when
            nothing is forced within `most_plies`.
        moves: One for each legal action, lowest first.
    """

    settled: bool
    moves: list[RatedMove]


class ForcedWin(NamedTuple):
    """A win for the player to move.

    Attributes:
        settled: False if a limit came first.
        line: The actions of both players to the end of the game. Empty if there is no such win.
    """

    settled: bool
    line: list[int]


class Solver:
    """Proves results, and never guesses. What one call proves serves the next, from any position.

    A question works on a copy of the game, releases the GIL, and stops at Ctrl-C. Any number of
    Python's threads may ask at once. A game with other rules is a ValueError. Every question takes:

        seconds: A limit on time, by the wall clock.
        threads: How many threads share the work. It is capped at the number of cores.
        nodes: A limit on the positions that each thread visits.
        memory_bytes: A cap on what each thread needs besides the table.

    With no limit on time or nodes, it runs until it has a proof or runs out of `memory_bytes`. A
    copy or a pickle of a solver has the same rules and size of table, and has proved nothing yet.
    """

    __slots__ = ("_rules", "_solver", "_table_bytes")

    def __init__(self, rules: Rules | str, table_bytes: int = DEFAULT_BYTES) -> None:
        """Reserves the table, whose pages cost nothing until they are used."""
        table_bytes = amount("table_bytes", table_bytes, least=0, cap=MOST_SIZE)
        self._solver = _core.Solver(core_rules(rules), table_bytes)
        self._rules = as_rules(rules)
        self._table_bytes = table_bytes

    @property
    def rules(self) -> Rules:
        """The rules of the games that it takes."""
        return self._rules

    def solve(
        self,
        game: Game,
        seconds: float | None = None,
        threads: int = 1,
        *,
        nodes: int | None = None,
        memory_bytes: int = DEFAULT_BYTES,
    ) -> Solution:
        """Proves the value of a game. The action `best` achieves it, but need not win soonest."""
        question = self._solver.solve(core_game(game))
        value, best, visited = run(
            question, seconds=seconds, threads=threads, nodes=nodes, memory_bytes=memory_bytes
        )
        return Solution(outcome_named(value), best, visited)

    def rate_moves(
        self,
        game: Game,
        seconds: float | None = None,
        threads: int = 1,
        *,
        distances: bool = True,
        most_plies: int | None = None,
        report: Callable[[RatedMove], object] | None = None,
        nodes: int | None = None,
        memory_bytes: int = DEFAULT_BYTES,
    ) -> Ratings:
        """Proves the value of every legal move.

        Args:
            distances: False leaves every `plies` None, which is quicker.
            most_plies: Look only for results that are forced within so many plies.
            report: Called on this thread, once for each move that gets a value, as it is proved.
                If it raises an exception, the search stops.
        """
        if report is not None and not callable(report):
            raise TypeError(f"report must be callable, not {type(report).__name__}")
        bound = None if most_plies is None else _bound(most_plies)
        settled, moves = run(
            self._solver.rate_moves(core_game(game), bool(distances), bound),
            seconds=seconds,
            threads=threads,
            nodes=nodes,
            memory_bytes=memory_bytes,
            report=None if report is None else lambda proved: report(_rated_move(proved)),
        )
        return Ratings(settled, sorted(map(_rated_move, moves), key=lambda each: each.move))

    def shortest_win(
        self,
        game: Game,
        most_plies: int,
        seconds: float | None = None,
        threads: int = 1,
        *,
        nodes: int | None = None,
        memory_bytes: int = DEFAULT_BYTES,
    ) -> ForcedWin:
        """The quickest win that the mover can force within so many plies, against best defence."""
        question = self._solver.shortest_win(core_game(game), _bound(most_plies))
        return ForcedWin(
            *run(question, seconds=seconds, threads=threads, nodes=nodes, memory_bytes=memory_bytes)
        )

    def winning_line(
        self,
        game: Game,
        seconds: float | None = None,
        threads: int = 1,
        *,
        nodes: int | None = None,
        memory_bytes: int = DEFAULT_BYTES,
    ) -> ForcedWin:
        """A win for the mover, as soon as any is proved. It need not be the shortest."""
        question = self._solver.winning_line(core_game(game))
        return ForcedWin(
            *run(question, seconds=seconds, threads=threads, nodes=nodes, memory_bytes=memory_bytes)
        )

    def clear(self) -> None:
        """Forgets all that it has proved. A search that is under way ends on the old table."""
        self._solver = _core.Solver(core_rules(self._rules), self._table_bytes)

    def __reduce__(self) -> tuple[type[Self], tuple[str, int]]:
        return type(self), (str(self._rules), self._table_bytes)

    def __repr__(self) -> str:
        return f"ttt.Solver({str(self._rules)!r}, table_bytes={self._table_bytes})"


def _bound(most_plies: int) -> int:
    return amount("most_plies", most_plies, least=0, cap=MOST_INT32)


def _rated_move(fields: _core.RatedMove) -> RatedMove:
    move, value, plies = fields
    return RatedMove(move, outcome_named(value), plies)
