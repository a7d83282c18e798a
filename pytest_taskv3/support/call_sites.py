"""Where in a test's own code a call was made."""

from __future__ import annotations

import ast
import hashlib
import linecache
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import islice
from pathlib import Path
from types import FrameType

_RUNNERS = ("_pytest", "pluggy", "unittest", "asyncio")


@dataclass(frozen=True)
class CallSite:
    line: str
    """Such as `test_cart.py:31`, in the test's module if the call came through it."""
    code: str
    """A hash of the source of the calls that led here. Moving them leaves it as it is."""
    is_polling: bool
    """It is in a loop that a condition ends, so how often it is reached may differ."""

    @classmethod
    def of(cls, frame: FrameType, module: Path) -> CallSite:
        frames = [*_up_to_the_runner(frame)] or [frame]
        places = [at for at, f in enumerate(frames) if Path(f.f_code.co_filename) == module]
        # What calls the test, such as a decorator that retries it, is not the test's code.
        own, frames = (frames[places[0]], frames[: places[-1] + 1]) if places else (frame, frames)
        source = "".join("".join(map(_source_of_call, frames)).split())
        return cls(
            f"{Path(own.f_code.co_filename).name}:{own.f_lineno}",
            hashlib.sha256(source.encode()).hexdigest()[:6],
            any(f.f_lineno in _polling_lines(f.f_code.co_filename) for f in frames),
        )


def _up_to_the_runner(frame: FrameType | None) -> Iterator[FrameType]:
    while frame and frame.f_globals.get("__name__", "").partition(".")[0] not in _RUNNERS:
        yield frame
        frame = frame.f_back


def _source_of_call(frame: FrameType) -> str:
    first, last, *_ = next(islice(frame.f_code.co_positions(), frame.f_lasti // 2, None))
    return "".join(linecache.getlines(frame.f_code.co_filename)[(first or 1) - 1 : last])


@cache
def _polling_lines(file: str) -> set[int]:
    nodes = ast.walk(ast.parse("".join(linecache.getlines(file))))
    loops = (node for node in nodes if isinstance(node, ast.While | ast.For) and _may_vary(node))
    return {n for loop in loops for n in _lines(loop, loop.body[-1]) - _last_round(loop.body)}


def _lines(first: ast.stmt, last: ast.stmt) -> set[int]:
    return {*range(first.lineno, (last.end_lineno or 0) + 1)}


def _may_vary(loop: ast.While | ast.For) -> bool:
    return isinstance(loop, ast.While) or any(map(_leaves_loop, loop.body))


def _leaves_loop(node: ast.AST) -> bool:
    if isinstance(node, ast.While | ast.For):
        return any(isinstance(inner, ast.Return) for inner in ast.walk(node))
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        return False
    is_exit = isinstance(node, ast.Break | ast.Return)
    return is_exit or any(map(_leaves_loop, ast.iter_child_nodes(node)))


def _last_round(block: list[ast.stmt]) -> set[int]:
    """The lines that lead straight out of a loop, as when it has found the row to click."""
    if block and isinstance(block[-1], ast.Break | ast.Return):
        has_way_back = (any(isinstance(n, ast.Continue) for n in ast.walk(s)) for s in block)
        first = max((at + 1 for at, has in enumerate(has_way_back) if has), default=0)
        return _lines(block[first], block[-1])
    branches = (b for node in block if isinstance(node, ast.If) for b in (node.body, node.orelse))
    return {line for branch in branches for line in _last_round(branch)}
