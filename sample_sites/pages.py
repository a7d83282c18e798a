"""What the sites share: a layout, a stylesheet and form handling."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from email import message_from_bytes, policy
from functools import cache
from pathlib import Path
from typing import Any, cast
from urllib.parse import parse_qsl

from jinja2 import Environment, FunctionLoader, StrictUndefined
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Route

_SHARED = Path(__file__).parent / "shared"


@dataclass(frozen=True)
class Edit:
    """Replaces `old` with `new` in the source of a template."""

    template: str
    old: str
    new: str


class Pages:
    """Renders the templates in the `templates` folder beside a module, and the shared ones."""

    def __init__(self, module_file: str, edits: Sequence[Edit] = (), **context: Any) -> None:
        self._templates = _environment(Path(module_file).parent / "templates", tuple(edits))
        self._context = context

    def __call__(self, template: str, status: int = 200, /, **context: Any) -> HTMLResponse:
        html = self._templates.get_template(template).render(self._context | context)
        return HTMLResponse(html, status)

    def message(self, heading: str, text: str, status: int = 200) -> HTMLResponse:
        return self("message.html", status, heading=heading, text=text)

    def application(self, routes: Sequence[BaseRoute]) -> Starlette:
        """The routes, with the stylesheet and a page for 404."""

        async def stylesheet(request: Request) -> Response:
            return Response((_SHARED / "site.css").read_bytes(), media_type="text/css")

        async def not_found(request: Request, error: Exception) -> Response:
            return self.message("Page not found", "There is nothing at this address.", 404)

        return Starlette(
            routes=[Route("/site.css", stylesheet), *routes], exception_handlers={404: not_found}
        )


def redirect(path: str) -> Response:
    return RedirectResponse(path, 303)


@dataclass(frozen=True)
class File:
    name: str
    content: bytes


async def form_of(request: Request) -> list[tuple[str, str | File]]:
    """The fields of a posted form, without the file boxes that were left empty.

    Starlette's own parser needs python-multipart, which takes the module name `multipart` from
    the app that the plugin is installed beside.
    """
    kind, body = request.headers.get("content-type", ""), await request.body()
    if not kind.startswith("multipart/"):
        return [*parse_qsl(body.decode(errors="replace"), keep_blank_values=True)]
    fields: list[tuple[str, str | File]] = []
    head = f"Content-Type: {kind}\r\n\r\n".encode()
    for part in message_from_bytes(head + body, policy=policy.HTTP).iter_parts():
        name = str(part.get_param("name", "", header="content-disposition"))
        content, filename = cast(bytes, part.get_payload(decode=True)), part.get_filename()
        if filename is None:
            fields.append((name, content.decode(errors="replace")))
        elif filename:
            fields.append((name, File(filename, content)))
    return fields


async def fields_of(request: Request) -> dict[str, str]:
    """The text fields of a posted form."""
    return {name: value.strip() for name, value in await form_of(request) if isinstance(value, str)}


@cache
def _environment(folder: Path, edits: tuple[Edit, ...]) -> Environment:
    def source(name: str) -> str:
        path = folder / name if (folder / name).exists() else _SHARED / name
        text = path.read_text(encoding="utf-8")
        for edit in edits:
            if edit.template == name:
                if edit.old not in text:
                    raise LookupError(f"{name} does not hold {edit.old!r}")
                text = text.replace(edit.old, edit.new)
        return text

    environment = Environment(
        loader=FunctionLoader(source),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["money"] = "${:,.2f}".format
    return environment
