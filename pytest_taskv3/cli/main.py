"""The `taskv3` command. It exits with 1 if `diff` finds a change, and with 2 on an error."""

from __future__ import annotations

import argparse
import io
import json
import os
import sys
import time
from collections.abc import Iterator, Sequence
from importlib import import_module
from pathlib import Path

from pytest_taskv3.cassette import storage
from pytest_taskv3.cassette.model import Cassette
from pytest_taskv3.report.diff import behaviour_diff
from pytest_taskv3.report.revisions import SUFFIX, Revision
from pytest_taskv3.report.show import story
from pytest_taskv3.support.errors import Taskv3Error
from pytest_taskv3.support.text import one_line


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Python reads source as UTF-8, whatever the locale.
        encoding = "utf-8" if options.command is _export else None
        sys.stdout.reconfigure(encoding=encoding, errors="backslashreplace")
    try:
        status: int = options.command(options)
        sys.stdout.flush()
    except Taskv3Error as error:
        print(f"taskv3: {one_line(str(error))}", file=sys.stderr)
        return 2
    except BrokenPipeError:
        # The reader has seen enough, and Python must not flush again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="taskv3", description="Review recorded agent runs.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    show = commands.add_parser("show", help="tell what a cassette holds, turn by turn")
    show.add_argument("cassette", type=Path)
    show.add_argument("--pages", action="store_true", help="also print each page as it was read")
    show.set_defaults(command=_show)

    diff = commands.add_parser(
        "diff",
        help="compare the behaviour of two cassettes, or with a git revision",
        usage="taskv3 diff OLD NEW\n       taskv3 diff [--rev REVISION] [PATH ...]",
    )
    diff.add_argument("paths", nargs="*", type=Path, metavar="PATH", help="cassettes or folders")
    diff.add_argument("--rev", metavar="REVISION", help="the revision to compare with (HEAD)")
    diff.set_defaults(command=_diff)

    export = commands.add_parser("export", help="print a cassette as a plain Playwright test")
    export.add_argument("cassette", type=Path)
    export.set_defaults(command=_export)

    serve = commands.add_parser("serve", help="serve a sample site on loopback until Ctrl+C")
    serve.add_argument("site", help="shop, portal, apply, widgets or traps")
    serve.add_argument("switches", nargs="*", metavar="NAME=VALUE", help="such as change=banner")
    serve.add_argument("--port", type=int, default=0, help="the default is any free one")
    serve.set_defaults(command=_serve)
    return parser


def _show(options: argparse.Namespace) -> int:
    print(*story(storage.load(options.cassette), with_pages=options.pages), sep="\n")
    return 0


def _export(options: argparse.Namespace) -> int:
    # Imported late, as it brings Playwright with it.
    from pytest_taskv3.export.script import export

    name = options.cassette.name.removesuffix(SUFFIX)
    source, warnings = export(storage.load(options.cassette), name)
    print(source, end="")
    for warning in warnings:
        print(f"taskv3: {one_line(warning)}", file=sys.stderr)
    return 0


def _diff(options: argparse.Namespace) -> int:
    status = 0
    for path, old, new in _pairs(options.paths, options.rev):
        if lines := behaviour_diff(old or Cassette(), new or Cassette()):
            fate = " (new)" if old is None else " (deleted)" if new is None else ""
            print("\n" * status + one_line(f"{path}{fate}"), *lines, sep="\n")
            status = 1
    if not status:
        print("No change in behaviour.")
    return status


def _pairs(
    paths: list[Path], name: str | None
) -> Iterator[tuple[Path, Cassette | None, Cassette | None]]:
    if name is None and len(paths) == 2 and not any(path.is_dir() for path in paths):
        yield paths[1], storage.load(paths[0]), storage.load(paths[1])
        return
    for given in paths or [Path()]:
        place = given.resolve()
        revision = Revision(name or "HEAD", place)
        found = {place} if place.is_file() else revision.cassettes(place)
        if not found and not place.exists():
            raise Taskv3Error(f"There is no {given}, now or in {name or 'HEAD'}.")
        for path in sorted(found):
            shown = given / path.relative_to(place)
            yield shown, revision.load(path), storage.load(shown) if path.exists() else None


def _serve(options: argparse.Namespace) -> int:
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
