"""`taskv3 diff`."""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from pathlib import Path

from pytest_taskv3.cassette import files
from pytest_taskv3.cassette.model import Cassette
from pytest_taskv3.cassette.outdated import Outdated
from pytest_taskv3.report.diff import behaviour_diff, changes_of
from pytest_taskv3.report.revisions import Revision
from pytest_taskv3.review.listing import listed
from pytest_taskv3.support.errors import Taskv3Error
from pytest_taskv3.support.text import count, one_line

HELP = "compare the behaviour of two cassettes, or with a git revision"

_MOST_NAMED = 3


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "taskv3 diff OLD NEW\n       taskv3 diff [--rev REVISION] [PATH ...]"
    parser.add_argument("paths", nargs="*", type=Path, metavar="PATH", help="cassettes or folders")
    parser.add_argument("--rev", metavar="REVISION", help="the revision to compare with (HEAD)")


def run(options: argparse.Namespace) -> int:
    status = 0
    found = []
    for path, old, new in _pairs(options.paths, options.rev):
        if lines := behaviour_diff(old or Cassette(), new or Cassette()):
            fate = " (new)" if old is None else " (deleted)" if new is None else ""
            print("\n" * status + one_line(f"{path}{fate}"), *lines, sep="\n")
            status = 1
        if old and new:
            found += [(str(path), change) for change in changes_of(old, new)]
    if changes := listed(found):
        print("\n" * status + f"{count(len(changes), 'change')} to the site:")
        for one in changes:
            print(*(f"  {line}" for line in one.lines(None, _MOST_NAMED, "cassette")), sep="\n")
        status = 1
    if not status:
        print("No change in behaviour.")
    return status


def _pairs(
    paths: list[Path], name: str | None
) -> Iterator[tuple[Path, Cassette | None, Cassette | None]]:
    if name is None and len(paths) == 2 and not any(path.is_dir() for path in paths):
        yield paths[1], files.read(paths[0]), files.read(paths[1])
        return
    for given in paths or [Path()]:
        place = given.resolve()
        revision = Revision(name or "HEAD", place)
        found = {place} if place.is_file() else revision.cassettes(place)
        if not found and not place.exists():
            raise Taskv3Error(f"There is no {given}, now or in {name or 'HEAD'}.")
        for path in sorted(found):
            shown = given / path.relative_to(place)
            new = files.read(shown) if path.exists() else None
            try:
                yield shown, revision.load(path), new
            except Outdated:
                fate = "upgraded" if new else "deleted"
                print(one_line(f"{shown} ({fate}): the earlier one is too old to be compared."))
