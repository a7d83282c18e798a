"""Records and replays in this process, with the cassette kept as text."""

import inspect
import tempfile
from pathlib import Path

from pytest_taskv3 import Agent, AsyncAgent
from pytest_taskv3.api import Launcher, launched_by
from pytest_taskv3.cassette import files
from pytest_taskv3.noise.rules import Rules
from pytest_taskv3.replay.choosing import player_for
from pytest_taskv3.replay.settings import ReplaySettings
from pytest_taskv3.run.environment import Environment
from pytest_taskv3.run.options import volatile_patterns
from pytest_taskv3.run.run import Run
from pytest_taskv3.run.setup import secrets_for


class Deck(Launcher):
    """`Deck(page, mode, cassette).run(goal, ...)`, and then `playback`, `changes` and `saved`."""

    def __init__(self, page, mode, cassette=None, **settings):
        super().__init__(page, {})
        self._mode, self._settings = mode, ReplaySettings(**settings)
        self._recorded = cassette and files.from_text(cassette, "cassette")

    def run(self, goal="Do it", **options):
        kind = AsyncAgent if inspect.iscoroutinefunction(self.page.goto) else Agent
        return launched_by(kind, self).run(goal, **options)

    async def perform(self, title, options, work):
        rules = Rules.of(volatile=volatile_patterns(options))
        self.player = player_for(self._mode, self._recorded, rules, self._settings)
        secrets = secrets_for(options, self._secrets)
        with tempfile.TemporaryDirectory() as downloads:
            environment = Environment(
                self.page, self.player, secrets, self.signals, lambda model: model, Path(downloads)
            )
            outcome = await self._play(Run(options, environment), work)
        self.playback = self.player.close()
        return outcome

    @property
    def saved(self):
        return self.playback.to_save and files.to_text(self.playback.to_save)

    @property
    def changes(self):
        return [(change.kind, change.before, change.after) for change in self.playback.changes]
