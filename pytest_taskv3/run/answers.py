"""Where each answer comes from: the cassette while it holds, then the live model."""

from __future__ import annotations

import logging
import re
from dataclasses import replace

from pytest_taskv3.browser.tools.keys import portable
from pytest_taskv3.cassette.model import FailedRequest
from pytest_taskv3.loop.conversation import Model, ModelError, ModelRequest, Reply, map_reply
from pytest_taskv3.models.scripted import ScriptedModel
from pytest_taskv3.run.environment import Environment
from pytest_taskv3.run.start_page import StartPage
from pytest_taskv3.support.errors import Abort, Taskv3Error
from pytest_taskv3.support.jsondata import is_deeper_than
from pytest_taskv3.support.runtime import Runtime
from pytest_taskv3.support.text import one_line

_LOG = logging.getLogger("pytest_taskv3")
_DEEPEST_REPLY = 90
"""With the levels that a cassette puts around it, this stays within what can be stored."""


class Answerer:
    def __init__(
        self, choice: Model | str | None, environment: Environment, runtime: Runtime
    ) -> None:
        self._choice = choice
        self._environment = environment
        self._runtime = runtime
        self._model: Model | None = None
        self._replayed = 0
        self.start_page = StartPage()

    @property
    def model(self) -> Model:
        if self._model is None:
            self._model = self._environment.load_model(self._choice)
            if isinstance(self._model, ScriptedModel):
                self._model.rewind()
                for _ in range(self._replayed):
                    self._model.skip()
        return self._model

    async def ask(self, request: ModelRequest) -> Reply:
        answer = await self._environment.player.recorded_answer()
        if answer is None:
            answer = await self._ask_live(request)
        elif isinstance(answer, Reply):
            self._replayed += 1
            self.start_page.forget()
        if isinstance(answer, FailedRequest):
            raise answer.as_error()
        return answer

    async def _ask_live(self, request: ModelRequest) -> Reply | FailedRequest:
        environment, secrets = self._environment, self._environment.secrets
        answer: Reply | FailedRequest
        try:
            model = self.model
            environment.before_ask(model)
            if getattr(model, "opens_with_page", False):
                request = await self.start_page.added_to(request)
            messages = [
                replace(m, text=secrets.mask(m.text), image=m.image if model.takes_images else None)
                for m in request.messages
            ]
            secrets.typed.seen = "\n".join(m.text for m in messages[2:] if m.role != "assistant")
            optional = request.optional & model.optional_parameters
            request = replace(request, messages=messages, optional=optional)
            reply = await self._runtime.blocking(lambda: model.complete(request))
            if is_deeper_than([call.args for call in reply.calls], _DEEPEST_REPLY):
                raise RecursionError
            reply = replace(reply, calls=[*map(portable, reply.calls)])
            answer = map_reply(reply, secrets.mask_reply)
            environment.after_ask(model, answer)
        except ModelError as error:
            answer = FailedRequest(error.kind, self._message_of(error), error.retry_after)
        except RecursionError:
            problem = f"The model's reply is nested more than {_DEEPEST_REPLY} levels deep."
            raise Abort(Taskv3Error(f"{problem} Ask for a flatter output.")) from None
        except Exception as error:
            # A wrong key or a script's mistake is not an outcome, and no judge may swallow it.
            raise Abort(error) from None
        environment.player.answered(answer, self.model.name)
        return answer

    def _message_of(self, error: ModelError) -> str:
        """A provider's own words name the account, so a run that may be stored only logs them."""
        message = self._environment.secrets.mask(str(error))
        status = re.match(r"HTTP \d{3}\b", message)
        if not status or not self._environment.player.has_cassette:
            return message
        _LOG.warning("The model's server answered %s", one_line(message))
        return f"{status[0]} ({error.kind})"

    def check_finished(self) -> None:
        if isinstance(self._model, ScriptedModel):
            self._model.assert_finished()
