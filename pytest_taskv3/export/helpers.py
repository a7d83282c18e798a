"""Never imported: an exported test gets a copy of each of these that it uses."""

import contextlib
import json
import re
import time
import zlib
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Error, Locator, Page, Request, Response, expect


def see(page: Page, *texts: str) -> None:
    """Expects each text to be visible, however the markup spaces it. ` | ` parts table cells."""
    for text in texts:
        # Spelled as codes, since Playwright's selectors trip over quotes in a pattern.
        spelled = re.sub(r"[!-/:-@\[-^`{-~]", lambda mark: rf"\x{ord(mark[0]):02x}", text)
        words = r"\s*".join(r"\|?" if word == r"\x7c" else word for word in spelled.split())
        # Or $38.00 would be found in $38.005.
        pattern = re.compile(words + (r"(?![.,]?\d)" if text[-1].isdigit() else ""))
        loose = page.get_by_text(pattern)
        exact = page.get_by_text(text, exact=True)
        expect(loose.or_(exact).filter(visible=True).first, f"to see {text!r}").to_be_visible()


def read(page: Page, pattern: str) -> str:
    """A value that differs from run to run: the pattern's group, in the page's text."""
    body = page.locator("body")
    compiled = re.compile(pattern.replace(" ", r"[^\S\n]*"), re.IGNORECASE)
    expect(body).to_contain_text(compiled, use_inner_text=True)
    return str(compiled.findall(body.inner_text())[0])


def after(page: Page, text: str, twins: Locator) -> Locator:
    """Of several controls alike, the first that follows a text."""
    anchor = page.get_by_text(text, exact=True).filter(visible=True).first
    return anchor.locator("xpath=following::*").and_(twins).first


def framed(page: Page, role: Any, name: str) -> Locator:
    """A control in whichever frame has it."""
    deadline = time.monotonic() + 10
    while time.monotonic() < deadline:
        for frame in page.frames:
            if (control := frame.get_by_role(role, name=name, exact=True)).count():
                return control
        page.wait_for_timeout(100)
    raise AssertionError(f"No frame has a {role} named {name!r}")


def toggle(page: Page, role: Any, name: str, checked: bool) -> None:
    """Clicks a checkbox or the like, or its label if the styling hides it."""
    control = page.get_by_role(role, name=name, exact=True, include_hidden=True)
    face = control.evaluate_handle("el => (el.offsetWidth < 2 && el.labels?.[0]) || el")
    element = face.as_element()
    assert element
    element.click()
    expect(control).to_be_checked(checked=checked)


def scroll(page: Page, right: int, down: int) -> None:
    """Scrolls the page, or else the first box on it that has room to."""
    page.evaluate(
        """by => [document.scrollingElement, ...document.querySelectorAll("body *")].some(el => {
            const before = el.scrollLeft + el.scrollTop;
            el.scrollBy({left: by[0], top: by[1], behavior: "instant"});
            return el.scrollLeft + el.scrollTop !== before;
        })""",
        [right, down],
    )


class Traffic:
    """The responses and the uncaught errors of every tab."""

    def __init__(self, page: Page) -> None:
        self.responses: list[Response] = []
        self.errors: list[str] = []
        self.excused: set[tuple[str, int]] = set()
        page.context.on("response", lambda response: self.responses.append(response))
        page.context.on("weberror", lambda error: self.errors.append(error.error.message))

    def settle(self, page: Page) -> None:
        """Gives a hopeful page the time to fail. One that polls never comes to rest."""
        with contextlib.suppress(Error):
            page.wait_for_load_state("networkidle", timeout=3000)

    def expect(self, page: Page, method: str, path: str, status: int, sent: Any = None) -> None:
        """Expects a response to a request whose path matches and which sent these fields."""
        deadline = time.monotonic() + 5
        while True:
            answers = []
            for response in self.responses:
                request = response.request
                if request.method == method and re.fullmatch(path, urlsplit(request.url).path):
                    fields = self._fields(request) if sent else {}
                    answers.append((response.status, {key: fields.get(key) for key in sent or ()}))
                    if answers[-1] == (status, sent or {}):
                        self.responses.remove(response)
                        if method == "GET":
                            # A missing picture is recorded once, however many pages ask for it.
                            self.excused.add((response.url, status))
                        return
            assert time.monotonic() < deadline, f"{method} {path} had {answers}"
            page.wait_for_timeout(100)

    def _fields(self, request: Request) -> Any:
        with contextlib.suppress(zlib.error):
            return json.loads(zlib.decompress(request.post_data_buffer or b"", 32 + zlib.MAX_WBITS))
        if "multipart" not in request.headers.get("content-type", ""):
            return request.post_data_json or {}
        body = (request.post_data_buffer or b"").decode(errors="replace")
        return dict(re.findall(r'; name="([^"]*)"\r\n\r\n(.*?)\r\n--', body, re.DOTALL))

    def expect_no_other_trouble(self, page: Page, errors: int = 0) -> None:
        failed = [
            f"{response.status} {response.url}"
            for response in self.responses
            if response.status >= 400 and "favicon" not in response.url
            if (response.url, response.status) not in self.excused
            if urlsplit(response.url).hostname == urlsplit(page.url).hostname
        ]
        assert not failed
        assert len(set(self.errors)) <= errors, self.errors
