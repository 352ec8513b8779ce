"""The computer player."""

from typing import NamedTuple

from . import _core
from ._arguments import MOST_INT32, MOST_UINT64, amount, integer
from ._game import Game, core_game
from ._search import DEFAULT_BYTES, run
from ._vocabulary import Level, Outcome, outcome_named


class AssessedMove(NamedTuple):
    """What the player thinks of a move.

    Attributes:
        move: The action.
        chance: The mover's expected score after it, from 0 to 1. A draw counts a half.
        value: The result under perfect play after it, if that is proved.
        line: The actions that it expects, starting with this one.
    """

    move: int
    chance: float
    value: Outcome | None
    line: list[int]


def best_move(
    game: Game,
    level: Level | str = Level.BEST,
    seconds: float | None = None,
    seed: int | None = None,
    *,
    nodes: int | None = None,
    memory_bytes: int = DEFAULT_BYTES,
) -> int | None:
    """A legal action, or None once the game is over. It releases the GIL, and stops at Ctrl-C.

    Args:
        level: "random", "easy", "medium" or "best".
        seconds: A limit on time. With neither this nor `nodes`, it thinks for a second at most.
        seed: With `nodes` and no `seconds`, the same seed always gives the same move.
        nodes: A limit on the positions visited by each of its two searches, heuristic and exact.
        memory_bytes: A cap on what it allocates.
    """
    seed = None if seed is None else integer("seed", seed) & MOST_UINT64
    question = _core.best_move(core_game(game), Level(level), seed)
    return run(question, seconds=seconds, nodes=nodes, memory_bytes=memory_bytes)


def assess_moves(
    game: Game,
    count: int,
    seconds: float | None = None,
    *,
    nodes: int | None = None,
    memory_bytes: int = DEFAULT_BYTES,
) -> list[AssessedMove]:
    """The `count` best moves, best first, or all if there are fewer. Its limits are best_move's."""
    question = _core.assess_moves(core_game(game), amount("count", count, least=1, cap=MOST_INT32))
    moves = run(question, seconds=seconds, nodes=nodes, memory_bytes=memory_bytes)
    return [
        AssessedMove(move, chance, outcome_named(value), line)
        for move, chance, value, line in moves
    ]
