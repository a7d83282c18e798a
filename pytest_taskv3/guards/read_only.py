from __future__ import annotations

from pytest_taskv3.loop.calls import Call
from pytest_taskv3.loop.context import LoopContext
from pytest_taskv3.loop.guard import Guard, Refuse


class ReadOnly(Guard):
    """Refuses to type, select or upload in a run with `read_only`."""

    def before_call(self, call: Call, run: LoopContext) -> Refuse | None:
        if call.traits.fills:
            return Refuse("This run is read-only: report what the site already shows.", facts={})
        return None
