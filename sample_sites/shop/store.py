"""The shop's catalogue, rules and state."""

from __future__ import annotations

import re
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal


@dataclass(frozen=True)
class Product:
    slug: str
    name: str
    price: Decimal
    colour: str
    about: str


BLUE_MUG = Product("blue-mug", "Blue mug", Decimal(19), "#2f62d9", "Stoneware, 350 ml.")
RED_MUG = Product("red-mug", "Red mug", Decimal(17), "#d0453a", "Enamel, 300 ml.")
TEAPOT = Product("green-teapot", "Green teapot", Decimal(42), "#2c8a63", "Porcelain, 1 litre.")
BOWL = Product("amber-bowl", "Amber bowl", Decimal(24), "#d6901f", "Stoneware, 16 cm.")


@dataclass(frozen=True)
class Check:
    field: str
    pattern: str
    message: str


CHECKS = (
    Check("name", r".+", "Enter your name"),
    Check("email", r"[^@\s]+@[^@\s]+\.\w+", "Enter a full email address"),
    Check("address", r".+", "Enter your address"),
    Check("country", r".+", "Choose a country"),
)


@dataclass(frozen=True)
class Rules:
    products: tuple[Product, ...] = (BLUE_MUG, RED_MUG, TEAPOT, BOWL)
    countries: tuple[str, ...] = ("Denmark", "Norway", "Sweden")
    checks: tuple[Check, ...] = CHECKS
    shipping: Decimal = Decimal(0)
    most_per_item: int = 9

    def errors_in(self, form: Mapping[str, str]) -> dict[str, str]:
        return {
            check.field: check.message
            for check in reversed(self.checks)
            if not re.fullmatch(check.pattern, form.get(check.field, ""))
        }


@dataclass(frozen=True)
class Order:
    number: str
    placed: date
    items: dict[str, int]
    """Quantities by product name."""
    total: Decimal
    name: str
    email: str
    address: str
    country: str


@dataclass
class Store:
    """One shopper's cart, and every order placed."""

    rules: Rules = field(repr=False)
    cart: dict[Product, int] = field(default_factory=dict)
    orders: list[Order] = field(default_factory=list)

    @property
    def total(self) -> Decimal:
        return sum((item.price * count for item, count in self.cart.items()), self.rules.shipping)

    def add(self, product: Product, quantity: int) -> None:
        self.cart[product] = min(self.cart.get(product, 0) + quantity, self.rules.most_per_item)

    def place_order(self, form: Mapping[str, str]) -> None:
        order = Order(
            number=f"ORD-{10_000_000 + secrets.randbelow(90_000_000)}",
            placed=date.today(),
            items={product.name: quantity for product, quantity in self.cart.items()},
            total=self.total,
            **{name: form[name] for name in ("name", "email", "address", "country")},
        )
        self.orders.append(order)
        self.cart.clear()

    def find(self, number: str) -> Order | None:
        return next((order for order in self.orders if order.number == number.upper()), None)
