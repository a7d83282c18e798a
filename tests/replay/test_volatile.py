import random
import re
import string
import uuid
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_taskv3.cassette.model import Event
from pytest_taskv3.loop.conversation import Reply, ToolCall
from pytest_taskv3.replay.drift import Drift
from pytest_taskv3.replay.format1 import kinds
from pytest_taskv3.replay.format1.tape import Tape
from tests.replay.tapes import play, record

MORNING = datetime(2031, 3, 9, 11, 15, 30, tzinfo=UTC)
LATER = MORNING + timedelta(days=40, hours=2, minutes=7)
ORDER = {"patterns": [r"ORD-\d+"]}


@pytest.fixture
def set_clock(monkeypatch):
    def set_to(moment):
        class Frozen(datetime):
            @classmethod
            def now(cls, tz=None):
                return moment

        monkeypatch.setattr(kinds, "datetime", Frozen)

    return set_to


@pytest.mark.parametrize(
    ("frame", "then", "now"),
    [
        ("url={}/cart", "http://127.0.0.1:8000", "http://127.0.0.1:41234"),
        ("?next={}", "http%3A%2F%2Flocalhost%3A8000", "http%3A%2F%2Flocalhost%3A9001"),
        ("id {}.", str(uuid.UUID(int=7**40)), str(uuid.UUID(int=11**35))),
        ("url=/reset?token={}&a=1", "9f86d081884c7d659a2f", "2c26b46b68ffc68ff99b"),
        ("url=/s/{}", "Xk3_pQ9zLmT2vB7nRw5aYc", "hJ8-sD4fGq1uZe6oPi0WxN"),
        ('POST / → 200 build="{}"', "form-Xk3pQ9zLmT2vB7nRw5a", "form-hJ8sD4fGq1uZe6oPi0W"),
        ('POST / → 200 a={{"key": "{}"}}', "dDwt+MTA4/Mz3Ej0Ow==", "aB3x/Qw9+Lm2Zp7Kc1=="),
        ('text "Order {}"', "ORD-123", "ORD-98765"),
    ],
)
def test_a_volatile_value_is_not_stored_and_the_reply_gets_the_live_one(frame, then, now):
    cassette = record(frame.format(then), {"text": then}, **ORDER)
    assert then not in cassette
    assert play(cassette, frame.format(now), **ORDER) == {"text": now}


@pytest.mark.parametrize(
    "form",
    [
        "%Y-%m-%d",
        "%d/%m/%Y",
        "%m/%d/%Y",
        "%A, %B %d, %Y",
        "%d %b %Y",
        "%Y-%m-%dT%H:%M:%SZ",
        "%H:%M",
        "%m/%d/%y",
        "%Y%m%d",
        "%Y%m%d-%H%M%S",
        "%I:%M:%S %p",
        "%B %d, %Y, %H:%M",
    ],
)
def test_the_present_is_bound_but_another_moment_is_drift(set_clock, form):
    set_clock(MORNING)
    cassette = record(f"Placed {MORNING:{form}}.", {"text": f"{MORNING:{form}}"})
    set_clock(LATER)
    assert play(cassette, f"Placed {LATER:{form}}.") == {"text": f"{LATER:{form}}"}
    with pytest.raises(Drift):
        play(cassette, f"Placed {LATER + timedelta(days=3, minutes=23):{form}}.")


def test_a_fixed_date_that_was_today_still_matches_beside_the_real_today(set_clock):
    set_clock(MORNING)
    cassette = record("Due 2031-03-09. Printed 2031-03-09.", {"text": "a"})
    set_clock(LATER)
    assert play(cassette, f"Due 2031-03-09. Printed {LATER:%Y-%m-%d}.") == {"text": "a"}


def test_a_fixed_date_that_has_become_today_still_matches(set_clock):
    set_clock(MORNING)
    cassette = record(f"Due {LATER:%Y-%m-%d}", {"text": "a"})
    set_clock(LATER)
    assert play(cassette, f"Due {LATER:%Y-%m-%d}") == {"text": "a"}


@pytest.mark.parametrize(
    ("then", "now"),
    [("ORD-1 ORD-1", "ORD-5 ORD-6"), ("ORD-1 ORD-2", "ORD-5 ORD-5"), ("ORD-1", "-")],
)
def test_binding_is_one_to_one(then, now):
    with pytest.raises(Drift):
        play(record(then, **ORDER), now, **ORDER)


def test_a_group_binds_the_value_alone_also_as_a_number():
    number = {"patterns": [r"Ticket #(\d+)"]}
    cassette = record("Ticket #4711", {"text": "4711", "output": {"id": 4711}}, **number)
    assert play(cassette, "Ticket #90210", **number) == {"text": "90210", "output": {"id": 90210}}


def test_a_slug_is_not_a_token():
    with pytest.raises(Drift):
        play(record("url=/p/blue-mug-large-2024-edition"), "url=/p/pink-mug-large-2024-edition")


