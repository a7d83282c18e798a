"""`taskv3 record`."""

from __future__ import annotations

import argparse

from pytest_taskv3.assistant import recording

HELP = "start a recording that a coding assistant answers, and print its first request"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "taskv3 record [--as NAME] [--idle-timeout SECONDS] [PYTEST_ARGS ...]"
    parser.allow_abbrev = False
    parser.add_argument(
        "--as", dest="name", default=recording.NAME, help="who answers, for the cassette"
    )
    parser.add_argument(
        "--idle-timeout",
        type=float,
        default=recording.IDLE_SECONDS,
        metavar="SECONDS",
        help="stop by itself after this long with no answer (%(default)d)",
    )
    parser.set_defaults(other_arguments=[])


def run(options: argparse.Namespace) -> int:
    arguments = [argument for argument in options.other_arguments if argument != "--"]
    progress = recording.start(arguments, options.name, idle_seconds=options.idle_timeout)
    print(progress.text)
    return progress.status
