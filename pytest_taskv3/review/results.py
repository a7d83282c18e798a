"""The results folder: one file for each test that found changes or is broken.

The folder may have come from another machine, as a CI artifact. So nothing in it is believed: its
paths can name only cassettes and snapshots, and its changes are worked out from its cassettes.
"""

from __future__ import annotations

import hashlib
import json
import shlex
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from pathlib import Path

from pytest_taskv3.cassette.shapes import Misshapen, check
from pytest_taskv3.support.errors import Taskv3Error
from pytest_taskv3.support.files import write_together

FOLDER = "taskv3-results"
"""Not hidden, since `actions/upload-artifact` leaves hidden folders out."""

_FORMAT = 1
_SUFFIX = ".result.json"
_EARLIER = ".earlier" + _SUFFIX
_MAX_BYTES = 200_000_000
_REMEDY = "Run the tests again, or delete the file."
_CHANGE = [{"path!": str, "old!": str, "new!": str}]
_SHAPE = {
    "taskv3_result!": int,
    "test!": str,
    "module!": str,
    "broken!": str,
    "cassettes!": _CHANGE,
    "snapshots!": _CHANGE,
    "commits": [str],
}


@dataclass(frozen=True)
class Replacement:
    """A file's text when the test ran, and with all its changes accepted."""

    path: str
    """From pytest's root directory, with forward slashes."""
    old: str
    new: str


@dataclass(frozen=True)
class SavedResult:
    test: str
    module: str
    broken: str = ""
    """Why the test has nothing to accept."""
    cassettes: list[Replacement] = field(default_factory=list)
    snapshots: list[Replacement] = field(default_factory=list)
    commits: list[str] = field(default_factory=list)
    """Those that the run stands for. Empty if git could not tell."""


def find(start: Path) -> Path:
    """The results folder at or above `start`. If there is none, where it would be."""
    places = (folder / FOLDER for folder in (start, *start.parents))
    return next(filter(Path.is_dir, places), start / FOLDER)


def results_flag(folder: Path, start: Path) -> str:
    """What a command that is run in `start` needs to find this folder."""
    if find(start).resolve() == folder.resolve():
        return ""
    shown = folder.relative_to(start) if folder.is_relative_to(start) else folder
    return f" --results {shlex.quote(shown.as_posix())}"


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "surrogatepass")).hexdigest()[:12]


def file_of(folder: Path, test: str) -> Path:
    """Each test has its own, so workers need no lock and the folders of CI shards can be joined."""
    return folder / "-".join([*_owners(test), _digest(test) + _SUFFIX])


def _owners(test: str) -> tuple[str, str]:
    """The module, and the function whatever its parameters."""
    module, _, name = test.partition("::")
    return _digest(module), _digest(name.partition("[")[0])


def mark_as_earlier(folder: Path) -> None:
    """Called as a run starts, so that what it lists can be told from what others have left."""
    for path in list(folder.rglob(f"*{_SUFFIX}")):
        if not is_earlier(path):
            path.replace(_as_earlier(path))


def is_earlier(path: Path) -> bool:
    return path.name.endswith(_EARLIER)


def _as_earlier(path: Path) -> Path:
    return path.with_name(path.name.removesuffix(_SUFFIX) + _EARLIER)


def drop(folder: Path, test: str) -> None:
    """Deletes a test's result, whichever run left it."""
    path = file_of(folder, test)
    for one in (path, _as_earlier(path)):
        one.unlink(missing_ok=True)


def drop_others(folder: Path, tests: Iterable[str]) -> None:
    """Deletes the results of the other functions of these tests' modules."""
    if found := list(folder.glob(f"*-*-*{_SUFFIX}")):
        owners = set(map(_owners, tests))
        modules = {module for module, _ in owners}
        for path in found:
            module, function, _ = path.name.split("-", 2)
            if module in modules and (module, function) not in owners:
                path.unlink(missing_ok=True)


def write(folder: Path, result: SavedResult) -> None:
    if not (folder / ".gitignore").exists():
        write_together({folder / ".gitignore": "*\n"})
    text = json.dumps({"taskv3_result": _FORMAT, **asdict(result)}, indent=1)
    write_together({file_of(folder, result.test): text + "\n"})


def read_all(folder: Path) -> list[tuple[Path, SavedResult]]:
    found = [(path, _read(path)) for path in folder.rglob(f"*{_SUFFIX}")]
    return sorted(found, key=lambda pair: (pair[1].test, pair[0]))


def _read(path: Path) -> SavedResult:
    try:
        if path.is_symlink() or not path.is_file():
            raise ValueError("it is not a plain file.")
        data = json.loads(_text_of(path))
        if isinstance(data, dict) and data.get("taskv3_result", _FORMAT) != _FORMAT:
            raise ValueError("another release of pytest-taskv3 wrote it.")
        check(data, _SHAPE)
    except Misshapen as error:
        where = ".".join(map(str, error.place)) or "its top"
        raise Taskv3Error(f"{path} is damaged at {where}: {error} {_REMEDY}") from None
    except (json.JSONDecodeError, RecursionError):
        raise Taskv3Error(f"{path} is cut short, or is not JSON. {_REMEDY}") from None
    except ValueError as error:
        raise Taskv3Error(f"Cannot read {path}: {error} {_REMEDY}") from None
    cassettes, snapshots = (
        [Replacement(**one) for one in data[key]] for key in ("cassettes", "snapshots")
    )
    commits = data.get("commits", [])
    return SavedResult(data["test"], data["module"], data["broken"], cassettes, snapshots, commits)


def _text_of(path: Path) -> str:
    try:
        if path.stat().st_size > _MAX_BYTES:
            raise ValueError(f"it is over the limit of {_MAX_BYTES / 1e6:g} MB.")
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise ValueError("it is not UTF-8.") from None
    except OSError as error:
        raise ValueError(f"{error.strerror}.") from None
