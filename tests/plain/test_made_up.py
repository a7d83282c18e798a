import sys
from pathlib import Path

import pytest

from pytest_taskv3.noise.noise import Noise
from pytest_taskv3.noise.rules import Rules
from pytest_taskv3.support.call_sites import CallSite

UUIDS = "9ac35241-02cb-4787-a45f-0ae3ef83a3b3", "11111111-2222-4333-8444-555555555555"


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (("Mug kqzr", "Mug wvbn"), ("Added kqzr.", "Added wvbn.")),
        (("Ada King", "Tom Lee"), ("/people/ada-king?q=Ada%20King", "/people/tom-lee?q=Tom%20Lee")),
        (("Order 7", "Order 12"), ("ORDER 7 of 7", "ORDER 12 of 7")),
        (("u_3f9a1c2b@x.org", "u_00000001@x.org"), ("Hi u_3f9a1c2b", "Hi u_00000001")),
        (UUIDS, [f"Note {value}" for value in UUIDS]),
    ],
)
def test_a_typed_value_is_bound_wherever_it_comes_back(typed, shown):
    recording = Noise(Rules())
    recording.name_reply(typed[0])
    entered, line = recording.name(typed[0]), recording.name(shown[0])
    replay = Noise(Rules(), recording.remembered)
    assert not replay.same(line, shown[1])
    replay.bind_made_up(entered, typed[1])
    assert replay.same(line, shown[1])
    assert replay.key(line) == replay.key(shown[1])
    assert not replay.same(line, shown[0])


def test_the_list_that_a_value_was_chosen_from_stays_as_it_is():
    noise = Noise(Rules())
    noise.bind_made_up("Paris", "London", ["Paris", "London", "Madrid"])
    assert noise.same("Paris", "Paris") and noise.same("Paris", "London")
    assert not noise.same("Off to Paris", "Off to Paris")
    assert not noise.same("Paris", "Paris", "request:city")


def test_a_single_word_may_come_back_or_be_the_pages_own():
    noise = Noise(Rules())
    noise.bind_made_up("Mark Smith", "Anna Lopez")
    assert noise.same("Hi, Mark", "Hi, Anna") and noise.same("Mark as read", "Mark as read")
    assert not noise.same("Hi, Mark", "Hi, Ruth")
    assert not noise.same("For Mark Smith", "For Mark Smith")


def here():
    return CallSite.of(sys._getframe(1), Path(__file__))


def test_only_a_loop_that_a_condition_ends_is_polling():
    found = [here()]
    for _ in range(1):
        found.append(here())
    while len(found) < 3:
        found.append(here())
    for _ in range(5):
        found.append((lambda: here())())
        if found:
            found.append(here())
            break
    for _ in range(1):
        found.append(here())
        for _ in range(5):
            try:
                found.append(here())
                break
            except ValueError:
                pass
    assert [site.is_polling for site in found] == [False, False, True, True, False, False, True]
    assert found[1].code == found[2].code != found[0].code
