"""Tic-tac-toe, Connect Four, gomoku and their kin: rules, batches, a solver and a player.

An *action* is a move's number: a column from 0 under gravity, and otherwise a cell's index, row by
row from the top left. Wherever rules are wanted, a text such as "connect-four" or "9x9 k4" will do.
`ttt.gym`, which needs Gymnasium, is imported separately.
"""

from . import _core
from ._batch import Batch
from ._game import Game
from ._player import AssessedMove, assess_moves, best_move
from ._rules import Rules
from ._solver import ForcedWin, RatedMove, Ratings, Solution, Solver
from ._vocabulary import IllegalMove, Level, Mark, MoveStatus, Outcome

__version__ = ".".join(map(str, _core.version))

__all__ = [
    "AssessedMove",
    "Batch",
    "ForcedWin",
    "Game",
    "IllegalMove",
    "Level",
    "Mark",
    "MoveStatus",
    "Outcome",
    "RatedMove",
    "Ratings",
    "Rules",
    "Solution",
    "Solver",
    "assess_moves",
    "best_move",
]

# Tracebacks and pickles then give the public name, which outlasts any private module's.
for _name in __all__:
    globals()[_name].__module__ = __name__
