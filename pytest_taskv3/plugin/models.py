"""The live model of a test."""

from __future__ import annotations

import sys

import pytest

from pytest_taskv3.loop.conversation import Model, ModelRequest, Reply
from pytest_taskv3.models.factory import load_model
from pytest_taskv3.plugin.state import ItemState
from pytest_taskv3.plugin.trials import TRIAL
from pytest_taskv3.support.errors import Taskv3Error


def model_for(state: ItemState, choice: Model | str | None) -> Model:
    if choice is not None and not isinstance(choice, str):
        return choice
    item = state.item
    trial = item.stash.get(TRIAL, None)
    name = choice or (trial.model if trial else next(iter(state.settings.models), None))
    hooked: Model | None = item.ihook.pytest_taskv3_model(item=item, name=name)
    if hooked is not None:
        return hooked
    if name is None:
        raise Taskv3Error(
            "This run needs a live model, and none is set. Pass --taskv3-model NAME (or set "
            "TASKV3_MODEL) with OPENAI_API_KEY. With no key, let a coding assistant answer through "
            "`taskv3 record`, or answer yourself with --taskv3-model console."
        )
    if name == "console":
        return _Uncaptured(item.config)
    return load_model(name, state.settings.api, timeout=state.settings.model_timeout)


class _Uncaptured:
    """The console model, with pytest's capture lifted while it talks."""

    def __init__(self, config: pytest.Config) -> None:
        from pytest_taskv3.models.console import ConsoleModel

        if hasattr(config, "workerinput"):
            raise Taskv3Error("The console model needs the terminal. Run it without xdist's -n.")
        self._capture = config.pluginmanager.getplugin("capturemanager")
        self._console = ConsoleModel(sys.__stdin__, sys.__stdout__)
        self.name = self._console.name
        self.opens_with_page = self._console.opens_with_page
        self.takes_images = self._console.takes_images
        self.optional_parameters = self._console.optional_parameters

    def complete(self, request: ModelRequest) -> Reply:
        if not self._capture:
            return self._console.complete(request)
        self._capture.suspend(in_=True)
        try:
            return self._console.complete(request)
        finally:
            self._capture.resume()
