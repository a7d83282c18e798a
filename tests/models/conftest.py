from contextlib import ExitStack

import pytest

from pytest_taskv3.models.client import client_from
from pytest_taskv3.models.live import OpenAIModel
from pytest_taskv3.models.scripted import ScriptedModel
from tests.model_server import ModelServer
from tests.models.talk import KEY


@pytest.fixture
def served():
    """Gives a live model and the loopback server that answers it from a script."""
    with ExitStack() as stack:

        def serve(turns, *quirks, name="some-model", **options):
            server = stack.enter_context(
                ModelServer(ScriptedModel(turns), api_key=KEY, quirks=quirks)
            )
            client = client_from({"OPENAI_BASE_URL": server.url, "OPENAI_API_KEY": KEY})
            return OpenAIModel(name, client=stack.enter_context(client), **options), server

        yield serve
