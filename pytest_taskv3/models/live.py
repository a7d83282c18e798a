"""A model behind an OpenAI-compatible server."""

from __future__ import annotations

import os
import re
import warnings
from dataclasses import replace
from typing import TYPE_CHECKING

from pytest_taskv3.loop.conversation import ModelError, ModelRequest, Reply
from pytest_taskv3.models import chat, responses, wire
from pytest_taskv3.models.failures import RequestFailure, classify
from pytest_taskv3.models.quirks import ServerQuirks
from pytest_taskv3.models.turns import estimate_usage
from pytest_taskv3.support.errors import Taskv3Error, nearest

if TYPE_CHECKING:
    from openai import OpenAI

    from pytest_taskv3.models.client import Connection

APIS = ("auto", "chat", "responses")

_TAKES_IMAGES = re.compile(
    r"gpt-(4o|4\.\d|[5-9])|\bo[134]\b|claude|gemini|gemma-?[3-9]|llama-?4|pixtral|llava|vision|vl\b",
    re.IGNORECASE,
)
_SMALLEST_WINDOW = 1024


class OpenAIModel:
    """Asks `name` through the openai SDK, over Chat Completions or Responses.

    With no `client`, one is built from the environment at the first request, so a test that
    names this model replays without a key. `takes_images` is guessed from the name unless given.
    """

    def __init__(
        self,
        name: str,
        *,
        api: str = "auto",
        client: OpenAI | None = None,
        takes_images: bool | None = None,
        reasoning_effort: str | None = None,
    ) -> None:
        if not isinstance(name, str) or not name.strip():
            raise Taskv3Error(f"A model needs the name that its server knows it by, not {name!r}.")
        if api not in APIS:
            raise Taskv3Error(f"There is no model API {api!r}. {nearest(str(api), APIS)}")
        self.name = name
        self.takes_images = (
            bool(_TAKES_IMAGES.search(name)) if takes_images is None else takes_images
        )
        self.optional_parameters = frozenset(
            ["tool_choice", "reasoning_effort"] if reasoning_effort else ["tool_choice"]
        )
        self._may_switch_api = api == "auto"
        self._quirks = ServerQuirks(name, api, reasoning_effort)
        self._connection = None if client is None else self._connect(client)

    def complete(self, request: ModelRequest) -> Reply:
        self._connection = self._connection or self._connect(None)
        reply = self._ask(self._connection, request)
        if not reply.calls:
            text, calls = wire.calls_in_text(reply.text, request.tools)
            reply = replace(reply, text=text, calls=tuple(calls))
        if not reply.usage.total:
            return replace(reply, usage=estimate_usage(request, reply.text, reply.calls))
        self._warn_if_cut(request, reply)
        return reply

    def _connect(self, client: OpenAI | None) -> Connection:
        # Imported late: openai takes a second to import, and replay has no use for it.
        from pytest_taskv3.models.client import Connection, client_from, is_openai

        connection = Connection(client or client_from(os.environ))
        if self._quirks.api == "auto":
            api = "responses" if is_openai(connection.address) else "chat"
            self._quirks = replace(self._quirks, api=api)
        return connection

    def _ask(self, connection: Connection, request: ModelRequest) -> Reply:
        """Tries each shape that the server's errors ask for once, and keeps the one that works."""
        tried = [self._quirks]
        while True:
            quirks = tried[-1]
            api = responses if quirks.api == "responses" else chat
            body = api.write(request, quirks)
            try:
                reply: Reply = api.read(connection.post(api.PATH, body, request.timeout), quirks)
            except RequestFailure as failure:
                wants_responses = quirks.api == "chat" and failure.says("/responses")
                if wants_responses and self._may_switch_api:
                    following: ServerQuirks | None = replace(quirks, api="responses")
                elif wants_responses and "reasoning_effort" in request.optional:
                    raise ModelError(str(failure)) from None
                else:
                    following = quirks.adapted(failure, request, body)
                if following is None or following in tried:
                    raise classify(failure, self.name, connection) from None
                tried.append(following)
            else:
                self._quirks = quirks
                return reply

    def _warn_if_cut(self, request: ModelRequest, reply: Reply) -> None:
        """No tokenizer needs fewer tokens than there are words and runs of punctuation.

        It is only a warning, as some gateways leave cached tokens out of their count.
        """
        counted = reply.usage.input_tokens + reply.usage.cached_tokens
        least = sum(len(re.findall(r"\w+|[^\w\s]+", m.text)) for m in request.messages)
        if _SMALLEST_WINDOW <= counted < 0.9 * least:
            warnings.warn(
                f"The server of {self.name!r} read fewer tokens than it was sent, so it is "
                "probably dropping early messages to fit its context window. Enlarge the window "
                "(for Ollama, set OLLAMA_CONTEXT_LENGTH=32768 or more).",
                stacklevel=1,
            )
