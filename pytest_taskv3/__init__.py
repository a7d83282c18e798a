"""Browser-agent regression tests: record a run once, replay it in a real browser.

The public names are those below. They load on first use, since pytest imports this package in
every run, with or without agent tests.
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pytest_taskv3.api import Agent as Agent
    from pytest_taskv3.api import AsyncAgent as AsyncAgent
    from pytest_taskv3.loop.conversation import Model as Model
    from pytest_taskv3.loop.conversation import ModelRequest as ModelRequest
    from pytest_taskv3.loop.conversation import Reply as Reply
    from pytest_taskv3.loop.conversation import ToolCall as ToolCall
    from pytest_taskv3.loop.conversation import Usage as Usage
    from pytest_taskv3.loop.facts import Called as Called
    from pytest_taskv3.loop.facts import Change as Change
    from pytest_taskv3.loop.facts import Changed as Changed
    from pytest_taskv3.loop.guard import Guard as Guard
    from pytest_taskv3.loop.guard import Hold as Hold
    from pytest_taskv3.loop.guard import Move as Move
    from pytest_taskv3.loop.guard import Nudge as Nudge
    from pytest_taskv3.loop.guard import Overrule as Overrule
    from pytest_taskv3.loop.guard import Refuse as Refuse
    from pytest_taskv3.loop.guard import Reload as Reload
    from pytest_taskv3.loop.guard import Skip as Skip
    from pytest_taskv3.loop.guard import SkipRest as SkipRest
    from pytest_taskv3.loop.guard import Stop as Stop
    from pytest_taskv3.loop.outcome import GuardFiring as GuardFiring
    from pytest_taskv3.loop.outcome import LoopOutcome as LoopOutcome
    from pytest_taskv3.loop.tools import ToolResult as ToolResult
    from pytest_taskv3.models import step as step
    from pytest_taskv3.models.function import FunctionModel as FunctionModel
    from pytest_taskv3.models.live import OpenAIModel as OpenAIModel
    from pytest_taskv3.models.scripted import ScriptedModel as ScriptedModel
    from pytest_taskv3.run.user_tools import tool as tool
    from pytest_taskv3.support.errors import Taskv3Error as Taskv3Error
    from pytest_taskv3.workflow.definition import Workflow as Workflow
    from pytest_taskv3.workflow.outcomes import CruiseOutcome as CruiseOutcome
    from pytest_taskv3.workflow.outcomes import RepairOutcome as RepairOutcome
    from pytest_taskv3.workflow.outcomes import WorkflowOutcome as WorkflowOutcome

_HOMES = {
    "run.user_tools": ("tool",),
    "api": ("Agent", "AsyncAgent"),
    "support.errors": ("Taskv3Error",),
    "loop.conversation": ("Model", "ModelRequest", "Reply", "ToolCall", "Usage"),
    "loop.facts": ("Called", "Change", "Changed"),
    "loop.guard": (
        "Guard",
        "Hold",
        "Move",
        "Nudge",
        "Overrule",
        "Refuse",
        "Reload",
        "Skip",
        "SkipRest",
        "Stop",
    ),
    "loop.outcome": ("GuardFiring", "LoopOutcome"),
    "loop.tools": ("ToolResult",),
    "models.function": ("FunctionModel",),
    "models.live": ("OpenAIModel",),
    "models.scripted": ("ScriptedModel",),
    "workflow.definition": ("Workflow",),
    "workflow.outcomes": ("CruiseOutcome", "RepairOutcome", "WorkflowOutcome"),
}
_HOME_OF = {name: home for home, names in _HOMES.items() for name in names}
if not TYPE_CHECKING:
    __all__ = sorted([*_HOME_OF, "step"])


def __dir__() -> list[str]:
    return list(globals()["__all__"])


def __getattr__(name: str) -> Any:
    if name == "step":
        return import_module(f"{__name__}.models.step")
    if name not in _HOME_OF:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOME_OF[name]}"), name)
