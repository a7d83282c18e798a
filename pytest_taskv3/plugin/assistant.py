"""Makes a coding assistant the live model. Only `taskv3 record` loads this plugin."""

from __future__ import annotations

from collections.abc import Generator
from pathlib import Path
from typing import NoReturn, TextIO

import pytest

from pytest_taskv3.assistant.mailbox import Mailbox
from pytest_taskv3.assistant.model import AssistantModel

_OUTPUT = pytest.StashKey[TextIO]()


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--assistant-mailbox", type=lambda folder: Mailbox(Path(folder)))


@pytest.hookimpl(wrapper=True)
def pytest_cmdline_main(config: pytest.Config) -> Generator[None, object, object]:
    """An assistant answers one test at a time, whatever `-n` the project's settings hold."""
    if getattr(config.option, "numprocesses", None):
        config.option.numprocesses = 0
    with config.option.assistant_mailbox.output.open("a", encoding="utf-8") as output:
        config.stash[_OUTPUT] = output
        return (yield)


@pytest.hookimpl(tryfirst=True)
def pytest_taskv3_model(item: pytest.Item) -> AssistantModel:
    option, output = item.config.option, item.config.stash[_OUTPUT]
    model = AssistantModel(option.taskv3_model[0], option.assistant_mailbox, output, _stop)
    model.print(f"\n=== {item.nodeid}")
    return model


def _stop() -> NoReturn:
    pytest.exit("The recording was stopped.")
