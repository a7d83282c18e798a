"""One test's runs and the files that they will write, if it passes."""

from __future__ import annotations

import hashlib
import shlex
import subprocess
import sys
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, get_args

import pytest

from pytest_taskv3.plugin import names
from pytest_taskv3.plugin.options import SETTINGS, with_plain_flag
from pytest_taskv3.support.files import finish_interrupted
from pytest_taskv3.support.secrets import Secrets

if TYPE_CHECKING:
    from pytest_taskv3.browser.plain_site import Pace
    from pytest_taskv3.cassette.model import Cassette
    from pytest_taskv3.noise.rulesfile import Rule
    from pytest_taskv3.page.changes import PageChange
    from pytest_taskv3.replay.amending import Amendments
    from pytest_taskv3.replay.choosing import Mode
    from pytest_taskv3.replay.drift import Drift
    from pytest_taskv3.replay.player import Player
    from pytest_taskv3.run.run import Run

STATE = pytest.StashKey["ItemState"]()
UNWRITTEN = pytest.StashKey["Unwritten"]()
TIMER = pytest.StashKey[object]()
"""pytest-timeout's settings for a test."""
SETTLED = pytest.StashKey[set[Path]]()
"""The named cassettes that a test of this session has passed with."""
AROUND_AGENT = pytest.StashKey[Callable[[], AbstractAsyncContextManager[None]]]()
"""Where plain tests are checked, it keeps an agent's actions from counting as the test's."""

Aside = Literal["failed", "unreviewed", "unproven"]
"""Why a recording was not written: its test failed, only its snapshot did, or its proof."""


def shell_words(words: list[str]) -> str:
    """The words as they must be typed into this system's shell."""
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)


@dataclass
class RunRecord:
    """One call of `run`, `cruise`, `run_workflow` or `repair`, or a plain test's own actions."""

    title: str
    cassette: Path
    mode: Mode
    player: Player
    secrets: Secrets
    shared: bool = False
    is_scripted: bool = False
    is_plain: bool = False
    pace: Pace | None = None
    run: Run | None = None
    result: Any = None
    error: BaseException | None = None
    recording: Cassette | None = None
    """What is to replace the cassette, if anything."""
    changes: list[PageChange] = field(default_factory=list)
    """How the site differs from the cassette, whether or not that fails the test."""
    amendments: Amendments | None = None
    """What accepting `changes` would do to the cassette. None if the run is broken, or has none."""
    drift: Drift | None = None
    """Why the run fails its test. Unless it is also `error`, the run went on to its end."""


@dataclass
class Unwritten:
    """What the runs of one test hand on to each other, while it proves a recording or learns."""

    is_replaying: bool
    """The first run is over, or was itself a replay."""
    is_hurried: bool = False
    """A plain test is recorded without waiting for the page's rest before its actions."""
    recordings: dict[Path, Cassette] = field(default_factory=dict)
    snapshots: dict[Path, str] = field(default_factory=dict)
    """These two are written once a replay is green."""
    rules: dict[Path, list[Rule]] = field(default_factory=dict)
    """Those learned so far, by their cassette."""
    paid_for: list[Path] = field(default_factory=list)
    """The recordings with a model's answers, which a failed proof must not lose."""


