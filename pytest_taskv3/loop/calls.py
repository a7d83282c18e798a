"""A tool call as guards see it."""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from functools import cached_property

from pytest_taskv3.loop.conversation import ToolCall
from pytest_taskv3.loop.tools import Args, Tool, Traits

FINISH = "finish"
_NO_TRAITS = Traits()


@dataclass(frozen=True, eq=False)
class Call:
    made: ToolCall
    tool: Tool | None = field(repr=False)
    """None for `finish`, and for a name that no tool has."""

    @property
    def name(self) -> str:
        return self.made.name

    @property
    def args(self) -> Args:
        return self.made.args

    @property
    def traits(self) -> Traits:
        return self.tool.traits if self.tool else _NO_TRAITS

    @property
    def is_finish(self) -> bool:
        return self.name == FINISH

    @property
    def is_known(self) -> bool:
        return self.tool is not None or self.is_finish

    @property
    def is_listed(self) -> bool:
        """Whether it is listed with the actions, budgeted or not."""
        return self.traits.action or self.traits.recorded

    @property
    def may_submit(self) -> bool:
        return self.traits.submits(self.args)

    @property
    def selector(self) -> str | None:
        return str(self.args.get("selector") or "") or None

    @property
    def aims_at_mark(self) -> bool:
        return not self.selector and bool(self.args.get("mark"))

    @property
    def target(self) -> str | None:
        return f"mark={self.args['mark']}" if self.aims_at_mark else self.selector

    @cached_property
    def key(self) -> tuple[str, str]:
        """Equal for calls of one tool with the same arguments."""
        return self.name, canonical(self.args)


def canonical(args: Args) -> str:
    return json.dumps(dict(args), sort_keys=True, ensure_ascii=False, default=repr)
