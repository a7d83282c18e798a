"""A healed run acts on the controls that the recording acted on, or it refuses."""

import contextlib
import random

from pytest_taskv3 import ScriptedModel, step
from pytest_taskv3.replay.drift import Drift
from tests.replay.deck import Deck

RECORDS = ["Assam", "Sencha", "Rooibos"]
SEEDS = range(16)


def page_of(records, tools):
    """A click shows nothing, so nothing but the choice of control can make a run right."""

    def button(key, label):
        return f"<button onclick=\"hits.push('{key}')\">{label}</button>"

    rows = "".join(f"<li><h2>{name}</h2>{button(name, 'Remove')}</li>" for name in records)
    bar = "".join(button(*tool) for tool in tools)
    return f"<!doctype html><script>hits = []</script><p>Stock</p>{bar}<ul>{rows}</ul>"


def changed(chance, records, tools):
    records, tools = list(records), list(tools)
    for _ in range(2):
        row, tool = chance.randrange(len(records)), chance.randrange(len(tools))
        key, label = tools[tool]
        match chance.randrange(8):
            case 0:
                records.insert(row, "Oolong")
            case 1:
                records[row] = "Matcha"
            case 2:
                del records[row]
            case 3:
                records.reverse()
            case 4:
                tools.insert(tool, ("share", "Share draft"))
            case 5:
                tools[tool] = ("publish", "Publish draft")
            case 6:
                tools[tool] = (key, f"{label} now")
            case 7:
                tools.reverse()
    return records, tools


def test_seeded_changes(chromium, site):
    tools = [("delete", "Delete draft"), ("keep", "Keep draft")]
    # The bare number is the spelling that once made healing click another control.
    keep, remove = step.call("click", selector="2"), step.click("button", "Remove", within="Sencha")
    meant = ["keep", "Sencha"]

    def play(html, mode, cassette=None):
        with contextlib.closing(chromium.new_context()) as context:
            deck = Deck(context.new_page(), mode, cassette, has_consent=True)
            model = ScriptedModel([step.observe(), keep, remove, step.finish()])
            try:
                deck.run(url=site.add("/", html), model=model, timeout_scale=0.1)
            except Drift:
                return None, deck.page.evaluate("hits")
            return deck, deck.page.evaluate("hits")

    recorder, hits = play(page_of(RECORDS, tools), "record")
    assert hits == meant
    healed = 0
    for seed in SEEDS:
        html = page_of(*changed(random.Random(seed), RECORDS, tools))
        deck, hits = play(html, "heal", recorder.saved)
        assert hits == (meant if deck else meant[: len(hits)]), html
        healed += bool(deck)
    assert len(SEEDS) / 3 < healed < len(SEEDS)
