"""What live calls cost."""

from __future__ import annotations

from pytest_taskv3.loop.conversation import Model, Reply, Usage
from pytest_taskv3.plugin.desk import Desk, Take


def before_ask(desk: Desk, take: Take, model: Model) -> None:
    take.spent.setdefault(model.name, Usage())


def after_ask(desk: Desk, take: Take, model: Model, reply: Reply) -> None:
    take.spent[model.name] += reply.usage
