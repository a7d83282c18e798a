"""What a run starts from: its options, its cassette, its mode and its noise rules."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pytest

from pytest_taskv3.cassette import files
from pytest_taskv3.cassette.model import Cassette
from pytest_taskv3.cassette.outdated import Outdated
from pytest_taskv3.models.scripted import ScriptedModel
from pytest_taskv3.noise.rules import Rules, rules_file
from pytest_taskv3.noise.scope import cassette_name
from pytest_taskv3.plugin.state import SETTLED, Aside, ItemState
from pytest_taskv3.replay.choosing import Mode
from pytest_taskv3.replay.settings import ReplaySettings
from pytest_taskv3.run.options import Options, resolve, volatile_patterns
from pytest_taskv3.run.setup import pinned_time
from pytest_taskv3.support.errors import Taskv3Error

_MET = pytest.StashKey[set[str]]()


class Sources:
    def __init__(self, state: ItemState, base_url: str | None, context: Mapping[str, Any]) -> None:
        """`context` holds the arguments of the test's browser context."""
        self._state, self._base_url, self._context = state, base_url, context

    def options(self, given: Mapping[str, Any], defaults: Mapping[str, Any]) -> Options:
        __tracebackhide__ = True
        markers = list(self._state.item.iter_markers("taskv3"))
        if any(marker.args for marker in markers):
            raise Taskv3Error("Name the marker's options: @pytest.mark.taskv3(max_turns=10).")
        marked = ({k: v for k, v in marker.kwargs.items() if k != "plain"} for marker in markers)
        return resolve(given, *marked, defaults)

    def rules(self, options: Options, cassette: Path) -> Rules:
        return Rules.of(
            volatile=volatile_patterns(options),
            kinds=options.get("volatile_kinds"),
            base_url=self._base_url or "",
            timezone=self._context.get("timezone_id"),
            locale=self._context.get("locale"),
            now=pinned_time(options),
            file=rules_file(self._state.folder.parent),
            cassette=cassette_name(cassette),
            more=self._state.unwritten.rules.get(cassette, ()),
        )

    def replay_settings(self) -> ReplaySettings:
        state = self._state
        return ReplaySettings(
            has_consent=state.updates_snapshots,
            tolerated=state.settings.tolerated,
            stops_at_drift=state.settings.stops_at_drift,
            is_learning=state.unwritten.is_replaying,
            is_proof=bool(state.unwritten.recordings),
            command=state.command,
            met=state.item.config.stash.setdefault(_MET, set()),
        )

    def source(
        self, path: Path, options: Options, *, has_model: bool
    ) -> tuple[Mode, Cassette | Outdated | None]:
        state = self._state
        mode = state.settings.mode
        if mode == "live":
            return mode, None
        for record in state.records:
            if record.cassette == path and record.recording:
                return "replay", record.recording
        if unproven := state.unwritten.recordings.get(path):
            # As a later replay will read it.
            return "replay", files.from_text(files.to_text(unproven), state.shown(path))
        if path in state.item.config.stash.get(SETTLED, set()):
            # Tests that share a cassette must agree, or each would record over the other's.
            mode = "replay"
        elif kept := self._kept(path, options):
            return "reuse", kept
        if not path.exists():
            if mode in ("record", "rerecord"):
                return mode, None
            flags = "--taskv3-record" + " --taskv3-model NAME" * (not has_model)
            raise Taskv3Error(
                f"There is no cassette at {state.shown(path)}.\nRecord it: {state.command(flags)}"
            )
        try:
            recorded = files.read(path)
        except Taskv3Error as error:
            if mode == "rerecord":
                return mode, None
            if isinstance(error, Outdated) and mode == "upgrade":
                return mode, error
            problem = str(error).replace(str(path), state.shown(path))
            if not isinstance(error, Outdated):
                rerecord = state.command("--taskv3-rerecord")
                problem = (
                    f"Cannot use the cassette {problem}\n"
                    f"Failing that, restore it from version control, or: {rerecord}"
                )
            raise Taskv3Error(problem) from None
        return mode, recorded

    def _kept(self, path: Path, options: Options) -> Cassette | None:
        """A recording that failed its proof, or only its snapshot, which is now being accepted."""
        state, mode = self._state, self._state.settings.mode
        if mode not in ("record", "rerecord") or isinstance(options.get("model"), ScriptedModel):
            return None
        reasons: dict[Aside, bool] = {
            "unreviewed": state.updates_snapshots,
            "unproven": mode == "record",
        }
        for why, is_wanted in reasons.items():
            if is_wanted and (aside := state.aside_path(path, why)).is_file():
                recording = files.read(aside)
                usable = {*recording.answered_by} & {*state.settings.models}
                return recording if usable or not state.settings.models else None
        return None


def with_regions(options: Options, rules: Rules) -> Options:
    """A copy that also names the regions of the noise rules."""
    options = options.copy()
    options["unordered"] = [*(options.get("unordered") or ()), *rules.unordered]
    options["ignore"] = [*(options.get("ignore") or ()), *rules.left_out]
    return options
