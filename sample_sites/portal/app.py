"""The portal's routes behind the login."""

from __future__ import annotations

import math
from collections.abc import Awaitable, Callable

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from pytest_taskv3.support.errors import Taskv3Error, nearest

from ..pages import Pages, redirect
from .books import Books, Invoice
from .login import SECOND_FACTORS, Login

_PAGE_SIZE = 3
_View = Callable[[Request], Awaitable[Response]]


def create(
    *,
    password: str = "tangerine-Kite-42",
    second_factor: str | None = None,
    signed_in: bool = False,
    broken_invoice: str | None = None,
) -> tuple[Starlette, Books]:
    """`signed_in` does away with the login. The page of `broken_invoice` answers 500."""
    books = Books(password)
    _check("second_factor", second_factor, SECOND_FACTORS)
    _check("broken_invoice", broken_invoice, tuple(item.number for item in books.invoices))
    page = Pages(__file__, values={}, errors={})
    login, portal = Login(books, page, second_factor), Portal(books, page, broken_invoice)

    def protected(view: _View) -> _View:
        async def check(request: Request) -> Response:
            return await view(request) if signed_in or login.admits(request) else redirect("/login")

        return check

    routes = [Route(path, protected(view)) for path, view in portal.views().items()]
    return page.application([*login.routes(), *routes]), books


def _check(switch: str, value: str | None, known: tuple[str, ...]) -> None:
    if value is not None and value not in known:
        raise Taskv3Error(f"`{switch}` cannot be {value!r}. {nearest(str(value), known)}")


class Portal:
    def __init__(self, books: Books, page: Pages, broken_invoice: str | None) -> None:
        self._books, self._page, self._broken_invoice = books, page, broken_invoice

    def views(self) -> dict[str, _View]:
        return {
            "/": self.home,
            "/invoices": self.invoices,
            "/invoices/{number}.csv": self.download,
            "/invoices/{number}": self.invoice,
            "/customers": self.customers,
            "/terms": self.terms,
        }

    async def home(self, request: Request) -> Response:
        return redirect("/invoices")

    async def invoices(self, request: Request) -> Response:
        invoices, asked = self._books.invoices, request.query_params.get("page", "1")
        last = math.ceil(len(invoices) / _PAGE_SIZE) or 1
        if not asked.isdecimal() or not 1 <= (number := int(asked)) <= last:
            raise HTTPException(404)
        shown = invoices[(number - 1) * _PAGE_SIZE : number * _PAGE_SIZE]
        return self._page("invoices.html", invoices=shown, number=number, last=last)

    async def invoice(self, request: Request) -> Response:
        invoice = self._named_in(request)
        if invoice.number == self._broken_invoice:
            return self._page.message("Something went wrong", "The invoice cannot be shown.", 500)
        self._books.viewed.append(invoice.number)
        return self._page("invoice.html", invoice=invoice)

    async def download(self, request: Request) -> Response:
        invoice = self._named_in(request)
        self._books.downloaded.append(invoice.number)
        return Response(
            f"number,customer,amount\n{invoice.number},{invoice.customer},{invoice.amount}\n",
            headers={"Content-Disposition": f'attachment; filename="{invoice.number}.csv"'},
            media_type="text/csv",
        )

    async def customers(self, request: Request) -> Response:
        name = request.query_params.get("name", "").strip()
        known = {item.customer.lower(): item.customer for item in self._books.invoices}
        customer = known.get(name.lower())
        if name:
            self._books.looked_up.append(name)
        return self._page(
            "customers.html",
            customer=customer,
            balance=customer and self._books.balance_of(customer),
            errors={"name": "No customer has that name"} if name and not customer else {},
        )

    async def terms(self, request: Request) -> Response:
        return self._page("terms.html")

    def _named_in(self, request: Request) -> Invoice:
        for invoice in self._books.invoices:
            if invoice.number == request.path_params["number"]:
                return invoice
        raise HTTPException(404)
