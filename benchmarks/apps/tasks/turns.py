"""A pytest plugin that notes each turn which a player is asked for, and those that were wasted."""

import json
import os
from pathlib import Path

import pytest

from pytest_taskv3.loop.transcript import Answered

START_PAGE = pytest.StashKey[str]()


@pytest.hookimpl(wrapper=True)
def pytest_taskv3_model(item):
    model = yield
    complete = model.complete

    def noting(request):
        shown = [message.text for message in request.messages if message.provisional]
        item.stash.setdefault(START_PAGE, "".join(shown))
        _note("asked", item, by=model.name)
        return complete(request)

    model.complete = noting
    return model


def pytest_taskv3_outcome(item, outcome):
    erred, repeated = wasted(outcome.transcript, item.stash.get(START_PAGE, ""))
    _note("ended", item, status=outcome.status, turns=outcome.turns, erred=erred, repeated=repeated)


def wasted(transcript, start_page):
    """The turns in which a call erred or was refused, and those that only repeated a read."""
    erred, useful, last = set(), set(), {}
    answers = [entry for entry in transcript if isinstance(entry, Answered)]
    for entry in answers:
        call, result = (entry.call.name, repr(entry.call.args)), entry.result
        if entry.disposition != "ok":
            erred.add(entry.turn)
        elif result.read is None:
            useful.add(entry.turn)
        else:
            # The start page is shown outside the transcript, so only its text is known.
            same = last[call] == result.read.digest if call in last else result.text in start_page
            last[call] = result.read.digest
            if not same:
                useful.add(entry.turn)
    return sorted(erred), sorted({entry.turn for entry in answers} - useful - erred)


def _note(measure, item, **row):
    path = Path(os.environ["APP_RESULTS"]).with_stem(measure)
    with path.open("a", encoding="utf-8") as file:
        file.write(json.dumps({"flow": item.originalname.removeprefix("test_"), **row}) + "\n")
