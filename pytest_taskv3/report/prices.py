"""What model calls cost, by the list prices that genai-prices ships. Nothing is fetched."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from pytest_taskv3.cassette.model import Turn
from pytest_taskv3.loop.conversation import Reply, Usage
from pytest_taskv3.support.text import count

UNPAID = ("scripted", "console")
"""Those who answer without being a model."""

ModelCall = tuple[str, int, int, int]
"""Who answered, and the input, output and cached tokens."""


def calls_in(turns: Iterable[Turn]) -> list[ModelCall]:
    used = ((turn.by, turn.answer.usage) for turn in turns if isinstance(turn.answer, Reply))
    return [(by, use.input_tokens, use.output_tokens, use.cached_tokens) for by, use in used]


def price(model: str, usage: Usage) -> float | None:
    """US dollars for one call, since rates can step up with its size. None if unknown."""
    if model in UNPAID:
        return 0.0
    provider = _provider_of(model, os.environ.get("OPENAI_BASE_URL"))
    if provider is None:
        return None
    import genai_prices

    tokens = genai_prices.Usage(
        input_tokens=usage.input_tokens,
        output_tokens=usage.output_tokens,
        cache_read_tokens=min(usage.cached_tokens, usage.input_tokens),
    )
    return float(genai_prices.calc_price(tokens, model, provider_id=provider).total_price)


@cache
def _provider_of(model: str, endpoint: str | None) -> str | None:
    """The endpoint's owner if it lists the model, else the model's maker."""
    # Imported late: it takes longer than a replayed test.
    import genai_prices

    gateway = "openrouter" if "/" in model else None
    for url, name in ((endpoint, None), (None, gateway)):
        try:
            usage = genai_prices.Usage(input_tokens=1)
            if url:
                found = genai_prices.calc_price(usage, model, provider_api_url=url)
            else:
                found = genai_prices.calc_price(usage, model, provider_id=name)
        except LookupError:
            continue
        return found.provider.id
    return None


def dollars(amount: float) -> str:
    if 0 < amount < 0.0001:
        return "under $0.0001"
    return f"${amount:.4f}" if 0 < amount < 0.1 else f"${amount:,.2f}"


@dataclass(frozen=True)
class Cost:
    """The calls that models answered. A script's or a person's answers are not on it."""

    calls: int = 0
    tokens: int = 0
    known_cost: float = 0.0
    unpriced: int = 0

    @classmethod
    def of(cls, calls: Iterable[ModelCall]) -> Cost:
        bill = cls()
        for model, *tokens in calls:
            if model not in UNPAID:
                usage = Usage(*tokens)
                cost = price(model, usage) if usage.total else None
                bill += cls(1, usage.total, cost or 0.0, cost is None)
        return bill

    def __add__(self, other: Cost) -> Cost:
        return Cost(
            self.calls + other.calls,
            self.tokens + other.tokens,
            self.known_cost + other.known_cost,
            self.unpriced + other.unpriced,
        )

    @property
    def cost(self) -> float | None:
        return None if self.unpriced else round(self.known_cost, 8)

    def __str__(self) -> str:
        cost = dollars(self.known_cost)
        if self.unpriced:
            cost = f"{cost} and the rest unknown" if self.known_cost else "cost unknown"
        return f"{count(self.tokens, 'token')} ({cost})"
