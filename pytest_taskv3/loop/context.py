"""The run as a guard sees it."""

from __future__ import annotations

from collections.abc import Sequence

from pytest_taskv3.loop.asking import Asker
from pytest_taskv3.loop.batch import Batch
from pytest_taskv3.loop.budget import Budget
from pytest_taskv3.loop.calls import FINISH
from pytest_taskv3.loop.dispatch import Dispatcher
from pytest_taskv3.loop.facts import Fired
from pytest_taskv3.loop.guard import Guard, Move
from pytest_taskv3.loop.outcome import GuardFiring
from pytest_taskv3.loop.ports import World
from pytest_taskv3.loop.probes import Probes
from pytest_taskv3.loop.sensor import Sensor
from pytest_taskv3.loop.task import Task
from pytest_taskv3.loop.tools import Tool
from pytest_taskv3.loop.transcript import Entry
from pytest_taskv3.support.errors import Taskv3Error

_HOLD_NEEDS_TURNS = 3


class LoopContext:
    """Guards read it and ask it. Changing the budget or the batch is the loop's business."""

    def __init__(
        self,
        task: Task,
        tools: Sequence[Tool],
        guards: Sequence[Guard],
        world: World,
        transcript: Sequence[Entry],
    ) -> None:
        self.task = task
        self.tools = _by_name(tools)
        self.transcript = transcript
        self.signals = world.signals
        self.budget = Budget(task.limits, world.clock)
        self.page = Probes(world.page, self.budget)
        self.model = Asker(world, task.optional_parameters, self.budget)
        self.batch = Batch()
        self.sensor = Sensor(self)
        self.guards = Dispatcher(guards, self)
        self.firings: list[GuardFiring] = []
        self.telemetry: dict[str, int] = {}

    @property
    def turn(self) -> int:
        """The number of turns started so far."""
        return self.budget.turns

    async def record(self, guard: str, action: str, detail: str | None = None) -> None:
        """Adds a firing. A guard needs this only for one that is not a decision."""
        firing = GuardFiring(self.turn, guard, action, detail)
        self.firings.append(firing)
        await self.guards.tell(Fired(firing))

    def peak(self, counter: str, value: int) -> None:
        """Keeps a counter's highest value in the outcome's telemetry."""
        self.telemetry[counter] = max(value, self.telemetry.get(counter, value))

    async def objections(self, to: Move) -> list[str]:
        return await self.guards.objections(to)

    async def can_hold(self, seconds: float = 60) -> bool:
        """Whether the model would have room to look again and finish, were `finish` held."""
        has_room = self.budget.has_room(_HOLD_NEEDS_TURNS, seconds)
        return has_room and not await self.objections(Move.HOLD)


def _by_name(tools: Sequence[Tool]) -> dict[str, Tool]:
    named: dict[str, Tool] = {}
    for tool in tools:
        if tool.name in named or tool.name == FINISH:
            raise Taskv3Error(f"There is already a tool named {tool.name!r}. Rename yours.")
        named[tool.name] = tool
    return named
