"""Times ttt.Batch.step, with its observations and masks, in steps for each second of CPU.

A step is one move of one game. The actions are random legal ones, drawn before the clock starts.
It needs the package: pip install ./examples/python
"""

import argparse
import statistics
import time

import numpy as np

import ttt

CALLS = 200  # Long enough for the games to drift apart, as they do in training.
REPEATS = 9


def random_actions(rules: str, size: int) -> list[np.ndarray]:
    """An array for each call, which a new batch can replay."""
    rng = np.random.default_rng(0)
    batch = ttt.Batch(rules, size)
    recorded = []
    for _ in range(CALLS):
        scores = np.where(batch.masks, rng.random(batch.masks.shape), -1)
        recorded.append(scores.argmax(axis=1))
        batch.step(recorded[-1])
    return recorded


def steps_per_second(rules: str, size: int, recorded: list[np.ndarray]) -> float:
    batch = ttt.Batch(rules, size)
    start = time.process_time()
    for actions in recorded:
        batch.step(actions)
        _ = batch.observations, batch.masks
    return size * len(recorded) / (time.process_time() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="?", default="connect-four")
    parser.add_argument("size", nargs="?", type=int, default=4096)
    given = parser.parse_args()

    recorded = random_actions(given.rules, given.size)
    rates = [steps_per_second(given.rules, given.size, recorded) / 1e6 for _ in range(REPEATS)]
    print(
        f"{given.size} games of {given.rules}: {statistics.median(rates):.2f} million steps a "
        f"second of CPU (median of {REPEATS}, from {min(rates):.2f} to {max(rates):.2f})"
    )


if __name__ == "__main__":
    main()
