"""`taskv3 show`."""

from __future__ import annotations

import argparse
from pathlib import Path

from pytest_taskv3.cassette import files
from pytest_taskv3.report.show import story

HELP = "tell what a cassette holds, turn by turn"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("cassette", type=Path)
    parser.add_argument("--pages", action="store_true", help="also print each page as it was read")


def run(options: argparse.Namespace) -> int:
    print(*story(files.read(options.cassette), with_pages=options.pages), sep="\n")
    return 0
