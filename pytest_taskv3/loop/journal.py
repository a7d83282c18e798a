"""Writes the transcript, and keeps the messages that are drawn from it."""

from __future__ import annotations

import logging
from collections.abc import Callable

from pytest_taskv3.loop.calls import Call
from pytest_taskv3.loop.compaction import Compactor, answer_message
from pytest_taskv3.loop.conversation import Message
from pytest_taskv3.loop.outcome import Action
from pytest_taskv3.loop.task import Task
from pytest_taskv3.loop.tools import ToolResult
from pytest_taskv3.loop.transcript import Answered, Entry, Noted, Replied

_log = logging.getLogger("pytest_taskv3")


class Journal:
    def __init__(self, task: Task, on_entry: Callable[[Entry], None]) -> None:
        self.entries: list[Entry] = []
        self.messages = [Message("system", task.system_prompt), Message("user", task.opening)]
        self.compactor = Compactor(self.messages)
        self.actions: list[Action] = []
        self.billable: list[str] = []
        self.tool_seconds = 0.0
        self.image: bytes | None = None
        """It goes with the next request only."""
        self._on_entry = on_entry

    def next_request(self) -> list[Message]:
        self.compactor.compact()
        image, self.image = self.image, None
        if image is None:
            return [*self.messages]
        shown = Message("user", "The screenshot you asked for.", image=image, provisional=True)
        return [*self.messages, shown]

    def replied(self, entry: Replied) -> None:
        reply = entry.reply
        self.compactor.mark_seen()
        self.messages.append(Message("assistant", reply.text, reply.calls, reply.echo))
        self._append(entry)

    def noted(self, entry: Noted) -> None:
        """Notes share one `user` message, where no page's text can pass for one."""
        follows_note = bool(self.entries) and isinstance(self.entries[-1], Noted)
        earlier = self.messages.pop().text + "\n\n" if follows_note else ""
        self.messages.append(Message("user", earlier + entry.text))
        self._append(entry)

    def answered(
        self, call: Call, entry: Answered, seconds: float = 0.0, document: str | None = None
    ) -> None:
        result = entry.result
        if result.ok and call.traits.read:
            self.compactor.add(call, result, document)
        else:
            self.messages.append(answer_message(result.text, result.delta))
        if call.is_listed and entry.disposition in ("ok", "error"):
            self._list(entry.turn, call, result)
        self.image = result.image or self.image
        self.tool_seconds += seconds
        self._append(entry)
        _log_call(call, entry, seconds)

    def _list(self, turn: int, call: Call, result: ToolResult) -> None:
        target = result.target or call.target
        self.actions.append(
            Action(turn, call.name, call.args, target, result.ok, result.text, result.error_class)
        )
        if result.ok and call.traits.action:
            self.billable.append(call.name)

    def _append(self, entry: Entry) -> None:
        self.entries.append(entry)
        self._on_entry(entry)


def _log_call(call: Call, entry: Answered, seconds: float) -> None:
    if _log.isEnabledFor(logging.INFO):
        fields = {
            "turn": entry.turn,
            # A name that no tool has is the model's own text.
            "tool": call.name if call.is_known else "unknown",
            "disposition": entry.disposition,
            "error_class": entry.result.error_class,
            "seconds": seconds,
            "result_length": len(entry.result.text),
        }
        message = "turn %(turn)d: %(tool)s %(disposition)s in %(seconds).2f s"
        _log.info(message, fields, extra={"taskv3": fields})
