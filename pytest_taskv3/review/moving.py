"""Moves cassettes and snapshots after their test, class or module was renamed or moved."""

from __future__ import annotations

import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from pytest_taskv3.support.errors import Taskv3Error

_ROOT = "__taskv3__"
_AFTER_A_NAME = "[~."
"""What starts the parameters, the number of a run, and a class's test or the file's suffix."""


def destinations(old: Path, new: Path) -> dict[Path, Path]:
    """Where each file goes. `old` is a module's folder, or how the names of files in one begin."""
    if old.parent.name == _ROOT:
        return {file: new / file.name for file in sorted(old.glob("[!.]*"))}
    starts = tuple(old.name + character for character in _AFTER_A_NAME)
    return {
        file: new.with_name(new.name + file.name.removeprefix(old.name))
        for file in sorted(old.parent.glob("*"))
        if file.name.startswith(starts)
    }


def plan(pairs: Iterable[tuple[Path, Path]]) -> list[tuple[Path, Path]]:
    """Each file with its destination. Raises if any pair is wrong, before a file has moved."""
    moves: dict[Path, Path] = {}
    for old, new in pairs:
        found = destinations(old.absolute(), new.absolute())
        if not found:
            raise Taskv3Error(f"There are no files at {old}. Nothing was moved.")
        for source, target in found.items():
            if {source.parent.parent.name, target.parent.parent.name} != {_ROOT}:
                raise Taskv3Error(
                    f"Cannot move {old} to {new}. Name two folders, as in {_ROOT}/test_shop, "
                    f"or two tests, as in {_ROOT}/test_shop/test_pay."
                )
            # Where the disk ignores case, a name that changes only in case seems to be taken.
            if target in moves or (target.exists() and not target.samefile(source)):
                raise Taskv3Error(f"{target} is taken. Nothing was moved.")
            moves[target] = source
    return [(source, target) for target, source in moves.items()]


def move(moves: list[tuple[Path, Path]]) -> None:
    """A named cassette is copied while its old module exists, whose tests may still use it."""
    last = dict(moves)
    for source, target in moves:
        is_named = not source.name.lower().startswith("test")
        module = source.parents[2] / f"{source.parent.name}.py"
        is_shared = is_named and module.exists() and source.parent != target.parent
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            if is_shared or target != last[source]:
                shutil.copyfile(source, target)
            else:
                shutil.move(source, target)
        except OSError as error:
            raise Taskv3Error(
                f"Cannot move {source}: {error.strerror}. Mend that, and run the tests again "
                "to see what is left to move."
            ) from None
        with suppress(OSError):
            source.parent.rmdir()
