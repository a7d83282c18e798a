import base64
import json
import random
import re
import string
import subprocess
import sys
import uuid
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
import time_machine
from babel.dates import format_date, format_timedelta
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_taskv3.noise import languages
from pytest_taskv3.noise.finder import Finder
from pytest_taskv3.noise.noise import Noise
from pytest_taskv3.noise.rules import Rules
from pytest_taskv3.page.diff import diff, same_data
from pytest_taskv3.page.element import parse_lines
from pytest_taskv3.page.state import LIVE
from pytest_taskv3.replay.naming import map_element

MORNING = datetime(2031, 3, 9, 11, 17, 30, tzinfo=UTC)
LATER = MORNING + timedelta(days=70, hours=3, minutes=43)
HEX, OTHER_HEX = "3f786850e387550fdab836ed7e6dc881", "89e6c98d92887913cadf06b2adb97f26"


def rules(*patterns, **options):
    return Rules.of(volatile=[re.compile(pattern) for pattern in patterns], **options)


def record(live, field="", reply=None, under=None):
    """What is stored of a value and of a reply, and the memory, as they come back from a file."""
    noise = Noise(under or rules())
    stored = [noise.name(live, field), noise.name_reply(reply), noise.remembered]
    return json.loads(json.dumps(stored))


def replays(then, now, field="", under=None):
    stored, _, remembered = record(then, field, under=under)
    return Noise(under or rules(), remembered).same(stored, now, field)


@pytest.mark.parametrize(
    ("field", "frame", "then", "now"),
    [
        ("url", "{}/cart", "http://127.0.0.1:8000", "http://127.0.0.1:41234"),
        ("href", "?next={}", "http%3A%2F%2Flocalhost%3A8000", "http%3A%2F%2Flocalhost%3A9001"),
        ("", "id {}.", str(uuid.UUID(int=7**40)), str(uuid.UUID(int=11**35))),
        ("href", "/files/report.{}.pdf", HEX, OTHER_HEX),
        ("request", "POST /up?run={} → 200", f"{HEX}~{HEX * 2}", f"{OTHER_HEX}~{OTHER_HEX * 2}"),
        ("href", "/ok/{}/", "MQ:1tXyZa:Xk3_pQ9zLmT2vB7nRw5aYc", "Mg:1tXzb0:hJ8-sD4fGq1uZe6oPi0WxN"),
        ("request:a.*.key", "{}", "dDwt+MTA4/Mz3Ej0Ow==", "aB3x/Qw9+Lm2Zp7Kc1=="),
        ("url", "/reset?token={}&a=1", "9f86d081884c7d659a2f", "2c26b46b68ffc68ff99b"),
        ("url", "/s/{}", "Xk3_pQ9zLmT2vB7nRw5aYc", "hJ8-sD4fGq1uZe6oPi0WxN"),
        ("request:build", "{}", "form-Xk3pQ9zLmT2vB7nRw5a", "form-hJ8sD4fGq1uZe6oPi0W"),
        ("", "Version 2.1 ({})", "a84aa13", "06de20b"),
        ("", "Commit {}", "1234abc", "9876543"),
        ("href", "#{}-panel", ":r1:", ":r2f:"),
        (
            "request:root",
            "{}/media",
            "/tmp/pytest-of-ada/pytest-9/app0",
            "/private/var/folders/k_/x1/T/pytest-of-ci/pytest-10/popen-gw1/app12",
        ),
        ("", "Saved in {}.", "/tmp/tmp2c0m_jp7", r"C:\Users\ada\AppData\Local\Temp\tmphv057tfe"),
        ("", "Order {}", "ORD-123", "ORD-98765"),
        ("", "Edited {} by Ada", "2 minutes ago", "1\xa0minute, 5\xa0seconds ago"),
        ("", "Edited {}", "a few seconds ago", "3 minutes ago"),
        ("", "{}", "Just now", "29 seconds ago"),
        ("", "Geändert {}", "vor 2 Minuten", "vor einer Minute"),
        ("", "Built in {}", "85ms", "1.2 s"),
    ],
)
def test_noise_is_not_stored_and_the_reply_gets_the_live_value(field, frame, then, now):
    under = rules(r"ORD-\d+")
    stored, reply, remembered = record(frame.format(then), field, [frame.format(then)], under)
    assert then not in json.dumps([stored, reply, remembered], ensure_ascii=False)
    noise = Noise(under, remembered)
    assert noise.unbound(reply)
    assert noise.key(stored, field) == noise.key(frame.format(now), field)
    assert noise.same(stored, frame.format(now), field)
    assert not noise.unbound(reply)
    assert noise.fill(reply) == [frame.format(now)]
    assert noise.scrub(frame.format(now)) == stored == noise.scrub(stored)


