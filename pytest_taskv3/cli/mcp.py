"""`taskv3 mcp`."""

from __future__ import annotations

import argparse
from importlib.util import find_spec

from pytest_taskv3.support.errors import Taskv3Error

HELP = "offer recording and review as an MCP server on standard input and output"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    pass


def run(options: argparse.Namespace) -> int:
    if not find_spec("mcp"):
        raise Taskv3Error("This needs the MCP SDK. Install pytest-taskv3 with its extra [mcp].")
    from pytest_taskv3.assistant.mcp_server import serve

    serve()
    return 0
