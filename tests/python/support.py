"""What the tests share."""

import subprocess
import sys
import textwrap
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# No search ever finishes on the empty board of these rules.
ENDLESS = "gomoku"

# A test that waits this many seconds has hung. It is no measure of speed.
PATIENCE = 120

# One of each way to play and to end.
SOME_RULES = [
    "tic-tac-toe",
    "connect-four",
    "1x1 k1",
    "3x5 k3 misere",
    "4x3 k3 gravity misere",
    "5x6 k3 exact",
    "7x7 k5 renju",
    "6x6 k4 caro",
    "9x10 k4 gravity",
    "2x70 k3",
]


def command_for(code):
    return [sys.executable, "-P", "-X", "faulthandler", "-c", textwrap.dedent(code)]


def run_alone(code):
    """Runs code in a Python of its own, which must end well, and gives what it printed."""
    ended = subprocess.run(command_for(code), capture_output=True, text=True, timeout=PATIENCE)
    assert ended.returncode == 0, ended.stderr
    return ended