@pytest.mark.parametrize(
    ("field", "then", "now"),
    [
        ("href", f"/files/{HEX}", "/files/undefinedundefined"),
        ("href", f"/files/{HEX}", f"/files/{HEX[:18]}"),
        ("href", f"/files/{HEX}", "/files/" + "0" * 32),
        ("href", f"/files/{HEX}.pdf", f"/files/{OTHER_HEX}.csv"),
        ("href", "/s/Xk3_pQ9zLmT2vB7nRw5aYc", "/s/error-link-unavailable"),
        ("url", "/share/9f86d081884c7d659a2f", "/share/error-link-unavailable"),
        ("", "#1", "#41"),
        ("href", "/p/blue-mug-large-2024-edition", "/p/pink-mug-large-2024-edition"),
        ("href", "/p/blue-mug-large-2024-edition", "/p/k3x9qa81mmd0zzp4wtr7hhx3a8k"),
        ("request:next", f"/files/{HEX}", f"/trash/{HEX}"),
        ("request:price", "price_1Hh1Xk2eZvKYlo2C", "price_9Jk4Lm7pQrSTuv3D"),
        ("request:operation", "getUserByIdAndName", "dropUserByIdAndName"),
        ("request:titre_annonce", "Vélo", "Table"),
        ("request:csrf_token", "abc", ""),
        ("request:count", 1, "1"),
        ("request:count", 1, True),
        ("", str(uuid.UUID(int=7**40)), str(uuid.UUID(int=0))),
        ("", "Order 1234567", "Order 1234568"),
        ("", "Colour #a1b2c3d4", "Colour #a1b2c3d5"),
        ("", "Buy now", "Buy today"),
        ("", "Ships in 2 days", "Ships in 5 days"),
        ("", "Expires after 30 seconds", "Expires after 5 seconds"),
        ("", "Edited 2 minutes ago", "Edited NaN minutes ago"),
        ("", "Table 5 edited 2 minutes ago", "Table 6 edited 2 minutes ago"),
        ("", f"Left: {LIVE} of 9", "Left: 3 of 8"),
        ("", "Left: 3 of 9", f"Left: {LIVE} of 8"),
    ],
)
def test_a_change_is_no_noise(field, then, now):
    assert replays(then, then, field)
    assert not replays(then, now, field)


@pytest.mark.parametrize(
    ("field", "then", "now"),
    [
        ("", "Edited now", "Edited 1 minute ago"),
        ("", "Edited 1 minute ago", "Edited now"),
        ("href", "?to=http%3A%2F%2F127.0.0.1%3A8000", "?to=http%3A%2F%2F%5B%3A%3A1%5D%3A9001"),
        ("", "Gerade eben", "vor 1\xa0Minute"),
        ("", "vor 20 Minuten", "vor 1\xa0Stunde, 5\xa0Minuten"),
        ("", "Took 1 s", "Took 950 ms"),
        ("", f"Clock 12:59:{LIVE}", "Clock 13:00:02"),
        ("", f"Clock 12:59:{LIVE}", f"Clock 13:00:{LIVE}"),
        ("", f"Saved {LIVE} seconds ago", "Saved 1 minute ago"),
        ("", "Saved 1 minute ago", f"Saved {LIVE} seconds ago"),
        ("", "Left: 3 of 9", f"Left: {LIVE} of 9"),
        ("request:csrfmiddlewaretoken", "abc-abc-1", "def"),
        ("request:form.__RequestVerificationToken", "abc-abc-1", "def"),
        ("request:total", 2, 2.0),
    ],
)
def test_these_are_the_same(field, then, now):
    assert replays(then, now, field)


