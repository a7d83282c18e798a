"""Which player a run gets."""

from __future__ import annotations

from dataclasses import replace

from pytest_taskv3.cassette.model import Cassette
from pytest_taskv3.noise.noise import Noise
from pytest_taskv3.noise.rules import Rules
from pytest_taskv3.replay.player import Player, ReplaySettings
from pytest_taskv3.replay.recorder import Recorder
from pytest_taskv3.replay.replayer import Replayer
from pytest_taskv3.support.errors import Taskv3Error


def player_for(settings: ReplaySettings, recorded: Cassette | None, rules: Rules) -> Player:
    if recorded is None or settings.mode in ("rerecord", "live"):
        return Recorder(settings, Noise(rules), recorded)
    if recorded.format == 1:
        raise Taskv3Error("This cassette is from release 0.1. Run --taskv3-upgrade.")
    if recorded.clock and not rules.now:
        rules = replace(rules, now=recorded.clock, is_set_back=True)
    return Replayer(settings, Noise(rules, recorded.noise), recorded)
