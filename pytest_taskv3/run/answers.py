"""Where each answer comes from: the cassette while it holds, then the live model."""

from __future__ import annotations

from dataclasses import replace

from pytest_taskv3.cassette.model import FailedRequest
from pytest_taskv3.loop.conversation import Model, ModelError, ModelRequest, Reply
from pytest_taskv3.models.scripted import ScriptedModel
from pytest_taskv3.replay.format1.templates import map_reply
from pytest_taskv3.run.environment import Environment
from pytest_taskv3.support.errors import Abort
from pytest_taskv3.support.runtime import Runtime


class Answerer:
    def __init__(
        self, choice: Model | str | None, environment: Environment, runtime: Runtime
    ) -> None:
        self._choice = choice
        self._environment = environment
        self._runtime = runtime
        self._model: Model | None = None
        self._replayed = 0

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
        answer = self._environment.tape.recorded_answer()
        if answer is None:
            answer = await self._ask_live(request)
        elif isinstance(answer, Reply):
            self._replayed += 1
        if isinstance(answer, FailedRequest):
            raise answer.as_error()
        return answer

    async def _ask_live(self, request: ModelRequest) -> Reply | FailedRequest:
        environment, secrets = self._environment, self._environment.secrets
        answer: Reply | FailedRequest
        try:
            model = self.model
            environment.before_ask(model)
            messages = [
                replace(m, text=secrets.mask(m.text), image=m.image if model.takes_images else None)
                for m in request.messages
            ]
            optional = request.optional & model.optional_parameters
            request = replace(request, messages=messages, optional=optional)
            reply = await self._runtime.blocking(lambda: model.complete(request))
            answer = map_reply(reply, secrets.mask_data)
            environment.after_ask(model, answer)
        except ModelError as error:
            answer = FailedRequest(error.kind, secrets.mask(str(error)), error.retry_after)
        except Exception as error:
            # A wrong key or a script's mistake is not an outcome, and no judge may swallow it.
            raise Abort(error) from None
        environment.tape.answered(answer, self.model.name)
        return answer

    def check_finished(self) -> None:
        if isinstance(self._model, ScriptedModel):
            self._model.assert_finished()
