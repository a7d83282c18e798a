"""A folder, a WSGI app or an ASGI app on a loopback port, for the length of a test."""

from __future__ import annotations

import asyncio
import inspect
import os
import socket
import threading
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Executor, Future
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any, Self, TypeVar

import uvicorn
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.protocols.http.h11_impl import H11Protocol

from pytest_taskv3.serving.faults import Fault, FaultyRoutes
from pytest_taskv3.support.errors import Taskv3Error

T = TypeVar("T")
Servable = str | os.PathLike[str] | Callable[..., Any]

_HOST = "127.0.0.1"
_START_SECONDS = 60
_STOP_SECONDS = 5


def serve(folder_or_app: Servable, port: int = 0) -> Server:
    """Starts serving at once, on a free port unless one is given."""
    return Server(folder_or_app, port)


class Server:
    """A running server. Close it, or use it as a context manager."""

    def __init__(self, folder_or_app: Servable, port: int = 0) -> None:
        self._app = _as_asgi(folder_or_app)
        self._routes = FaultyRoutes(self._app)
        self._socket = _listen(port)
        self.url = f"http://{_HOST}:{self._socket.getsockname()[1]}"
        self._app_state: dict[str, Any] = {}
        self._closing = False
        self._started: Future[Callable[[], object]] = Future()
        """Resolves to the function that stops the server."""
        self._thread = threading.Thread(target=self._run, name=f"serve {self.url}", daemon=True)
        self._thread.start()
        self._stop = self._started.result()

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.url}>"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def fault(
        self,
        path_glob: str,
        *,
        status: int | None = None,
        delay: float | None = None,
        hang: bool = False,
        method: str | None = None,
        times: int | None = None,
    ) -> Fault:
        """Makes matching requests slow, hang or fail; with `times`, only the first so many.

        A request that hangs or is given a status never reaches the app.
        """
        fault = Fault(path_glob, status, delay, hang, method, times)
        self._routes.faults.append(fault)
        return fault

    def close(self) -> None:
        """Drops the requests under way, and frees the port."""
        if not self._closing:
            self._closing = True
            self._stop()
            self._thread.join(_STOP_SECONDS + 1)

    def _run(self) -> None:
        try:
            with self._socket:
                asyncio.run(self._serve())
        except BaseException as error:
            if self._started.done():
                raise
            self._started.set_exception(error)

    async def _serve(self) -> None:
        # uvicorn's own main loop and shutdown poll every 100 ms, which each test would pay for.
        config = uvicorn.Config(
            self._handle,
            http=_Unlogged,
            interface="asgi3",
            lifespan="off",
            log_config=None,
            proxy_headers=False,
        )
        config.load()
        server = uvicorn.Server(config)
        server.lifespan = config.lifespan_class(config)
        loop, stop = asyncio.get_running_loop(), asyncio.Event()
        async with _lifespan(self._app, self._app_state):
            await server.startup(sockets=[self._socket])
            self._started.set_result(lambda: loop.call_soon_threadsafe(stop.set))
            await stop.wait()
            await _drop_everything(server)

    async def _handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_uncached(message: Message) -> None:
            if message["type"] == "http.response.start":
                message.setdefault("headers", [])
                MutableHeaders(scope=message).setdefault("cache-control", "no-store")
            await send(message)

        scope["state"] = dict(self._app_state)
        try:
            await self._routes(scope, receive, send_uncached)
        except (Exception, asyncio.CancelledError):
            # uvicorn logs what is raised here, and a request cut off by `close` is no news.
            if not self._closing:
                raise


