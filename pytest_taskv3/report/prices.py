"""What model calls cost, by the list prices that genai-prices ships. Nothing is fetched."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from pytest_taskv3.cassette.model import Turn
from pytest_taskv3.loop.conversation import Usage
from pytest_taskv3.support.text import count
from pytest_taskv3.support.urls import is_local

UNPAID = ("scripted", "console")
"""Those who answer without being a model."""

ModelCall = tuple[str, int, int, int, int]
"""Who answered, and the fields of its `Usage`."""

_ONLY_HOSTED = re.compile(r"(.*/)?((chat)?gpt-\d|o\d|codex|claude|gemini|grok)", re.IGNORECASE)
"""Models whose weights nobody has. On a local address, they are behind a gateway."""
_LOCAL_BUILD = re.compile(r":(latest|\d+(\.\d+)?b)|gguf", re.IGNORECASE)
"""How Ollama and llama.cpp name a model."""


def calls_in(turns: Iterable[Turn]) -> list[ModelCall]:
    used = ((turn.by, turn.usage) for turn in turns if not turn.failure)
    return [
        (by, use.input_tokens, use.output_tokens, use.cached_tokens, use.cache_write_tokens)
        for by, use in used
    ]


def price(model: str, usage: Usage) -> float | None:
    """US dollars for one call, since rates can step up with its size. None if unknown."""
    if model in UNPAID:
        return 0.0
    provider = _provider_of(model, os.environ.get("OPENAI_BASE_URL"))
    if provider is None:
        return None
    import genai_prices

    cached = min(usage.cached_tokens, usage.input_tokens)
    tokens = genai_prices.Usage(
        input_tokens=usage.input_tokens,
        output_tokens=usage.output_tokens,
        cache_read_tokens=cached,
        cache_write_tokens=min(usage.cache_write_tokens, usage.input_tokens - cached),
    )
    return float(genai_prices.calc_price(tokens, model, provider_id=provider).total_price)


@cache
def _provider_of(model: str, endpoint: str | None) -> str | None:
    """The endpoint's owner if it lists the model, else the model's maker. None for a local one."""
    if _LOCAL_BUILD.search(model) or (is_local(endpoint or "") and not _ONLY_HOSTED.match(model)):
        return None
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
    """The calls that models answered. Those of a script, a person or an assistant are not."""

    calls: int = 0
    tokens: int = 0
    known_cost: float = 0.0
    unpriced: int = 0

    @classmethod
    def of(cls, calls: Iterable[ModelCall]) -> Cost:
        bill = cls()
        for model, *tokens in calls:
            usage = Usage(*tokens)
            # An assistant answers under any name, and counts no tokens.
            if model not in UNPAID and usage.total:
                cost = price(model, usage)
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
