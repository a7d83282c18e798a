"""The conftest.py of the projects that these tests run: a one-page site, and stand-in models."""

import html
import os
from dataclasses import replace

import pytest

from pytest_taskv3 import FunctionModel, step
from pytest_taskv3.loop.conversation import Usage

SECRET = "hunter2-Zq81"
HOSTILE = "</script><img src=x onerror=alert(1)> ``` | \\| \"q\" ''' \x1b[2J [a](b) {x}"
HEADERS = {
    "": "<a href='/'>Tea</a>",
    "renamed": "<a href='/'>Chai</a>",
    "added": "<a href='/'>Tea</a> <a href='/offers'>Offers</a>",
    "hostile": f"<a href='/'>Tea</a><p>{html.escape(HOSTILE)}</p>",
}
PAGE = """<!doctype html><meta charset=utf-8><title>Tea</title><nav>{header}</nav>
<h1>{heading}</h1><button onclick="out.textContent = 'Brewing'">Brew</button><p id=out></p>"""


class Priced(FunctionModel):
    """Every call takes 10,000 tokens in and 1,000 out: $0.035 at the price of gpt-4o."""

    def complete(self, request):
        return replace(super().complete(request), usage=Usage(10_000, 1_000))


def brewer(seen):
    turn = sum(message.role == "assistant" for message in seen.messages)
    stalls = "hesitate" in seen.messages[1].text
    turns = [step.observe(), [step.click("button", "Brew"), step.observe()]]
    return [*[step.say("Let me think.")] * stalls, *turns, step.finish("completed", "Brewed")][turn]


def pytest_taskv3_model(name):
    return Priced(brewer, name) if name else FunctionModel(brewer)


@pytest.fixture
def serve_page(taskv3_serve, tmp_path):
    def serve(text):
        (tmp_path / "index.html").write_text(text, encoding="utf-8")
        return taskv3_serve(tmp_path).url

    return serve


@pytest.fixture
def brew(taskv3, serve_page):
    def run(goal="Brew tea", heading="Green", header=None, **options):
        header = HEADERS[os.environ.get("HEADER", "") if header is None else header]
        url = serve_page(PAGE.format(header=header, heading=heading))
        return taskv3.run(goal, url=url, **options)

    return run
