"""`taskv3 answer`."""

from __future__ import annotations

import argparse
import sys

from pytest_taskv3.assistant import recording

HELP = "give the recording one turn, and print its next request or pytest's result"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "turn",
        nargs="*",
        metavar="TURN",
        help="such as 'type 4 Ada; click 6; observe'; - reads it from input; none only waits",
    )


def run(options: argparse.Namespace) -> int:
    turn = sys.stdin.read() if options.turn == ["-"] else " ".join(options.turn)
    progress = recording.answer(turn)
    print(progress.text)
    return progress.status
