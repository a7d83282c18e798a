"""From a model's name to the model."""

from __future__ import annotations

import os
import sys
from collections.abc import Mapping

from pytest_taskv3.loop.conversation import Model
from pytest_taskv3.models.console import ConsoleModel
from pytest_taskv3.models.live import OpenAIModel
from pytest_taskv3.support.errors import Taskv3Error


def load_model(
    name: str,
    api: str = "auto",
    environ: Mapping[str, str] = os.environ,
    *,
    timeout: float | None = None,
) -> Model:
    """`console`, or a live model at the endpoint that `environ` names."""
    __tracebackhide__ = True  # pytest would print `environ`, keys and all.
    if name == ConsoleModel.name:
        return ConsoleModel(sys.stdin, sys.stdout)
    if name == "scripted":
        raise Taskv3Error(
            "'scripted' is not a model to ask by name. "
            "Pass the script in the test: taskv3.run(..., model=ScriptedModel([...]))."
        )
    from pytest_taskv3.models.client import client_from

    return OpenAIModel(name, api=api, client=client_from(environ), timeout=timeout)
