"""Checks arguments before they go to C++, whose numbers have a fixed width and text is UTF-8."""

import operator
import sys
from typing import SupportsIndex

import numpy as np

from ._vocabulary import IllegalMove, MoveStatus

MOST_INT32 = 2**31 - 1
MOST_UINT64 = 2**64 - 1
MOST_SIZE = sys.maxsize


def integer(name: str, value: SupportsIndex) -> int:
    """Takes any kind of integer, such as numpy's, but no bool and no float."""
    is_bool = isinstance(value, bool | np.bool_)  # In older numpy, its bool has an __index__.
    if is_bool or not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}")
    return operator.index(value)


def amount(name: str, value: SupportsIndex, *, least: int, cap: int) -> int:
    """Refuses a number below `least`, and lowers one above `cap` to `cap`."""
    number = integer(name, value)
    if number < least:
        raise ValueError(f"{name} must be {least} or more, not {number}")
    return min(number, cap)


def action_number(value: SupportsIndex) -> int:
    """Requires an integer that fits in 32 bits. The library checks the rest."""
    number = integer("an action", value)
    if abs(number) > MOST_INT32:
        raise IllegalMove(f"action {number} is off the board", MoveStatus.OFF_BOARD)
    return number


def utf8_text(name: str, value: str) -> str:
    """Refuses a lone surrogate, which UTF-8 cannot hold, with a UnicodeEncodeError."""
    if not isinstance(value, str):
        raise TypeError(f"{name} must be a str, not {type(value).__name__}")
    value.encode()
    return value