class _Unlogged(H11Protocol):
    """URLs can hold secrets. uvicorn's own switch would silence the user's servers as well."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.access_log = False


async def _drop_everything(server: uvicorn.Server) -> None:
    # Accepting a connection takes three turns of the loop, and cannot be cut short cleanly.
    with suppress(NotImplementedError):
        for listener in server.servers:
            for listening in listener.sockets:
                asyncio.get_running_loop().remove_reader(listening.fileno())
    for _ in range(4):
        await asyncio.sleep(0)
    for listener in server.servers:
        listener.close()
    for connection in list(server.server_state.connections):
        connection.transport.abort()
    await asyncio.sleep(0)
    if requests := list(server.server_state.tasks):
        for request in requests:
            request.cancel()
        await asyncio.wait(requests, timeout=1)


@asynccontextmanager
async def _lifespan(app: ASGIApp, state: dict[str, Any]) -> AsyncIterator[None]:
    """Runs the app's start-up and shutdown. In ASGI, one that raises instead has neither."""
    events: asyncio.Queue[Message] = asyncio.Queue()
    answers: asyncio.Queue[Message] = asyncio.Queue()

    async def run() -> None:
        scope = {"type": "lifespan", "asgi": {"version": "3.0"}, "state": state}
        with suppress(Exception):
            await app(scope, events.get, answers.put)
        answers.put_nowait({"type": "returned"})

    events.put_nowait({"type": "lifespan.startup"})
    running = asyncio.create_task(run())
    try:
        answer = await asyncio.wait_for(answers.get(), _START_SECONDS)
    except TimeoutError:
        raise Taskv3Error(f"The app's start-up did not end within {_START_SECONDS} s.") from None
    if answer["type"] == "lifespan.startup.failed":
        raise Taskv3Error(f"The app failed at start-up:\n{answer.get('message', '')}".rstrip())
    yield
    events.put_nowait({"type": "lifespan.shutdown"})
    if not running.done():
        with suppress(TimeoutError):
            await asyncio.wait_for(answers.get(), _STOP_SECONDS)


def _listen(port: int) -> socket.socket:
    try:
        listener = socket.create_server((_HOST, port))
    except (OSError, OverflowError, TypeError) as error:
        raise Taskv3Error(
            f"Cannot serve on port {port!r}: {error}. Choose another, or 0 for a free one."
        ) from None
    # asyncio turns Nagle's algorithm off only for sockets that name TCP; on, it costs 40 ms a page.
    return socket.socket(listener.family, listener.type, socket.IPPROTO_TCP, listener.detach())


def _as_asgi(target: Servable) -> ASGIApp:
    if isinstance(target, str | os.PathLike):
        return _folder(Path(target))
    if callable(target) and not inspect.isclass(target):
        is_async = any(map(inspect.iscoroutinefunction, (target, type(target).__call__)))
        if not is_async and _takes(target, 2):
            return _from_wsgi(target)
        if _takes(target, 3):
            return target
    remedy = " If it makes the app, call it first." if callable(target) else ""
    raise Taskv3Error(
        f"Cannot serve {target!r:.80}: it is not a folder, a WSGI app (environ, start_response) "
        f"or an ASGI app (scope, receive, send).{remedy}"
    )


def _takes(function: Callable[..., Any], count: int) -> bool:
    try:
        inspect.signature(function).bind(*range(count))
    except (TypeError, ValueError):
        return False
    return True


def _folder(path: Path) -> ASGIApp:
    from starlette.applications import Starlette
    from starlette.routing import Mount
    from starlette.staticfiles import StaticFiles

    if not path.is_dir():
        problem = "is a file: serve its folder" if path.exists() else "does not exist"
        raise Taskv3Error(f"Cannot serve {path.absolute()}, which {problem}.")
    return Starlette(routes=[Mount("/", StaticFiles(directory=path.resolve(), html=True))])


def _from_wsgi(app: Callable[..., Any]) -> ASGIApp:
    from a2wsgi import WSGIMiddleware

    adapter: Any = WSGIMiddleware(app)
    adapter.executor = _DaemonThreads()
    asgi: ASGIApp = adapter
    return asgi


class _DaemonThreads(Executor):
    """A thread a request. In a pool, views that hang would block the rest, and Python's exit."""

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        future: Future[T] = Future()
        future.set_running_or_notify_cancel()

        def work() -> None:
            try:
                future.set_result(fn(*args, **kwargs))
            except BaseException as error:
                future.set_exception(error)

        threading.Thread(target=work, name="WSGI request", daemon=True).start()
        return future
