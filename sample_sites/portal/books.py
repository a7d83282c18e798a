"""The portal's one account, and its invoices."""

from __future__ import annotations

import secrets
from dataclasses import dataclass, field
from decimal import Decimal

import pyotp

ATTEMPTS = 3


@dataclass(frozen=True)
class Invoice:
    number: str
    customer: str
    amount: Decimal
    paid: bool


INVOICES = (
    Invoice("INV-101", "Alder Cafe", Decimal("120.00"), paid=True),
    Invoice("INV-102", "Birch Books", Decimal("75.50"), paid=False),
    Invoice("INV-103", "Cedar Cycles", Decimal("310.00"), paid=True),
    Invoice("INV-104", "Alder Cafe", Decimal("48.25"), paid=True),
    Invoice("INV-105", "Cedar Cycles", Decimal("199.00"), paid=False),
    Invoice("INV-106", "Birch Books", Decimal("64.00"), paid=True),
    Invoice("INV-107", "Dogwood Dental", Decimal("560.00"), paid=True),
    Invoice("INV-108", "Alder Cafe", Decimal("32.75"), paid=False),
)


@dataclass(frozen=True)
class Email:
    code: str | None = None
    link: str | None = None


@dataclass
class Books:
    password: str = field(repr=False)
    email: str = "ada@example.test"
    totp_secret: str = field(default_factory=pyotp.random_base32, repr=False)
    invoices: list[Invoice] = field(default_factory=lambda: list(INVOICES), repr=False)
    inbox: list[Email] = field(default_factory=list, repr=False)
    logins: int = 0
    failed_logins: int = 0
    """Wrong passwords and codes since the last login."""
    viewed: list[str] = field(default_factory=list)
    downloaded: list[str] = field(default_factory=list)
    looked_up: list[str] = field(default_factory=list)

    @property
    def locked(self) -> bool:
        return self.failed_logins >= ATTEMPTS

    @property
    def unpaid(self) -> list[Invoice]:
        return [invoice for invoice in self.invoices if not invoice.paid]

    def balance_of(self, customer: str) -> Decimal:
        return sum((item.amount for item in self.unpaid if item.customer == customer), Decimal(0))

    def latest_code(self) -> str | None:
        return self.inbox[-1].code if self.inbox else None

    def latest_link(self) -> str | None:
        return self.inbox[-1].link if self.inbox else None

    def send_code(self) -> str:
        code = str(100_000 + secrets.randbelow(900_000))
        self.inbox.append(Email(code=code))
        return code