def test_a_built_in_kind_can_be_turned_off():
    first, second = str(uuid.UUID(int=1)), str(uuid.UUID(int=2))
    with pytest.raises(Drift):
        play(record(first, built_in=["port"]), second, built_in=["port"])


@pytest.mark.parametrize(
    ("then", "now"),
    [
        ("INV-20931", "INV-77120"),
        ("#a84aa13", "#a6de20b"),
        ("/f.16072627.pdf", "/f.99120034.pdf"),
        ("K7Q2ZP", "X9B4MM"),
    ],
)
def test_drift_in_an_id_alone_suggests_a_pattern_that_fits_nothing_else(then, now):
    frame = 'text "A parcel {} at 12 Marina ROADWAY"'
    with pytest.raises(Drift) as drift:
        play(record(frame.format(then)), frame.format(now))
    pattern = re.search(r'volatile=\[r"(.*)"\]', str(drift.value))[1]
    assert len(re.findall(pattern, frame.format(now))) == 1
    assert (
        play(record(frame.format(then), patterns=[pattern]), frame.format(now), patterns=[pattern])
        == {}
    )


def test_a_random_looking_value_that_the_model_typed_must_be_sent_as_it_is():
    def run(tape, sent):
        if tape.recorded_answer() is None:
            tape.answered(Reply(calls=[ToolCall("type", {"text": "AB12CD34EF56GH78"})]), "scripted")
        tape.see(Event("end", "", {"requests": [f'POST / → 200 voucher="{sent}"']}))
        return tape.close()

    recorded = run(Tape("rerecord", None, kinds.volatile_kinds()), "AB12CD34EF56GH78")
    with pytest.raises(Drift):
        run(Tape("replay", recorded, kinds.volatile_kinds()), "ZZ99CD34EF56GH78")


@pytest.mark.parametrize("site", ["http://localhost:9", "https://preview.example.test"])
def test_the_base_url_may_be_another_host(site):
    then = "http://127.0.0.1:8000"
    cassette = record(f"url={then}/a", {"url": f"{then}/b"}, base_url=f"{then}/")
    assert play(cassette, f"url={site}/a", base_url=site) == {"url": f"{site}/b"}
    with pytest.raises(Drift):
        play(cassette, "url=https://preview.example.test.elsewhere.test/a", base_url=site)


def test_a_short_id_is_not_mistaken_for_a_quantity():
    number = {"patterns": [r"#(\d+)"]}
    cassette = record('text "#1" value="1"', {"text": "1", "note": "See #1"}, **number)
    assert play(cassette, 'text "#41" value="1"', **number) == {"text": "1", "note": "See #41"}
    with pytest.raises(Drift, match="Only an id differs"):
        play(record('text "#1"'), 'text "#41"')


def test_a_short_id_that_can_be_nothing_else_comes_out_live():
    number = {"patterns": [r"#(\d+)"]}
    cassette = record('url=http://127.0.0.1:80\nref=1 link "#1"', {"a": "1", "b": 1}, **number)
    live = 'url=http://127.0.0.1:80\nref=1 link "#57"'
    assert play(cassette, live, **number) == {"a": "57", "b": 57}


@pytest.mark.parametrize(
    ("then", "now"),
    [
        ("url=/share/9f86d081884c7d659a2f", "url=/share/error-link-unavailable"),
        ('POST / price="price_1Hh1Xk2eZvKYlo2C"', 'POST / price="price_9Jk4Lm7pQrSTuv3D"'),
    ],
)
def test_words_and_named_things_are_not_tokens(then, now):
    with pytest.raises(Drift):
        play(record(then), now)


@pytest.mark.parametrize("alphabet", ["0123456789abcdef", string.ascii_lowercase + string.digits])
def test_random_ids_are_all_but_always_found(alphabet):
    choose = random.Random(1).choices
    ids = ["".join(choose(alphabet, k=24)) for _ in range(2000)]
    assert sum(not kinds._looks_random(value) for value in ids) <= 4


def test_the_nil_uuid_is_not_a_new_id():
    with pytest.raises(Drift):
        play(record(str(uuid.UUID(int=7**40))), str(uuid.UUID(int=0)))


def test_drift_in_a_price_suggests_no_pattern():
    with pytest.raises(Drift) as drift:
        play(record('text "Total: $10380.00"'), 'text "Total: $10420.00"')
    assert "volatile" not in str(drift.value)


PIECES = ["<<", ">>", "<", "!", "#", "port1", "value1", "ORD-7", "localhost:80", " ", "<<port1>>"]


@given(st.lists(st.sampled_from(PIECES), max_size=10).map("".join))
@settings(max_examples=300, derandomize=True, deadline=None, database=None)
def test_text_that_imitates_a_name_stays_text(text):
    assert play(record(text, {"text": text}, **ORDER), text, **ORDER) == {"text": text}
