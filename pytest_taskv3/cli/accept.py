"""`taskv3 accept`."""

from __future__ import annotations

import argparse

from pytest_taskv3.cli.review import add_results_argument, tell_accepted, tell_open
from pytest_taskv3.review.review import Review
from pytest_taskv3.support.errors import Taskv3Error

HELP = "write changes that the last run found into the cassettes and snapshots, with no browser"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("ids", nargs="*", metavar="ID", help="as `taskv3 review` lists them")
    parser.add_argument(
        "--kind", action="append", default=[], metavar="KINDS", help="such as added,moved"
    )
    parser.add_argument(
        "--all",
        action="store_true",
        help="every change of content or style, but no message and no changed behaviour",
    )
    add_results_argument(parser)


def run(options: argparse.Namespace) -> int:
    kinds = ",".join(options.kind).replace(",", " ").split()
    if not (options.ids or kinds or options.all):
        raise Taskv3Error("Name the changes to accept, by their ids or with --kind or --all.")
    review = Review(options.results, will_write=True)
    if not review.folder.is_dir():
        raise Taskv3Error(f"There is no {review.folder}. Run the tests first, or give --results.")
    tell_accepted(review.accept(review.choose(options.ids, kinds, wholesale=options.all)))
    tell_open(review.folder)
    return 0
