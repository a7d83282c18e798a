"""The shop's routes."""

from __future__ import annotations

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ..pages import Pages, fields_of, redirect
from .changes import Change, change_named
from .store import Product, Store


def create(*, change: str | None = None) -> tuple[Starlette, Store]:
    shop = Shop(change_named(change))
    return shop.application(), shop.store


class Shop:
    def __init__(self, change: Change) -> None:
        self.store = Store(change.rules)
        self._change = change
        self._page = Pages(__file__, change.edits, store=self.store, values={}, errors={})

    def application(self) -> Starlette:
        failing = [self._failing(*route) for route in self._change.failing]
        return self._page.application(
            [
                *failing,
                Route("/", self.catalogue),
                Route("/products/{slug}", self.product),
                Route("/cart", self.cart),
                Route("/cart", self.add_to_cart, methods=["POST"]),
                Route("/cart/remove", self.remove_from_cart, methods=["POST"]),
                Route("/checkout", self.checkout),
                Route("/checkout", self.place_order, methods=["POST"]),
                Route("/thanks", self.thanks),
                Route("/orders", self.look_up),
            ]
        )

    async def catalogue(self, request: Request) -> Response:
        query = request.query_params.get("q", "").strip()
        found = [item for item in self.store.rules.products if query.lower() in item.name.lower()]
        return self._page("catalogue.html", query=query, products=found)

    async def product(self, request: Request) -> Response:
        return self._page("product.html", product=self._product(request.path_params["slug"]))

    async def cart(self, request: Request) -> Response:
        return self._page("cart.html")

    async def add_to_cart(self, request: Request) -> Response:
        form = await fields_of(request)
        product, quantity = self._product(form.get("product")), form.get("quantity", "")
        if not quantity.isdecimal() or int(quantity) < 1:
            errors = {"quantity": "Enter a whole number, 1 or more"}
            return self._page("product.html", 422, product=product, values=form, errors=errors)
        self.store.add(product, int(quantity))
        return redirect("/cart")

    async def remove_from_cart(self, request: Request) -> Response:
        self.store.cart.pop(self._product((await fields_of(request)).get("product")), None)
        return redirect("/cart")

    async def checkout(self, request: Request) -> Response:
        return self._page("checkout.html") if self.store.cart else redirect("/cart")

    async def place_order(self, request: Request) -> Response:
        if not self.store.cart:
            return redirect("/cart")
        form = await fields_of(request)
        if errors := self.store.rules.errors_in(form):
            return self._page("checkout.html", 422, values=form, errors=errors)
        self.store.place_order(form)
        return redirect("/thanks")

    async def thanks(self, request: Request) -> Response:
        if not self.store.orders:
            return redirect("/cart")
        return self._page("thanks.html", self._change.thanks_status, order=self.store.orders[-1])

    async def look_up(self, request: Request) -> Response:
        number = request.query_params.get("number", "").strip()
        order = self.store.find(number)
        errors = {"number": "We have no order with that number"} if number and not order else {}
        return self._page("orders.html", order=order, values={"number": number}, errors=errors)

    def _product(self, slug: str | None) -> Product:
        for product in self.store.rules.products:
            if product.slug == slug:
                return product
        raise HTTPException(404)

    def _failing(self, method: str, path: str, status: int) -> Route:
        async def fail(request: Request) -> Response:
            return self._page.message("Something went wrong", "Please try again later.", status)

        return Route(path, fail, methods=[method])
