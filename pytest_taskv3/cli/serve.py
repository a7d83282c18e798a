"""`taskv3 serve`."""

from __future__ import annotations

import argparse
import json
import time
from importlib import import_module

from pytest_taskv3.support.errors import Taskv3Error

HELP = "serve a sample site on loopback until Ctrl+C"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("site", help="shop, portal, apply, widgets or traps")
    parser.add_argument("switches", nargs="*", metavar="NAME=VALUE", help="such as change=banner")
    parser.add_argument("--port", type=int, default=0, help="the default is any free one")


def run(options: argparse.Namespace) -> int:
    if not 0 <= options.port <= 65535:
        raise Taskv3Error("--port must be from 0 to 65535.")
    switches = dict(map(_switch, options.switches))
    sites = import_module("pytest_taskv3.sample_sites")
    with sites.start(options.site, **{"port": options.port} | switches) as site:
        try:
            print(f"Serving {options.site} at {site.url} (Ctrl+C stops it)", flush=True)
            while True:
                time.sleep(3600)
        except KeyboardInterrupt:
            return 0


def _switch(given: str) -> tuple[str, object]:
    name, equals, value = given.partition("=")
    if not equals:
        raise Taskv3Error(f"A switch looks like change=banner, not {given!r}.")
    try:
        return name, json.loads(value)
    except ValueError:
        return name, value
