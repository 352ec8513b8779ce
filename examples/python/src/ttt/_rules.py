"""The size of a board, and what wins on it."""

import functools
from dataclasses import KW_ONLY, dataclass, fields

from . import _core
from ._arguments import MOST_SIZE, amount, utf8_text


@dataclass(frozen=True, repr=False)
class Rules:
    """A board of `rows` by `cols` on which `k` in a row win. Bad rules are a ValueError.

    Attributes:
        exact: A run longer than k does not win.
        gravity: A mark rests on the last row, or on another mark.
        misere: Whoever completes a line loses.
        renju: X wins only with exactly five, and loses by a foul.
        caro: A run of just k does not win if the opponent has marks at both its ends.
    """

    rows: int
    cols: int
    k: int
    _: KW_ONLY
    exact: bool = False
    gravity: bool = False
    misere: bool = False
    renju: bool = False
    caro: bool = False

    def __post_init__(self) -> None:
        for name in ("rows", "cols", "k"):
            # It is stored as a plain int, since a narrow one of numpy's would overflow in use.
            length = amount(name, getattr(self, name), least=1, cap=MOST_SIZE)
            object.__setattr__(self, name, length)
        for name in _FLAGS:
            if (given := getattr(self, name)) not in (False, True):
                raise TypeError(f"{name} must be True or False, not {given!r}")
            object.__setattr__(self, name, bool(given))
        core_rules(self)  # The library judges them.

    @staticmethod
    def parse(text: str) -> "Rules":
        """Reads what `str` gives, such as "6x7 k4 gravity", or the name of a preset.

        The presets are tic-tac-toe, connect-four, gomoku, standard-gomoku, renju and caro.
        """
        return as_rules(utf8_text("text", text))

    @property
    def action_count(self) -> int:
        """The number of columns under gravity, and otherwise of cells."""
        return core_rules(self).action_count()

    def __str__(self) -> str:
        return " ".join([f"{self.rows}x{self.cols} k{self.k}", *self._flags()])

    def __repr__(self) -> str:
        flags = "".join(f", {name}=True" for name in self._flags())
        return f"ttt.Rules({self.rows}, {self.cols}, {self.k}{flags})"

    def _flags(self) -> list[str]:
        """The names of those that are on."""
        return [name for name in _FLAGS if getattr(self, name)]


_FLAGS = [each.name for each in fields(Rules) if each.kw_only]


def core_rules(rules: Rules | str) -> _core.Rules:
    """The rules as the extension module takes them."""
    if not isinstance(rules, Rules | str):
        raise TypeError(f"rules must be a ttt.Rules or a str, not {type(rules).__name__}")
    return _core.Rules.parse(utf8_text("rules", str(rules)))


@functools.lru_cache
def as_rules(rules: Rules | str) -> Rules:
    """The rules as an object. It is cached, as each observation of a game asks for them."""
    read = core_rules(rules)
    return Rules(**{each.name: getattr(read, each.name) for each in fields(Rules)})
