"""The careers site's routes."""

from __future__ import annotations

from dataclasses import dataclass, field

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from ..pages import Pages, form_of, redirect
from .steps import CITIES, EXPERIENCE, STEPS, Step


@dataclass
class Hiring:
    draft: dict[str, str] = field(default_factory=dict)
    """The answers of the one application under way."""
    applications: list[dict[str, str]] = field(default_factory=list)
    uploads: dict[str, bytes] = field(default_factory=dict)


def create() -> tuple[Starlette, Hiring]:
    careers = Careers()
    return careers.application(), careers.hiring


class Careers:
    def __init__(self) -> None:
        self.hiring = Hiring()
        self._page = Pages(__file__, values={}, errors={}, experience=EXPERIENCE)

    def application(self) -> Starlette:
        return self._page.application(
            [
                Route("/", self.jobs),
                Route("/jobs/glaze-chemist", self.removed),
                Route("/apply", self.form),
                Route("/apply", self.answer, methods=["POST"]),
                Route("/received", self.received),
                Route("/api/cities", self.cities),
            ]
        )

    async def jobs(self, request: Request) -> Response:
        return self._page("jobs.html")

    async def removed(self, request: Request) -> Response:
        return self._page.message("This posting was removed", "The position is filled.", 410)

    async def form(self, request: Request) -> Response:
        return self._page("step.html", step=self._step(), answers=self.hiring.draft)

    async def answer(self, request: Request) -> Response:
        step, form, draft = self._step(), await self._read(request), self.hiring.draft
        if errors := step.errors_in(form):
            return self._page("step.html", 422, step=step, values=form, errors=errors)
        draft |= {name: form.get(name, "") for name in step.checks}
        if step is not STEPS[-1]:
            return redirect("/apply")
        self.hiring.applications.append(dict(draft))
        draft.clear()
        return redirect("/received")

    async def received(self, request: Request) -> Response:
        if not self.hiring.applications:
            return redirect("/apply")
        return self._page("received.html", answers=self.hiring.applications[-1])

    async def cities(self, request: Request) -> Response:
        start = request.query_params.get("q", "").lower()
        return JSONResponse([city for city in CITIES if start and city.lower().startswith(start)])

    def _step(self) -> Step:
        draft = self.hiring.draft
        due = (step for step in STEPS if step.applies(draft) and step.checks.keys() - draft.keys())
        return next(due, STEPS[-1])

    async def _read(self, request: Request) -> dict[str, str]:
        """The posted fields, with a file's name for its value."""
        fields = {}
        for name, value in await form_of(request):
            if isinstance(value, str):
                fields[name] = value.strip()
            else:
                fields[name] = value.name
                self.hiring.uploads[value.name] = value.content
        return fields
