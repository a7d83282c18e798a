"""A recording made at any pace replays at any other.

The delays are real, up to 7 s for the server and 15 s for the model, so all runs share one
browser and sleep side by side.
"""

import asyncio
import itertools
import random
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.async_api import async_playwright
from starlette.applications import Starlette
from starlette.responses import HTMLResponse, PlainTextResponse, StreamingResponse
from starlette.routing import Route, WebSocketRoute

from pytest_taskv3 import FunctionModel, step
from pytest_taskv3.browser.launch import launch_with_fallback_async
from pytest_taskv3.replay.drift import Drift
from pytest_taskv3.report.narration import call_lines
from pytest_taskv3.serving.server import Server
from tests.replay.deck import Deck

ANSWER = "The kiln has reached its full heat"
SCRIPTS = {
    "http": """out.textContent = "Fetching";
        out.textContent = await (await fetch("/answer", {method: "POST", body: "heat"})).text()""",
    "socket": """socket.onmessage = (event) => out.textContent = event.data; socket.send("heat")""",
    "stream": """const reader = (await fetch("/stream", {method: "POST"})).body.getReader();
        for (let part; !(part = await reader.read()).done; )
          out.textContent += new TextDecoder().decode(part.value)""",
    # It shows nothing meanwhile, as a text that the page's own timer takes away is a message.
    "timer": f"""setTimeout(() => out.textContent = "{ANSWER}", DELAY * 1000)""",
}
PAGE = """<!doctype html><title>Kiln</title><button id=ask>Ask</button><p id=out></p>
<button onclick="note.textContent = 'Noted: ' + out.textContent">Note</button><p id=note></p>
<script>SETUP; ask.onclick = async () => { SCRIPT }</script>"""


def site(kind, delay):
    async def page(request):
        setup = "socket = new WebSocket(`ws://${location.host}/ws`)" if kind == "socket" else ""
        html = PAGE.replace("SCRIPT", SCRIPTS[kind]).replace("SETUP", setup)
        return HTMLResponse(html.replace("DELAY", str(delay)))

    async def answer(request):
        await asyncio.sleep(delay)
        return PlainTextResponse(ANSWER)

    async def words():
        for word in ANSWER.split():
            await asyncio.sleep(delay / len(ANSWER.split()))
            yield f"{word} "

    async def socket(connection):
        await connection.accept()
        async for _ in connection.iter_text():
            await asyncio.sleep(delay)
            await connection.send_text(ANSWER)

    return Starlette(
        routes=[
            Route("/", page),
            Route("/answer", answer, methods=["POST"]),
            Route("/stream", lambda request: StreamingResponse(words()), methods=["POST"]),
            WebSocketRoute("/ws", socket),
        ]
    )


def model(seconds):
    """It looks once after asking, and goes on whatever it saw."""
    turns = [
        step.observe(),
        [step.click("button", "Ask"), step.observe()],
        step.click("button", "Note"),
        step.finish(),
    ]

    def answer(seen):
        time.sleep(seconds if seen.turn == 3 else 0)
        return turns[seen.turn - 1]

    return FunctionModel(answer)


async def play(browser, kind, delay, mode, cassette=None, thinking=0):
    context = await browser.new_context()
    try:
        with Server(site(kind, delay)) as server:
            deck = Deck(await context.new_page(), mode, cassette)
            outcome = await deck.run(url=server.url, model=model(thinking))
            assert await deck.page.inner_text("#note") == f"Noted: {ANSWER}"
            await context.close()
    except Drift as drift:
        pytest.fail(f"{kind} at {delay} s: {drift}")
    return deck, list(call_lines(outcome.transcript))


async def record_and_replay(browser, turns, kind, delay, thinking, replay_delays):
    async with turns:
        recording, told = await play(browser, kind, delay, "record", thinking=thinking)
        for later in replay_delays:
            replay, told_again = await play(browser, kind, later, "replay", recording.saved)
            case = f"{kind}: recorded at {delay} s and {thinking} s, replayed at {later} s"
            assert replay.changes == [], case
            assert told_again == told, case
    return kind, [step.checkpoint for step in recording.playback.to_save.steps], told


def play_all(cases):
    async def main():
        async with async_playwright() as playwright:
            browser = await launch_with_fallback_async(playwright.chromium.launch)
            turns = asyncio.Semaphore(8)
            return await asyncio.gather(*(record_and_replay(browser, turns, *c) for c in cases))

    # The sync API of other tests keeps an event loop running in this thread.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, main()).result()


@pytest.mark.slow
def test_the_matrix_of_slowest_and_fastest():
    paces = itertools.product(SCRIPTS, (0, 7), (0, 15))
    played = play_all([(kind, delay, thinking, (0, 7)) for kind, delay, thinking in paces])
    for kind, group in itertools.groupby(played, lambda result: result[0]):
        first, *others = group
        assert others == [first] * 3, f"{kind}: timing entered the recording"


@pytest.mark.slow
def test_seeded_paces_in_between():
    chance = random.Random(7)
    play_all(
        [
            (kind, *(round(chance.uniform(0, most), 2) for most in (7, 15)), [chance.uniform(0, 7)])
            for kind in [*SCRIPTS] * 2
        ]
    )


def test_a_picture_that_fades_out_is_waited_for(play):
    recorded = play("""<button onclick="icon.style.opacity = 0">Save</button>
    <span id=icon style="transition: opacity .9s"><b role=img aria-label=down
    style="display: inline-block; width: 9px; height: 9px"></b></span>""")
    assert '- img "down"' in recorded.saved
