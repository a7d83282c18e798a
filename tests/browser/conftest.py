"""A loopback site made of the pages that a test gives, and a driver that calls tools on it."""

import re
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from pytest_taskv3.browser.launch import launch_with_fallback
from pytest_taskv3.browser.observation import whole_page
from pytest_taskv3.browser.runtimes import adapt
from pytest_taskv3.browser.session import BrowserSession, BrowserSettings
from pytest_taskv3.loop.tools import run_once
from pytest_taskv3.page.element import parse_lines
from pytest_taskv3.support.runtime import drive
from pytest_taskv3.support.secrets import Secrets


class Site:
    def __init__(self):
        self.routes = {}
        self._body_delays = {}
        self.received = []
        """(method, path, body) of every request."""
        self._closing = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), self._handler())
        self._server.handle_error = lambda *_: None
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        self.other_origin = f"http://localhost:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.005,), daemon=True).start()

    def add(self, path, body="", *, status=200, delay=0, headers=None, body_delay=0):
        """`body` is text, bytes, or a function that gives either."""
        self.routes[path] = (body, status, delay, headers or {})
        self._body_delays[path] = body_delay
        return self.url + path

    def close(self):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()

    def _handler(site):
        class Handler(BaseHTTPRequestHandler):
            def answer(self):
                sent = self.rfile.read(int(self.headers.get("Content-Length") or 0))
                site.received.append((self.command, self.path, sent))
                path = self.path.partition("?")[0]
                body, status, delay, headers = site.routes.get(path, ("Not found", 404, 0, {}))
                site._closing.wait(delay)
                body = body() if callable(body) else body
                body = body.encode() if isinstance(body, str) else body
                kind = {"js": "text/javascript", "css": "text/css"}.get(path.rpartition(".")[2])
                self.send_response(status)
                content_type = f"{kind or 'text/html'}; charset=utf-8"
                for name, value in {"Content-Type": content_type, **headers}.items():
                    self.send_header(name, value)
                self.send_header("Content-Length", str(len(body)))
                self.end_headers()
                site._closing.wait(site._body_delays.get(path, 0))
                self.wfile.write(body)

            do_GET = do_POST = do_PUT = do_DELETE = answer

            def log_message(self, *_):
                pass

        return Handler


class Driver:
    """Calls tools as the loop would. `driver.click(ref)` is `call("click", selector=ref)`."""

    def __init__(self, page, url, secrets=None, **settings):
        self.page = page
        self.session = BrowserSession(*adapt(page), Secrets(secrets), BrowserSettings(**settings))
        self.tools = {tool.name: tool for tool in self.session.tools()}
        drive(self.session.attach())
        self.status = drive(self.session.open(url))
        self.seconds = 0.0
        """How long the last call took."""

    def call(self, name, /, **args):
        start = time.monotonic()
        result = drive(run_once(self.tools[name], args))
        self.seconds = time.monotonic() - start
        return result

    def __getattr__(self, name):
        if name not in self.tools:
            raise AttributeError(name)
        return lambda selector=None, **args: self.call(name, selector=selector, **args)

    def lines(self):
        """A fresh observation without its header and refs."""
        lines = self.call("observe").text.split("\n")
        return [
            re.sub(r"^ref=\d+ ", "", line) for line in lines if not re.match("url=|title=", line)
        ]

    def ref(self, name, role=None, within=None):
        """The ref of the one control with this label in a fresh observation."""
        text = self.call("observe").text
        found = [
            line.handle
            for line in parse_lines(text)
            if line.handle
            and line.name == name
            and role in (None, line.role)
            and within in (None, line.within)
        ]
        assert len(found) == 1, f"{len(found)} controls named {name!r} in:\n{text}"
        return found[0]

    def whole_page(self):
        return whole_page(drive(self.session.reader.quiet()))

    def writes(self):
        """The requests that sent something, as an outcome lists them."""
        network = self.session.network
        return network.records_of(e for e in network.counted if e.request.method != "GET")

    def is_busy(self):
        return drive(self.session.reader.is_busy())


@pytest.fixture(scope="package")
def chromium(playwright):
    browser = launch_with_fallback(playwright.chromium.launch)
    yield browser
    browser.close()


@pytest.fixture
def site():
    site = Site()
    yield site
    site.close()


@pytest.fixture
def tab(chromium):
    context = chromium.new_context()
    yield context.new_page()
    context.close()


@pytest.fixture
def visit(tab, site, tmp_path):
    """`visit(html)` serves a page at / and opens it; `visit(url=...)` opens any other."""
    drivers = []

    def visit(html=None, *, url=None, **settings):
        if html is not None:
            url = site.add("/", f"<!doctype html>{html}")
        settings.setdefault("download_dir", tmp_path / "downloads")
        while drivers:
            drive(drivers.pop().session.detach())
        drivers.append(Driver(tab, url, **settings))
        return drivers[-1]

    yield visit
    while drivers:
        drive(drivers.pop().session.detach())
