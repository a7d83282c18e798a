import contextlib

import pytest

from pytest_taskv3 import ScriptedModel, step
from tests.browser.conftest import chromium, site  # noqa: F401
from tests.replay.deck import Deck

SAVE = [step.observe(), step.click("button", "Save")]
QUICK = {"timeout_scale": 0.3}


@pytest.fixture
def play(chromium, site):  # noqa: F811
    """`play(html)` records, and each later call replays that recording on its own page."""
    recorded = []

    def play(html, turns=SAVE, mode="replay", prepare=None, settings=None, **options):
        url = site.add("/", f"<!doctype html>{html}")
        context = chromium.new_context()
        with contextlib.closing(context):
            page = context.new_page()
            if prepare:
                prepare(page)
            deck = Deck(page, mode if recorded else "record", *recorded, **settings or {})
            model = turns if hasattr(turns, "complete") else ScriptedModel([*turns, step.finish()])
            deck.outcome = deck.run(url=url, model=model, **QUICK | options)
            deck.text = page.inner_text("body")
        if not recorded:
            recorded.append(deck.saved)
        return deck

    return play
