"""Where each answer comes from: the cassette while it holds, then the live model."""

from __future__ import annotations

from dataclasses import replace

from pytest_taskv3.agent.stage import Stage
from pytest_taskv3.errors import Abort
from pytest_taskv3.loop.conversation import Model, ModelError, ModelRequest, Reply
from pytest_taskv3.models.scripted import ScriptedModel
from pytest_taskv3.replay.recording import FailedRequest
from pytest_taskv3.replay.templates import map_reply
from pytest_taskv3.runtime import Runtime


class Answerer:
    def __init__(self, choice: Model | str | None, stage: Stage, runtime: Runtime) -> None:
        self._choice = choice
        self._stage = stage
        self._runtime = runtime
        self._model: Model | None = None
        self._replayed = 0

    @property
    def model(self) -> Model:
        if self._model is None:
            self._model = self._stage.load_model(self._choice)
            if isinstance(self._model, ScriptedModel):
                self._model.rewind()
                for _ in range(self._replayed):
                    self._model.skip()
        return self._model

    async def ask(self, request: ModelRequest) -> Reply:
        answer = self._stage.tape.recorded_answer()
        if answer is None:
            answer = await self._ask_live(request)
        elif isinstance(answer, Reply):
            self._replayed += 1
        if isinstance(answer, FailedRequest):
            raise answer.as_error()
        return answer

    async def _ask_live(self, request: ModelRequest) -> Reply | FailedRequest:
        stage, vault = self._stage, self._stage.vault
        answer: Reply | FailedRequest
        try:
            model = self.model
            stage.before_ask(model)
            messages = [
                replace(m, text=vault.mask(m.text), image=m.image if model.takes_images else None)
                for m in request.messages
            ]
            optional = request.optional & model.optional_parameters
            request = replace(request, messages=messages, optional=optional)
            reply = await self._runtime.blocking(lambda: model.complete(request))
            answer = map_reply(reply, vault.mask_data)
            stage.after_ask(model, answer)
        except ModelError as error:
            answer = FailedRequest(error.kind, vault.mask(str(error)), error.retry_after)
        except Exception as error:
            # A wrong key or a script's mistake is not an outcome, and no judge may swallow it.
            raise Abort(error) from None
        stage.tape.answered(answer, self.model.name)
        return answer

    def check_finished(self) -> None:
        if isinstance(self._model, ScriptedModel):
            self._model.assert_finished()
