"""Which player a run gets."""

from __future__ import annotations

from dataclasses import replace

from pytest_taskv3.cassette.model import Cassette
from pytest_taskv3.noise.noise import Noise
from pytest_taskv3.noise.rules import Rules
from pytest_taskv3.replay.player import Player, ReplaySettings
from pytest_taskv3.replay.recorder import Recorder
from pytest_taskv3.replay.replayer import Replayer


def player_for(settings: ReplaySettings, recorded: Cassette | None, rules: Rules) -> Player:
    if recorded is None or settings.mode in ("rerecord", "live"):
        return Recorder(settings, Noise(rules), recorded)
    if recorded.format > 1:
        if recorded.clock and not rules.now:
            rules = replace(rules, now=recorded.clock, is_set_back=True)
        return Replayer(settings, Noise(rules, recorded.noise), recorded)
    # Imported late, since a suite that has been upgraded never needs it.
    from pytest_taskv3.replay.format1.kinds import volatile_kinds
    from pytest_taskv3.replay.format1.replayer import Format1Replayer
    from pytest_taskv3.replay.format1.tape import Tape
    from pytest_taskv3.replay.format1.upgrader import Upgrader

    kinds = volatile_kinds(rules.volatile, rules.kinds, rules.site)
    is_upgrade = settings.mode == "upgrade"
    tape = Tape(
        "replay" if is_upgrade else settings.mode,
        recorded,
        kinds,
        accept_text_changes=settings.has_consent,
        command=settings.command,
    )
    old = Format1Replayer(tape)
    return Upgrader(settings, Noise(rules), old) if is_upgrade else old
