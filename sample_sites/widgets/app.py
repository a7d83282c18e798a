"""The gallery's routes. Every page is a form, and the server keeps what it last sent."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from ..pages import Pages, form_of

WIDGETS = {
    "masked": ("Masked field", "It formats key presses and ignores pasted text."),
    "date": ("Date and time", "The browser's own pickers."),
    "code": ("One box per digit", "Focus moves on with each key."),
    "rich-text": ("Rich text", "An editor that is not a form field."),
    "select": ("Selects", "Single, multiple, and one hidden under a styled box."),
    "combobox": ("Typeahead", "Rows come late from the server, far from the field in the DOM."),
    "virtual-list": ("Virtual list", "Only the rows in view exist."),
    "toggles": ("Toggles", "A styled checkbox and a switch."),
    "menu": ("Menu", "Its items appear on a click."),
    "hover": ("Hover card", "Its button appears under the pointer."),
    "covered": ("Covering layer", "The form waits behind a consent dialog."),
    "confirm": ("JavaScript dialog", "The browser asks before the form is sent."),
    "shadow": ("Shadow DOM", "A web component with a slotted label."),
    "frame": ("Frame", "A field in a document of another origin."),
    "upload": ("Uploads", "A hidden input, a picker button and a drop zone."),
    "drag": ("Drag and drop", "Cards to put in order."),
    "scroller": ("Inner scroller", "The box unlocks at the end of the terms."),
    "twins": ("Twins", "Two buttons with one name."),
    "failures": ("Broken controls", "None of these keeps what it is given."),
}
CITIES = ("Bergen", "Berlin", "Bern", "Lisbon", "Oslo", "Portland, Maine", "Portland, Oregon")


@dataclass
class Saved:
    fields: dict[str, str | list[str]] = field(default_factory=dict)
    """The form sent last. A name that it repeats holds a list."""
    files: dict[str, tuple[str, bytes]] = field(default_factory=dict)
    """The name and content of each uploaded file, by field."""


def create() -> tuple[Starlette, Saved]:
    saved = Saved()
    page = Pages(__file__, widgets=WIDGETS)

    async def index(request: Request) -> Response:
        return page("index.html")

    async def cities(request: Request) -> Response:
        query = request.query_params.get("q", "").lower()
        return JSONResponse([city for city in CITIES if query in city.lower()])

    async def widget(request: Request) -> Response:
        name = request.path_params["name"]
        if name not in WIDGETS:
            raise HTTPException(404)
        if request.method != "POST":
            return page(f"{name}.html", name=name)
        await _save(request, saved)
        return page("saved.html", saved=saved)

    routes = [
        Route("/", index),
        Route("/cities", cities),
        Mount("/static", StaticFiles(directory=Path(__file__).parent / "static")),
        Route("/{name}", widget, methods=["GET", "POST"]),
    ]
    return page.application(routes), saved


async def _save(request: Request, saved: Saved) -> None:
    saved.fields, saved.files = {}, {}
    form = await form_of(request)
    for name, last in form:
        if isinstance(last, str):
            values = [str(value) for other, value in form if other == name]
            saved.fields[name] = values if len(values) > 1 else last
        else:
            saved.files[name] = (last.name, last.content)
