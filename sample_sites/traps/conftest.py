import pytest

from pytest_taskv3 import ScriptedModel


@pytest.fixture
def traps(taskv3_site):
    return taskv3_site("traps")


@pytest.fixture
def run(taskv3, traps):
    """Runs a goal on one of the traps' pages, with a script for the model."""

    def run(goal, path, turns, **options):
        return taskv3.run(goal, url=traps.url + path, model=ScriptedModel(turns), **options)

    return run
