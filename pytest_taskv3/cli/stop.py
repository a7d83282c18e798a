"""`taskv3 stop`."""

from __future__ import annotations

import argparse

from pytest_taskv3.assistant import recording

HELP = "end the recording, and save nothing for the test under way"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    pass


def run(options: argparse.Namespace) -> int:
    print(recording.stop())
    return 0
