"""Changing several files so that a failure or a kill leaves them all old or all new.

Each new text is first written in full to a draft beside its file, since a rename needs no space.
Each folder then gets a journal that lists its drafts. The first folder's is written last, and from
that moment the change counts: if this process dies, the next one to come by finishes it.
"""

from __future__ import annotations

import errno
import json
import os
import tempfile
import uuid
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from pytest_taskv3.support.errors import Taskv3Error

_DRAFT, _JOURNAL = ".taskv3-draft", ".taskv3-journal"
_ABANDONED_AFTER = 600
"""Seconds. A younger draft may belong to a process that is still writing."""
_REMEDY = "Free some space or mend the permissions, and run again."


def write_together(texts: Mapping[Path, str | None]) -> None:
    """Gives every file its text, or deletes it for `None`: all of them, or none."""
    change = uuid.uuid4().hex
    by_folder: dict[Path, list[Path]] = defaultdict(list)
    for path in texts:
        by_folder[path.parent.resolve()].append(path)
    for folder in by_folder:
        finish_interrupted(folder)
    made: list[Path] = []
    try:
        for folder, paths in by_folder.items():
            for number, path in enumerate(paths):
                if path.is_dir():
                    raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
                folder.mkdir(parents=True, exist_ok=True)
                made.append(_draft(folder, change, number))
                _write(made[-1], texts[path] or "")
        if len(texts) == 1 and texts[path] is not None:
            made[0].replace(path)
            return
        for folder, paths in reversed(by_folder.items()):
            journal = {
                "folders": [os.path.relpath(other, folder) for other in by_folder],
                "files": [[file.name, texts[file] is not None] for file in paths],
            }
            made += [_draft(folder, change, len(paths)), _journal(folder, change)]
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
    if by_folder:
        _finish(next(iter(by_folder)), change)


def finish_interrupted(folder: Path) -> None:
    """Completes any change to this folder that counts, and drops the drafts of abandoned ones."""
    try:
        names = [entry.name for entry in os.scandir(folder)]
    except OSError:
        return
    left = [folder / name for name in names if name.endswith((_DRAFT, _JOURNAL))]
    for path in left:
        if path.name.endswith(_JOURNAL):
            _finish(folder, path.name[1:].removesuffix(_JOURNAL))
    for path in left:
        # The disk's own time, since a test may have frozen the clock.
        with suppress(OSError), tempfile.TemporaryFile(dir=folder) as probe:
            if os.fstat(probe.fileno()).st_mtime - path.stat().st_mtime > _ABANDONED_AFTER:
                path.unlink()


def _draft(folder: Path, change: str, number: int) -> Path:
    return folder / f".{change}.{number}{_DRAFT}"


def _journal(folder: Path, change: str) -> Path:
    return folder / f".{change}{_JOURNAL}"


def _write(path: Path, text: str) -> None:
    with path.open("xb") as file:
        file.write(text.encode("utf-8", "backslashreplace"))
        file.flush()
        os.fsync(file.fileno())


def _finish(folder: Path, change: str) -> None:
    """Two processes may do this at once, so whatever is missing has been done by the other."""
    journal = _journal(folder, change)
    try:
        with suppress(FileNotFoundError):
            folders = [folder / other for other in json.loads(journal.read_bytes())["folders"]]
            if _journal(folders[0], change).exists():
                for other in reversed(folders):
                    _apply(other, change)
    except OSError as error:
        problem = f"Cannot finish changing {error.filename2 or error.filename}: {error.strerror}."
        raise Taskv3Error(f"{problem} {_REMEDY}") from None
    except (ValueError, LookupError, TypeError):
        raise Taskv3Error(f"{journal} is damaged. Delete it, and run again.") from None


def _apply(folder: Path, change: str) -> None:
    journal = _journal(folder, change)
    with suppress(FileNotFoundError):
        for number, (name, stays) in enumerate(json.loads(journal.read_bytes())["files"]):
            draft = _draft(folder, change, number)
            path = draft.with_name(name)
            if stays:
                with suppress(FileNotFoundError):
                    draft.replace(path)
            elif draft.exists():
                path.unlink(missing_ok=True)
                draft.unlink(missing_ok=True)
        journal.unlink()