class ItemState:
    def __init__(self, item: pytest.Item) -> None:
        item.stash[STATE] = self
        self.item = item
        self.settings = item.config.stash[SETTINGS]
        self.unwritten = item.stash.get(UNWRITTEN, None) or Unwritten(is_replaying=False)
        if self.unwritten.is_replaying:
            self.settings = self.settings.for_learning()
        self.folder = names.folder_of(item.path)
        if self.settings.mode not in ("replay", "live"):
            finish_interrupted(self.folder)
        self.stem = names.stem_of(item)
        self.updates_snapshots = bool(item.config.getoption("update_snapshots", False))
        self.updates_snapshots &= not self.unwritten.recordings
        self.records: list[RunRecord] = []
        self.secrets = Secrets()
        """The latest run's, which masks the secrets of earlier ones too."""
        self.used: set[Path] = set()
        self.shared_names: set[str] = set()
        self.snapshots: dict[Path, str] = {}
        """To be written."""
        self.passed = True
        self.snapshot_difference: list[str] = []
        """Of the last comparison with a snapshot."""
        self.failed_only_snapshot = False
        self.failed_only_changes = False
        """Its own assertions passed, so accepting its changes would make it green."""
        self.is_set_aside = False

    def command(self, flags: str) -> str:
        """The command that runs this test alone, from where pytest was started."""
        nodeid = f"{self.shown(self.item.path)}::{self.item.nodeid.partition('::')[2]}"
        return f"pytest {shell_words([nodeid])} {with_plain_flag(self.item.config, flags)}"

    def shown(self, path: Path) -> str:
        start = self.item.config.invocation_params.dir
        return str(path.relative_to(start) if path.is_relative_to(start) else path)

    def mask(self, text: str) -> str:
        return self.secrets.redact(text)

    def cassette_path(self, name: str | None) -> Path:
        if name is None:
            earlier = sum(not (record.shared or record.is_plain) for record in self.records)
            stem = names.numbered(self.stem, earlier)
        else:
            callspec = getattr(self.item, "callspec", None)
            stem = names.shared_stem(name, callspec and callspec.params.get("browser_name"))
            self.shared_names.add(name)
        path = self.folder / (stem + names.CASSETTE)
        self.used.add(path)
        return path

    def aside_path(self, cassette: Path, why: Aside) -> Path:
        """Where a recording goes that was not written. Editing its cassette voids it.

        So does editing the test, unless that may be the remedy for a failed proof.
        """
        config = self.item.config
        old = cassette.read_bytes() if cassette.is_file() else b""
        test = b"" if why == "unproven" else self.item.path.read_bytes()
        digest = hashlib.sha256(bytes(cassette) + old + test).hexdigest()[:12]
        cache = getattr(config, "cache", None)
        folder = cache.mkdir("taskv3") if cache else config.rootpath / ".pytest_cache" / "taskv3"
        return folder / f"{why}-{digest}{names.CASSETTE}"

    def save(self) -> None:
        recordings = {
            record.cassette: record.recording for record in self.records if record.recording
        }
        # A snapshot that follows a tolerated change waits, like its cassette, to be accepted.
        snapshots = (
            self.snapshots if self.settings.mode != "replay" or self.updates_snapshots else {}
        )
        may_prove = UNWRITTEN in self.item.stash and self.settings.mode in ("record", "rerecord")
        if recordings and may_prove:
            self._hold(recordings, snapshots)
        elif not self.unwritten.recordings:
            self.write(recordings, snapshots)

    def _hold(self, recordings: dict[Path, Cassette], snapshots: dict[Path, str]) -> None:
        """Answers that were paid for are on disk at once, in case the proof is cut short."""
        self.unwritten.recordings, self.unwritten.snapshots = recordings, snapshots
        paid = [r.cassette for r in self.records if r.recording and not r.is_scripted]
        self.unwritten.paid_for = paid
        self.keep_unproven({path: recordings[path] for path in paid})

    def keep_unproven(self, recordings: dict[Path, Cassette]) -> None:
        from pytest_taskv3.cassette import files

        files.save({self.aside_path(p, "unproven"): one for p, one in recordings.items()}, {})

    def write(self, recordings: dict[Path, Cassette], snapshots: dict[Path, str]) -> None:
        if recordings or snapshots:
            from pytest_taskv3.cassette import files

            stale = [self.aside_path(path, why) for path in recordings for why in get_args(Aside)]
            files.save(recordings, snapshots)
            for path in stale:
                path.unlink(missing_ok=True)
        settled = self.item.config.stash.setdefault(SETTLED, set())
        settled.update(record.cassette for record in self.records if record.shared)

    def set_aside(self) -> list[Path]:
        """Keeps what a failed test recorded out of the way, and returns where."""
        self.is_set_aside = True
        why: Aside = "unreviewed" if self.failed_only_snapshot else "failed"
        aside = {
            self.aside_path(record.cassette, why): record.recording
            for record in self.records
            if record.recording
        }
        if aside:
            from pytest_taskv3.cassette import files

            for record in self.records:
                self.aside_path(record.cassette, "unreviewed").unlink(missing_ok=True)
                self.aside_path(record.cassette, "unproven").unlink(missing_ok=True)
            files.save(aside, {})
        return list(aside)