@pytest.mark.parametrize(
    "form",
    [
        *("%Y-%m-%d", "%d/%m/%Y", "%m/%d/%y", "%A, %B %d, %Y", "%d %b %Y", "%Y%m%d", "%d. %m. %Y"),
        *("%Y-%m-%dT%H:%M:%SZ", "%Y-%m-%dT%H%%3A%M", "%Y%m%d-%H%M%S", "%Y-%m-%d_%H-%M-%S"),
        *("%H:%M", "%I:%M:%S\u202f%p", "%B %d, %Y, %H:%M", "%Hh%M", "%Y年%m月%d日", "%m月%d日"),
    ],
)
def test_the_present_is_noise_and_another_moment_is_a_change(form):
    with time_machine.travel(MORNING):
        stored, reply, remembered = record(f"At {MORNING:{form}}.", reply=f"{MORNING:{form}}")
    with time_machine.travel(LATER):
        noise = Noise(rules(), remembered)
        assert not noise.same(stored, f"At {LATER + timedelta(days=3, hours=3):{form}}.")
        assert noise.fork().same(stored, f"At {MORNING:{form}}."), "it may have been a fixed date"
        assert noise.same(stored, f"At {LATER:{form}}.")
        assert noise.fill(reply) == f"{LATER:{form}}"


def test_a_fixed_date_may_have_been_today_or_have_become_today():
    was_today, is_today = "Due 2031-03-09. Printed %s.", f"Due {LATER:%Y-%m-%d}"
    with time_machine.travel(MORNING):
        stored, _, remembered = record([was_today % "2031-03-09", is_today])
    with time_machine.travel(LATER):
        noise = Noise(rules(), remembered)
        assert noise.same(stored[0], was_today % f"{LATER:%Y-%m-%d}")
        assert noise.same(stored[1], is_today)


def test_the_top_of_the_hour_in_the_browsers_zone():
    tokyo = rules(timezone="Asia/Tokyo")
    with time_machine.travel(
        datetime(2031, 3, 9, 14, 41, tzinfo=ZoneInfo("Asia/Tokyo")).timestamp()
    ):
        stored, _, remembered = record("Saved 2:41 p.m.", under=tokyo)
    for hour, spelled in [(15, "3 p.m."), (12, "noon")]:
        with time_machine.travel(
            datetime(2031, 4, 9, hour, tzinfo=ZoneInfo("Asia/Tokyo")).timestamp()
        ):
            assert Noise(tokyo, remembered).same(stored, f"Saved {spelled}")
            assert not Noise(tokyo, remembered).same(stored, "Saved 5 p.m.")


@pytest.mark.parametrize("code", languages.COMMON)
def test_ages_and_today_in_each_language(code):
    def line(age, day):
        ago = format_timedelta(-age, add_direction=True, locale=code)
        return f"{ago} | {format_date(day, 'long', code)}"

    with time_machine.travel(MORNING):
        stored, _, remembered = record(line(timedelta(minutes=20), MORNING))
        new, _, remembered_new = record(line(timedelta(minutes=2), MORNING))
    with time_machine.travel(LATER):
        noise = Noise(rules(), remembered)
        assert noise.same(stored, line(timedelta(hours=5), LATER)), stored
        assert not noise.same(stored, line(timedelta(hours=5), LATER + timedelta(days=2)))
        assert Noise(rules(), remembered_new).same(new, line(timedelta(seconds=9), LATER))
        assert not Noise(rules(), remembered_new).same(new, line(timedelta(hours=9), LATER))


