"""A folder of static files as an ASGI app."""

from __future__ import annotations

import mimetypes
import re
from itertools import islice
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Scope

from pytest_taskv3.support.errors import Taskv3Error

_TYPES = mimetypes.MimeTypes()
"""Python's own table. Windows' registry may call a script `text/plain`, and then it is not run."""
_LINK = re.compile(rb"<a\s", re.IGNORECASE)


def from_folder(path: Path) -> ASGIApp:
    if not path.is_dir():
        problem = (
            "is a file: serve its folder"
            if path.exists()
            else "does not exist, as a folder or as a program"
        )
        raise Taskv3Error(f"Cannot serve {path.absolute()}, which {problem}.")
    return Starlette(routes=[Mount("/", _Files(path.resolve()))])


class _Files(StaticFiles):
    def __init__(self, folder: Path) -> None:
        super().__init__(directory=folder, html=True)
        self._folder = folder

    async def get_response(self, path: str, scope: Scope) -> Response:
        try:
            return await super().get_response(path, scope)
        except HTTPException as error:
            if error.status_code != 404 or not self._is_deep_link(path, scope):
                raise
            return await super().get_response("index.html", scope)

    def _is_deep_link(self, path: str, scope: Scope) -> bool:
        """A single-page app routes by script. Elsewhere, a missing page is a broken link."""
        return (
            "text/html" in Headers(scope=scope).get("accept", "")
            and not _TYPES.guess_type(path)[0]
            and self._is_single_page_app()
        )

    def _is_single_page_app(self) -> bool:
        """Its build may hold other pages, such as one for going offline, but links to none."""
        index = self._folder / "index.html"
        html = index.read_bytes() if index.is_file() else b""
        is_only_page = [*islice(self._folder.rglob("*.html"), 2)] == [index]
        return b"<script" in html and (is_only_page or not _LINK.search(html))

    def file_response(self, full_path: Any, *arguments: Any, **options: Any) -> Response:
        response = super().file_response(full_path, *arguments, **options)
        if kind := _TYPES.guess_type(full_path)[0]:
            response.headers["content-type"] = kind + "; charset=utf-8" * kind.startswith("text/")
        return response
