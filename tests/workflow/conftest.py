from collections import defaultdict

import pytest
from starlette.applications import Starlette
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from pytest_taskv3 import Agent
from pytest_taskv3.browser.launch import launch_with_fallback
from pytest_taskv3.serving.server import serve


@pytest.fixture(scope="module")
def own_page(playwright):
    """One page for a module: these tests run live, with no cassette, and with or without a flag."""
    browser = launch_with_fallback(playwright.chromium.launch)
    yield browser.new_page()
    browser.close()


@pytest.fixture(scope="module")
def server():
    async def show(request):
        name = request.path_params["name"]
        if name == "circle":
            return Response(status_code=302, headers={"Location": "/circle"})
        if name != "favicon.ico":
            running.visits.append(f"/{name}")
        page = f"<h1>Page {name}</h1><a href='/next'>Next</a><label>Note<input></label>"
        return HTMLResponse(page, 404 if name == "gone" else 200)

    with serve(Starlette(routes=[Route("/{name:path}", show)])) as running:
        running.visits = []
        yield running


@pytest.fixture
def site(server):
    server.visits.clear()
    return server


@pytest.fixture
def agent(own_page):
    own_page.goto("about:blank")
    return Agent(own_page)


@pytest.fixture
def shown():
    """What the model of `tests.workflow.scripts.watched` was sent, by purpose."""
    return defaultdict(list)