def test_a_replay_without_ages_does_not_load_the_locale_data():
    code = """
import sys
from pytest_taskv3.noise.finder import Finder
from pytest_taskv3.noise.noise import Noise, Rules
noise = Noise(Rules.of(), {})
assert noise.key("3 mugs") and not noise.same("3 mugs", "4 mugs") and noise.scrub("3 mugs")
assert not {"babel", "regex"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize(
    ("then", "now"),
    [("ORD-1 ORD-1", "ORD-5 ORD-6"), ("ORD-1 ORD-2", "ORD-5 ORD-5"), ("ORD-1", "-")],
)
def test_binding_is_one_to_one_also_under_a_rule_that_came_later(then, now):
    assert not replays(then, now, under=rules(r"ORD-\d+"))
    assert not Noise(rules(r"ORD-\d+")).same(then, now)


def test_a_rule_that_came_later_reaches_replies_and_snapshots():
    noise = Noise(rules(r"Ticket #(\d+)"))
    assert noise.same("Ticket #4711", "Ticket #90210")
    assert noise.same("Search: 4711", "Search: 90210")
    assert not noise.same("Search: 4711", "Search: 4711")
    assert noise.fill({"text": "4711", "id": 4711}) == {"text": "90210", "id": 90210}
    assert noise.scrub("typed 90210") == noise.scrub("typed 4711") == "typed <<value>>"
    assert noise.name("Closed 90210") == "Closed 4711", "as the rest of the cassette has it"


def test_only_an_adopted_fork_binds():
    stored, _, remembered = record(f"/a/{HEX} 1", "href")
    noise = Noise(rules(), remembered)
    assert not noise.same(stored, f"/a/{HEX} 2", "href")
    assert noise.fork().same(stored, f"/a/{HEX} 1", "href")
    fork = noise.fork()
    assert fork.same(stored, f"/a/{OTHER_HEX} 1", "href")
    noise.adopt(fork)
    assert not noise.same(stored, f"/a/{HEX} 1", "href")
    assert noise.name(f"/b/{OTHER_HEX}/{HEX}", "href") == "/b/<<token1>>/<<token2>>"


def test_ages_under_a_pattern_are_not_bound():
    under = rules(r"\d+ seconds ago")
    assert replays("10 seconds ago, 10 seconds ago", "1 seconds ago, 2 seconds ago", under=under)
    assert replays("10 seconds ago, 15 seconds ago", "2 seconds ago, 2 seconds ago", under=under)


@pytest.mark.parametrize(
    ("pattern", "field", "then", "now"),
    [
        (r'draft="(\w+)"', "request:draft", "abc", "xyz"),
        (r"seq=\d+", "request:seq", 7, 12),
        (r'"key": "(\w+)"', "request:rows.*.key", "abc", "xyz"),
        (r'href="/o/(\d+)', "href", "/o/1", "/o/2"),
        (r'heading "Order (\d+)"', "", "Order 1", "Order 2"),
    ],
)
def test_a_pattern_may_match_the_line_that_a_value_stands_in(pattern, field, then, now):
    assert replays(then, now, field, rules(pattern))
    assert not replays(then, now, field)


def test_a_value_is_bound_away_from_its_pattern_even_if_that_comes_first():
    under = rules(r"Ticket #(\d+)")
    stored, reply, remembered = record(["See 4711.", "Ticket #4711"], reply=[4711], under=under)
    noise = Noise(under, remembered)
    assert noise.same(stored[0], "See 90210.")
    assert not noise.same(stored[1], "Ticket #90211")
    assert noise.fill(reply) == [90210]


def test_a_short_id_is_not_mistaken_for_a_quantity():
    assert record(["#1", "1"], reply=["1", "See #1"], under=rules(r"#(\d+)"))[1] == [
        "1",
        "See #<<value1>>",
    ]
    assert record(["#1"], reply=[1], under=rules(r"#(\d+)"))[1] == ["<<#value1>>"]


@pytest.mark.parametrize(
    ("then", "now", "said", "filled"),
    [
        (["#4711"], ["#90210"], ["4711", {"id": 4711}], ["90210", {"id": 90210}]),
        (["#1", "1"], ["#41", "1"], ["1", "See #1"], ["1", "See #41"]),
        (["http://127.0.0.1:80", "#1"], ["http://127.0.0.1:80", "#57"], ["1", 1], ["57", 57]),
    ],
)
def test_a_reply_gets_the_live_id_as_text_and_as_a_number(then, now, said, filled):
    under = rules(r"#(\d+)")
    stored, reply, remembered = record(then, reply=said, under=under)
    noise = Noise(under, remembered)
    assert same_data(stored, now, noise)
    assert noise.fill(reply) == filled


def test_what_the_model_typed_must_be_sent_as_it_is():
    recording = Noise(rules())
    recording.name_reply({"text": "AB12CD34EF56GH78"})
    stored = recording.name({"voucher": "AB12CD34EF56GH78"}, "request")["voucher"]
    noise = Noise(rules(), recording.remembered)
    assert not noise.same(stored, "ZZ99CD34EF56GH78", "request:voucher")
    assert noise.same(stored, "AB12CD34EF56GH78", "request:voucher")


@pytest.mark.parametrize("site", ["http://localhost:9", "https://preview.example.test"])
def test_the_base_url_may_be_another_host(site):
    then = "http://127.0.0.1:8000"
    stored, reply, remembered = record(f"{then}/a", "url", f"{then}/b", rules(base_url=then))
    noise = Noise(rules(base_url=site), remembered)
    assert not noise.same(stored, "https://preview.example.test.elsewhere.test/a", "url")
    assert noise.same(stored, f"{site}/a", "url")
    assert noise.fill(reply) == f"{site}/b"


def test_a_built_in_kind_can_be_turned_off():
    assert not replays("2 minutes ago", "3 minutes ago", under=rules(kinds=["port"]))


def test_a_unix_time_is_noise_as_a_number():
    with time_machine.travel(MORNING):
        stored, _, remembered = record({"at": int(MORNING.timestamp() * 1000)}, "request")
    with time_machine.travel(LATER):
        noise = Noise(rules(), remembered)
        assert noise.same(stored["at"], int(LATER.timestamp() * 1000), "request:at")
        assert not noise.same(stored["at"], 0, "request:at")


@pytest.mark.parametrize(
    "make",
    [
        lambda r: r.randbytes(16).hex(),
        lambda r: "".join(r.choices(string.ascii_lowercase + string.digits, k=24)),
        lambda r: base64.urlsafe_b64encode(r.randbytes(32)).decode().rstrip("="),
        lambda r: base64.b64encode(r.randbytes(32)).decode(),
    ],
    ids=["hex", "base36", "base64url", "base64"],
)
def test_random_tokens_all_but_always_replay(make):
    chance = random.Random(1)
    under = rules(kinds=["token"])
    red = sum(not replays(make(chance), make(chance), "request:k", under) for _ in range(300))
    assert red == 0


PIECES = ["<<", ">>", "<", "!", "#", "port1", "age", "ORD-7", "localhost:80", " ", "<<port1>>", '"']


@given(st.lists(st.sampled_from(PIECES), max_size=10).map("".join))
@settings(max_examples=200, derandomize=True, deadline=None, database=None)
def test_text_that_imitates_a_name_stays_text(text):
    stored, reply, remembered = record(text, reply=text, under=rules(r"ORD-\d+"))
    noise = Noise(rules(r"ORD-\d+"), remembered)
    assert noise.same(stored, text)
    assert noise.fill(reply) == text
    assert noise.scrub(noise.scrub(text)) == noise.scrub(text)


@pytest.mark.parametrize(
    ("then", "now", "holds"),
    [
        ("© 2031 Acme", "© 2032 Acme", True),
        ("Copyright (c) 2009–2031 Acme", "Copyright (c) 2009–2032 Acme", True),
        ("© 2031 Acme", "© 2031 Acme", True),
        ("© 2031 Acme", "© 1970 Acme", False),
        ("© 2009–2031 Acme", "© 2010–2032 Acme", False),
        ("© 2020 Acme", "© 2032 Acme", False),
        ("Report for 2031", "Report for 2032", False),
    ],
)
def test_a_copyright_line_may_follow_the_year(then, now, holds):
    with time_machine.travel(MORNING):
        stored, reply, remembered = record(then, reply={"text": "2031"})
    with time_machine.travel(MORNING + timedelta(days=365)):
        assert Noise(rules(), remembered).same(stored, now) is holds
    assert reply == {"text": "2031"}


def test_a_servers_own_zone_is_found_from_a_date_with_the_present_minute():
    def stamp(moment, hours=0):
        local = moment.astimezone(ZoneInfo("America/Chicago")) + timedelta(hours=hours)
        return f"{local:%b. %d, %Y, %I:%M %p}"

    winter = datetime(2031, 1, 9, 2, 17, tzinfo=UTC)
    with time_machine.travel(winter):
        stored, _, remembered = record([stamp(winter), "Jan. 9, 2031, 10:15 AM"])
    assert stored == ["<<date>>, <<time>>", "<<date>>, 10:15 AM"]
    with time_machine.travel(LATER):
        assert Noise(rules(), remembered).same(stored[0], stamp(LATER))
        assert not Noise(rules(), remembered).same(stored[0], stamp(LATER, hours=3))


def test_a_short_id_under_a_later_rule_is_filled_unless_it_may_be_a_quantity():
    noise = Noise(rules(r"#(\d+)"))
    assert noise.same("Order #7", "Order #31")
    assert noise.fill({"id": 7}) == {"id": 31}
    assert noise.same("7 mugs", "7 mugs")
    assert noise.fill({"id": 7, "note": "See #7"}) == {"id": 7, "note": "See #31"}


def test_a_pinned_clock_may_have_run_on():
    pinned = rules(now=datetime(2020, 1, 31, 9, tzinfo=UTC))
    assert replays("At 2020-01-31 09:01:15", "At 2020-01-31 09:00:02", under=pinned)
    assert not replays("At 2020-01-31 09:01:15", "At 2020-01-31 10:00:02", under=pinned)


def test_an_id_may_be_a_key_of_what_is_sent():
    first, second, third = (str(uuid.UUID(int=n**40)) for n in (5, 6, 7))
    stored, _, remembered = record({"rows": {first: 1}, "open": first}, "request")
    assert first not in json.dumps(stored)

    def fits(sent):
        return same_data(stored, sent, Noise(rules(), remembered), "request:")

    assert fits({"rows": {second: 1}, "open": second})
    assert not fits({"rows": {second: 2}, "open": second})
    assert not fits({"rows": {second: 1}, "open": third})


def test_a_reported_date_is_read_elsewhere_if_its_own_line_never_shows_again():
    with time_machine.travel(MORNING):
        seen = ["Saving on 2031-03-09", "Saved on 2031-03-09", "March 9"]
        stored, reply, remembered = record(seen, reply="2031-03-09")
    with time_machine.travel(LATER):
        noise = Noise(rules(), remembered)
        assert noise.same(stored[1], "Saved on 2031-05-18") and noise.same(stored[2], "May 18")
        assert noise.fill(reply) == "2031-05-18"


def test_controls_that_show_an_age_may_be_twins_in_only_one_run():
    def rows(*buttons, last="Camp"):
        pairs = zip(["Walk", "Fair", last], buttons, strict=True)
        return parse_lines("\n".join(f'text "{row}"\nbutton {button}' for row, button in pairs))

    recording = Noise(rules())
    then = rows('"Just now" within="Walk"', '"Just now" within="Fair"', '"1 minute ago"')
    stored = [map_element(element, recording.name) for element in then]
    now = '"1 minute ago"', '"2 minutes ago" within="Fair"', '"2 minutes ago" within="Camp"'
    assert diff(stored, rows(*now), Noise(rules(), recording.remembered)).changes == []
    renamed = diff(stored, rows(*now, last="Fete"), Noise(rules(), recording.remembered))
    assert [change.after for change in renamed.changes] == ['text "Fete"']


def test_last_month_stands_in_for_an_age_and_is_otherwise_compared():
    assert replays("vor 4 Wochen", "letzten Monat")
    assert not replays("Sales last month", "Sales last year")


@pytest.mark.parametrize(
    ("then", "days_later", "now", "is_possible"),
    [
        ("just now", 3, "20 minutes ago", True),
        ("2 minutes ago", 0, "1 hour ago", True),
        ("2 minutes ago", 0, "3 hours ago", False),
        ("1 second ago", 0, "8 hours ago", False),
        ("1 second ago", 3, "8 hours ago", False),
        ("1 second ago", 3, "in 8 hours", False),
        ("1 second ago", 1 / 3, "8 hours ago", True),
        ("20 minutes ago", 0, "8 hours ago", True),
        ("8 hours ago", 0, "just now", True),
        ("2 minutes ago", 0, "56 years ago", False),
        ("2 minutes ago", 0, "3 days ago", False),
        ("2 minutes ago", 3, "3 days ago", True),
        ("just now", 400, "a year ago", True),
        ("3 days ago", 0, "just now", False),
        ("3 days ago", 30, "3 days ago", True),
        ("3 days ago", 30, "1 month, 3 days ago", True),
        ("11 months ago", 20, "last year", True),
        ("2y ago", 0, "56y ago", False),
        ("vor 2 Minuten", 0, "vor 56 Jahren", False),
        ("vor 2 Minuten", 9, "vor einer Woche", True),
        ("2 分前", 0, "56 年前", False),
        ("2 минуты назад", 0, "56 лет назад", False),
    ],
)
def test_an_age_must_be_possible(then, days_later, now, is_possible):
    stored, _, remembered = record(then)
    remembered["recorded"] = (datetime.now(UTC) - timedelta(days_later)).isoformat()
    assert Noise(rules(), remembered).same(stored, now) == is_possible


def test_what_release_0_2_stored_as_an_age_or_a_duration_may_still_be_any():
    noise = Noise(rules(), {"languages": ["en"]})
    assert noise.same("<<age>>, lap <<duration>>", "9 years ago, lap 9.58 s")
    assert noise.scrub("lap 9.58 s") == "lap <<duration>>"


@pytest.mark.parametrize(
    ("field", "then", "now"),
    [
        ("", "World record: 9.58 s", "World record: 0.00 s"),
        ("", "Timeout saved: 5000 ms", "Timeout saved: 5 ms"),
        ("", "Retry in 500 ms", "Retry in 5 ms"),
        ("request:nonce", "7", "8"),
        ("request:csrf_token", "Zk81-aa9Qp", "undefined"),
    ],
)
def test_a_value_that_only_looks_like_noise_is_compared(field, then, now):
    assert not replays(then, now, field)


@settings(max_examples=500, derandomize=True, deadline=None, database=None)
@given(
    st.lists(
        st.sampled_from(
            [
                *("127.0.0.1:8000", "http://web2:80", "2031", "03", "09", "20310309", "11", "17"),
                *("1930821450", "%20", "%3A", "%2F", "-", ":", ".", "/", " ", "T", "ms", "ab3f9"),
                *(" March ", " mars ", " minutes ago", " p.m.", "Item "),
            ]
        ),
        max_size=7,
    )
)
def test_the_shortcut_for_rows_that_differ_in_numbers_misses_no_noise(pieces):
    def stored():
        return record("".join(pieces), under=rules(base_url="http://web2:80"))

    with time_machine.travel(MORNING, tick=False):
        quickly = stored()
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(Finder, "_could_have_noise", lambda *_: True)
            assert quickly == stored()


@pytest.mark.parametrize("code", languages.COMMON)
def test_the_quick_word_check_hides_no_time_ahead(code):
    language = languages.language(code)
    texts = ["in a few seconds", "in 3h", "an hour from now", "next week"]
    for ahead in (timedelta(seconds=5), timedelta(hours=1), timedelta(days=3), timedelta(days=800)):
        for width in ("long", "short", "narrow"):
            texts.append(format_timedelta(ahead, add_direction=True, format=width, locale=code))
    for text in texts:
        unchecked = [found.span() for found in language._time_ahead.finditer(text)]
        assert [found[:2] for found in language.times_ahead(text)] == unchecked, text


def test_a_reply_that_repeats_a_copyright_line_follows_the_year_and_a_bare_year_does_not():
    with time_machine.travel(MORNING):
        _, reply, _ = record("© 2031 Acme", reply={"line": "© 2031 Acme", "year": 2031})
    assert reply == {"line": "© <<date1>> Acme", "year": 2031}
