"""Changing several files so that a failure or a kill does not leave some old and some new.

Each new text is first written in full to a draft beside its file, since a rename needs no space.
A journal then lists the drafts, and they are renamed. If the process is killed between two
renames, the next one that writes to any of the folders does the rest, but only while every file
is still as the kill left it. Reading a file never finishes anything.
"""

from __future__ import annotations

import errno
import hashlib
import json
import os
import tempfile
import uuid
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pytest_taskv3.support.errors import Taskv3Error

_DRAFT, _JOURNAL = ".taskv3-draft", ".taskv3-journal"
_ABANDONED_AFTER = 600
"""Seconds. A younger draft may belong to a process that is still writing."""
_REMEDY = "Free some space or mend the permissions, and run again."


class _Entry(NamedTuple):
    """One file of a change, with the digests of its content. A missing file has none."""

    path: Path
    draft: Path
    old: str | None
    new: str | None


def write_together(texts: Mapping[Path, str | None]) -> None:
    """Gives every file its text, or deletes it for `None`: all of them, or none."""
    change = uuid.uuid4().hex
    folders = list(dict.fromkeys(path.parent.resolve() for path in texts))
    for folder in folders:
        finish_interrupted(folder)
    entries: list[_Entry] = []
    made: list[Path] = []
    try:
        for number, (path, text) in enumerate(texts.items()):
            if path.is_dir():
                raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
            folder = path.parent.resolve()
            folder.mkdir(parents=True, exist_ok=True)
            made.append(draft := _draft(folder, change, number))
            _write(draft, text or "")
            if len(texts) == 1 and text is not None:
                draft.replace(path)
                return
            new = None if text is None else _digest(draft)
            entries.append(_Entry(folder / path.name, draft, _digest(path), new))
        # The first folder's journal lists the files. The others only lead to it.
        for folder in reversed(folders):
            listed = entries if folder == folders[0] else []
            journal = {
                "first": os.path.relpath(folders[0], folder),
                "files": [[os.path.relpath(one.path, folder), one.old, one.new] for one in listed],
            }
            made += [_draft(folder, change, len(texts)), _journal(folder, change)]
            _write(made[-2], json.dumps(journal))
            made[-2].replace(made[-1])
        made.clear()
    except OSError as error:
        problem = f"Cannot write {path}: {error.strerror}. It is left as it was. {_REMEDY}"
        raise Taskv3Error(problem) from None
    finally:
        for leftover in reversed(made):
            with suppress(OSError):
                leftover.unlink()
    _apply(entries, change)


def finish_interrupted(folder: Path) -> None:
    """Completes a change that a kill cut short, and drops the drafts of abandoned ones.

    It writes, so only a command that was asked to write here may call it.
    """
    try:
        names = [entry.name for entry in os.scandir(folder)]
    except OSError:
        return
    left = [folder / name for name in names if name.endswith((_DRAFT, _JOURNAL))]
    for path in left:
        if path.name.endswith(_JOURNAL):
            _resume(path)
    for path in left:
        # The disk's own time, since a test may have frozen the clock.
        with suppress(OSError), tempfile.TemporaryFile(dir=folder) as probe:
            if os.fstat(probe.fileno()).st_mtime - path.stat().st_mtime > _ABANDONED_AFTER:
                path.unlink()


def _draft(folder: Path, change: str, number: int) -> Path:
    return folder / f".{change}.{number}{_DRAFT}"


def _journal(folder: Path, change: str) -> Path:
    return folder / f".{change}{_JOURNAL}"


def _digest(path: Path) -> str | None:
    return hashlib.sha256(path.read_bytes()).hexdigest() if path.is_file() else None


def _write(path: Path, text: str) -> None:
    with path.open("xb") as file:
        file.write(text.encode("utf-8", "backslashreplace"))
        file.flush()
        os.fsync(file.fileno())


def _resume(journal: Path) -> None:
    change = journal.name[1:].removesuffix(_JOURNAL)
    try:
        first = journal.parent / json.loads(journal.read_bytes())["first"]
        journal = _journal(first, change)
        entries = [
            _Entry(first / name, _draft((first / name).parent, change, number), old, new)
            for number, (name, old, new) in enumerate(json.loads(journal.read_bytes())["files"])
        ]
        if _is_half_done(entries):
            _apply(entries, change)
        journal.unlink()
    except FileNotFoundError:
        """The change never began, or another process has just ended it."""
    except OSError as error:
        raise _unfinished(error) from None
    except (ValueError, LookupError, TypeError):
        raise Taskv3Error(f"{journal} is damaged. Delete it, and run again.") from None


def _is_half_done(entries: Sequence[_Entry]) -> bool:
    """Whether some files have been changed, and nobody has restored or edited any since."""
    done = {one for one in entries if not (one.draft.exists() and (one.new or one.path.exists()))}
    return any(one.old != one.new for one in done) and all(
        _digest(one.path) == (one.new if one in done else one.old) for one in entries
    )


def _apply(entries: Sequence[_Entry], change: str) -> None:
    """Two processes may do this at once, so whatever is missing has been done by the other."""
    try:
        # New files go last: `git reset` leaves them, so they cannot show that it was run.
        for one in sorted(entries, key=lambda one: one.old is None):
            with suppress(FileNotFoundError):
                if one.new:
                    one.draft.replace(one.path)
                elif one.draft.exists():
                    one.path.unlink(missing_ok=True)
                    one.draft.unlink()
        for folder in reversed(dict.fromkeys(one.path.parent for one in entries)):
            _journal(folder, change).unlink(missing_ok=True)
    except OSError as error:
        raise _unfinished(error) from None


def _unfinished(error: OSError) -> Taskv3Error:
    problem = f"Cannot finish changing {error.filename2 or error.filename}: {error.strerror}."
    return Taskv3Error(f"{problem} {_REMEDY}")
