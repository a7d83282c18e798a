"""`taskv3 export`."""

from __future__ import annotations

import argparse
import io
import sys
from pathlib import Path

from pytest_taskv3.cassette import files
from pytest_taskv3.export.script import export
from pytest_taskv3.support.text import one_line

HELP = "print a cassette as a plain Playwright test"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("cassette", type=Path)


def run(options: argparse.Namespace) -> int:
    name = options.cassette.name.removesuffix(files.SUFFIX)
    source, warnings = export(files.read(options.cassette), name)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Python reads source as UTF-8, whatever the locale.
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    print(source, end="")
    for warning in warnings:
        print(f"taskv3: {one_line(warning)}", file=sys.stderr)
    return 0
