"""The run's tabs, and what they announce: dialogs, errors, downloads, crashes."""

from __future__ import annotations

import contextlib
from collections import deque
from collections.abc import Callable, Coroutine
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from playwright.sync_api import Error

from pytest_taskv3.browser.downloads import SavedDownloads
from pytest_taskv3.browser.failures import page_gone
from pytest_taskv3.browser.network import Network
from pytest_taskv3.browser.runtimes import BrowserRuntime, subscribe
from pytest_taskv3.checks.page_events import source_in
from pytest_taskv3.checks.socket_framings import is_heartbeat
from pytest_taskv3.page.cutting import cut
from pytest_taskv3.support.clock import monotonic
from pytest_taskv3.support.secrets import Secrets
from pytest_taskv3.support.timeouts import Timeouts
from pytest_taskv3.support.urls import is_polled_socket

if TYPE_CHECKING:
    from playwright.async_api import Dialog, Page, Request, WebSocket

T = TypeVar("T")

_LONGEST_MESSAGE = 300


class Tabs:
    def __init__(
        self,
        page: Page,
        runtime: BrowserRuntime,
        secrets: Secrets,
        network: Network,
        downloads: SavedDownloads,
        timeouts: Timeouts,
    ) -> None:
        self._timeouts = timeouts
        self._runtime, self._secrets = runtime, secrets
        self._network, self._downloads = network, downloads
        self.all = [page]
        self._visited = [page]
        self._crashed: set[Page] = set()
        self._hung: set[Page] = set()
        self._sockets: list[WebSocket] = []
        self.reply_due = 0.0
        """Until when a tool waits for a socket to answer."""
        self.socket_times: deque[float] = deque(maxlen=200)
        """When sockets were last opened, written to or heard from."""
        self.awaits_reply = False
        """The last frame was the page's own, however long ago."""
        self.open_dialogs = 0
        self._undo: list[Callable[[], None]] = []
        self.dialog_answer: bool | str = True
        """How the latest action's dialogs are answered: accept, dismiss, or a prompt's text."""
        self.dialogs: list[dict[str, str]] = []
        self.page_errors: list[str] = []
        self.error_sources: dict[str, str] = {}
        """Where each of those was first thrown."""
        self.file_pickers = 0

    @property
    def open(self) -> list[Page]:
        return [page for page in self.all if not page.is_closed()]

    @property
    def current(self) -> Page:
        """The tab that was opened or chosen last, of those still open."""
        return next((page for page in reversed(self._visited) if not page.is_closed()), self.all[0])

    def choose(self, page: Page) -> None:
        self._visited.append(page)

    def adopt(self, page: Page) -> None:
        """Chooses a tab that may be older than the run."""
        self._on_page(page)
        self.choose(page)

    def attach(self, *, answers: bool) -> None:
        """`answers` says whether dialogs and file pickers are ours. Listening takes them over."""
        self._answers = answers
        context, network = self.current.context, self._network
        self._on(context, "page", self._on_page)
        if answers:
            self._on(context, "dialog", self._on_dialog)
        self._on(context, "request", network.on_request)
        self._on(context, "response", network.on_response)
        self._on(context, "requestfinished", network.on_finished)
        self._on(context, "requestfailed", network.on_failed)
        if network.has_whole_traffic:
            self._on(context, "request", self._on_packets_sent)
            self._on(context, "requestfinished", self._on_packets_received)
        self._watch(self.current)

    def detach(self) -> None:
        while self._undo:
            with contextlib.suppress(Error):
                self._undo.pop()()

    def _on(self, emitter: Any, event: str, handler: Callable[[Any], None]) -> None:
        self._undo.append(subscribe(emitter, event, handler))

    def _on_page(self, page: Page) -> None:
        if not page.url:
            # It holds no document: it was opened for a download, or an older Playwright has told
            # of it before its first page came.
            self._on(page, "framenavigated", lambda _: self._on_page(page) if page.url else None)
            return
        if page in self.all:
            return
        self.all.append(page)
        self.choose(page)
        self._watch(page)

    def _watch(self, page: Page) -> None:
        self._on(page, "crash", self._crashed.add)
        self._on(page, "pageerror", self.on_error)
        self._on(page, "framenavigated", self._network.on_navigated)
        self._on(page, "download", lambda file: self._runtime.spawn(self._downloads.save(file)))
        if self._answers:
            self._on(page, "filechooser", self._on_file_picker)
        self._on(page, "websocket", self._on_socket)

    def _on_file_picker(self, _: object) -> None:
        self.file_pickers += 1

    def on_error(self, error: Error) -> None:
        text = f"{error.name}: {error.message}" if error.name else error.message
        text = cut(" ".join(self._secrets.mask(text).split()), _LONGEST_MESSAGE)
        self.page_errors.append(text)
        self.error_sources.setdefault(text, source_in(self._secrets.mask(error.stack or "")))

    def _expect_reply(self, seconds: float) -> None:
        self.reply_due = monotonic() + seconds
        self.socket_times.append(monotonic())
        self.awaits_reply = bool(seconds)

    def _on_socket(self, socket: WebSocket) -> None:
        self._sockets.append(socket)
        self._expect_reply(self._timeouts.socket_reply)
        self.awaits_reply = False
        self._on(socket, "framesent", partial(self._on_frame, self._timeouts.socket_reply))
        self._on(socket, "framereceived", partial(self._on_frame, 0))

    def _on_frame(self, seconds_for_reply: float, payload: str | bytes) -> None:
        if not is_heartbeat(payload):
            self._expect_reply(seconds_for_reply)

    def on_told_frame(self, _: object) -> None:
        """The browser tells nothing of a socket that the test routes, nor of its answer."""
        if not self.has_open_socket():
            self._expect_reply(self._timeouts.socket_reply)

    def _on_packets_sent(self, request: Request) -> None:
        """Engine.IO's answer to a ping gets no reply."""
        if is_polled_socket(request.url) and request.post_data_buffer not in (None, b"3"):
            self._expect_reply(self._timeouts.socket_reply)

    def _on_packets_received(self, request: Request) -> None:
        if is_polled_socket(request.url) and request.method == "GET":
            self._expect_reply(0)

    def has_open_socket(self) -> bool:
        return any(not socket.is_closed() for socket in self._sockets) or (
            self._network.has_whole_traffic
            and any(is_polled_socket(e.url) for e in self._network.under_way())
        )

    def note_dialog(self, type: str, message: str) -> dict[str, str]:
        note = {"type": type}
        if message:
            note["message"] = cut(self._secrets.mask(message), _LONGEST_MESSAGE)
        self.dialogs.append(note)
        return note

    def _on_dialog(self, dialog: Dialog) -> None:
        note = self.note_dialog(dialog.type, dialog.message)
        self.open_dialogs += 1
        self._runtime.spawn(self._answer(dialog, note))

    async def _answer(self, dialog: Dialog, note: dict[str, str]) -> None:
        answer = self.dialog_answer
        await self._runtime.sleep(self._timeouts.dialog_handler)
        try:
            if answer is False:
                await dialog.dismiss()
                note["answer"] = "dismissed"
            else:
                await dialog.accept(dialog.default_value if answer is True else answer)
        except Error:
            note["answered_by"] = "test"
        finally:
            self.open_dialogs -= 1

    def check(self) -> None:
        """Raises if the current tab can no longer be used."""
        if self.current.is_closed():
            raise page_gone("page_closed")
        if self.current in self._crashed:
            raise page_gone("page_crashed")

    async def ask(self, call: Coroutine[Any, Any, T], extra_seconds: float = 0.0) -> T:
        """Awaits a Playwright call on the current tab, which may have hung or gone."""
        page = self.current
        timeouts = self._timeouts
        seconds = (
            timeouts.answer_once_hung if page in self._hung else timeouts.answer + extra_seconds
        )
        try:
            result = await self._runtime.bounded(call, seconds)
        except TimeoutError:
            self.check()
            if self._network.is_loading(page.main_frame):
                raise page_gone("page_loading") from None
            self._hung.add(page)
            raise page_gone("page_unresponsive") from None
        except Error as error:
            if "crashed" in error.message.partition("\n")[0].lower():
                self._crashed.add(page)
            self.check()
            raise
        self._hung.discard(page)
        return result
