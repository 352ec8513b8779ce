"""Runs a question of the solver's or the player's, so that Ctrl-C can stop it."""

from __future__ import annotations

import math
import os
from collections.abc import Callable
from typing import SupportsFloat, TypeVar

from . import _core
from ._arguments import MOST_SIZE, MOST_UINT64, amount

Answer = TypeVar("Answer")

DEFAULT_BYTES = 64 << 20  # The library's default, both for a table and for a search.
_MOST_SECONDS = 1e9  # Longer times, infinity included, are cut to this, which is 30 years.
_CORES = os.cpu_count() or 1


def run(
    question: _core.Question[Answer],
    *,
    seconds: float | None,
    nodes: int | None,
    memory_bytes: int,
    threads: int = 1,
    report: Callable[[_core.RatedMove], object] | None = None,
) -> Answer:
    """Waits for the answer. Any exception, from a signal handler or `report`, stops the search."""
    milliseconds, nodes = checked_limits(seconds, nodes)
    memory_bytes = amount("memory_bytes", memory_bytes, least=0, cap=MOST_SIZE)
    helper_count = amount("threads", threads, least=1, cap=_CORES) - 1

    search: _core.Search[Answer] = _core.Search()
    try:
        search.start(question, milliseconds, nodes, memory_bytes, helper_count)
        has_ended = False
        while not has_ended:
            has_ended = search.wait()
            if report is not None:
                for proved in search.take_reports():
                    report(proved)
        return search.result()
    finally:
        search.stop()


def checked_limits(seconds: float | None, nodes: int | None) -> tuple[int | None, int | None]:
    """The milliseconds and the nodes, as C++ takes them."""
    return (
        None if seconds is None else _milliseconds(seconds),
        None if nodes is None else amount("nodes", nodes, least=0, cap=MOST_UINT64),
    )


def _milliseconds(seconds: float) -> int:
    if not isinstance(seconds, SupportsFloat):
        raise TypeError(f"seconds must be a number, not {type(seconds).__name__}")
    capped = float(min(seconds, _MOST_SECONDS))
    if math.isnan(capped) or capped < 0:
        raise ValueError(f"seconds must be 0 or more, not {seconds}")
    return math.ceil(capped * 1000)
