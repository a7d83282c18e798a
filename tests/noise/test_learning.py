import re
from dataclasses import replace

import pytest

from pytest_taskv3.checks.check import Terms
from pytest_taskv3.noise import saving
from pytest_taskv3.noise.ignoring import ignore, is_ignored
from pytest_taskv3.noise.learner import Lesson, learn
from pytest_taskv3.noise.noise import Noise
from pytest_taskv3.noise.rules import Rules
from pytest_taskv3.page.changes import PageChange
from pytest_taskv3.page.element import parse_line, parse_lines
from pytest_taskv3.page.state import Checkpoint, Effect, PageState
from pytest_taskv3.replay.differences import diff_checkpoints


def sent(status=200, **row):
    return Effect("request", f"POST /a → {status}", {"rows": [row]})


def change_of(*sides):
    return PageChange("text", *(parse_line(s) if isinstance(s, str) else s for s in sides))


def page(*lines, url="/", sent=None):
    elements = parse_lines("\n".join(s if '"' in s else f'text "{s}"' for s in lines))
    effects = tuple(
        Effect("request", f"POST {to} → 200", data) for to, data in (sent or {}).items()
    )
    return Checkpoint(PageState(url, "Shop", tuple(elements)), effects=effects)


def lesson_of(*pages, recorded=None, **options):
    return learn([recorded or pages[0]], [[each] for each in pages], **options)


def described(*pages):
    return [saving.describe(rule) for rule in lesson_of(*pages).rules]


def changes(recorded, live, rules):
    noise = Noise(Rules.of(more=rules))
    elements = noise.on(live.page.path).mark(live.page.elements)
    live = replace(live, page=replace(live.page, elements=elements))
    return diff_checkpoints(recorded, live, Terms(noise, ()), None).changes


@pytest.mark.parametrize(
    ("frame", "values", "rule"),
    [
        ("Worker {}", "3 7 4 9", r"quantities: pattern: '^Worker (\d+(?:[.,]\d+)*)$'"),
        (
            "Found in {} s",
            "0.71 0.35 0.42",
            r"quantities: pattern: '^Found in (\d+(?:[.,]\d+)*) s$'",
        ),
        ("Order ORD-{} is in", "17 93 40", r"identifiers: pattern: '^Order ORD-(\d+) is in$'"),
        ("Code {}", "k3x9qa zzpwtr 81mmd0", "identifiers: pattern: '^Code ([0-9a-z]{4,6})$'"),
        (
            'link "Edit" href="/a/pages/{}/"',
            "5 19 7",
            r"identifiers: pattern: '/a/pages/(\d+)(?!\w)'",
        ),
        ("{} Ada", "Hi Hello Hey Yo", r"quantities: pattern: '^([^\W\d_]+) Ada$'"),
        ("访问者{}人", "31 77 45", r"quantities: pattern: '^访问者(\d+(?:[.,]\d+)*)人$'"),
    ],
)
def test_a_rule_covers_the_part_that_was_new_each_time_on_its_page(frame, values, rule):
    pages = (page(frame.format(value), url="/kilns/7") for value in values.split())
    assert described(*pages) == [f"{rule}, page: '/kilns/*'"]


def test_equal_replays_teach_nothing():
    assert lesson_of(page("Total 12"), page("Total 12")) == Lesson()


def test_a_field_is_freed_only_in_its_own_request():
    def run(key, gift="aaaa1"):
        return page(sent={"/vitals": {"rows": [{"key": key}]}, "/gift": {"rows": [{"key": gift}]}})

    lesson = lesson_of(*map(run, ("a8k2p", "zq0c1", "7hhx3")))
    assert [*map(saving.describe, lesson.rules)] == [
        "identifiers: field: 'request:rows.*.key', pattern: '^([0-9a-z]{3,5})$', "
        "request: 'POST /vitals'"
    ]
    assert changes(run("a8k2p"), run("0b0b0"), lesson.rules) == []
    [wrong] = changes(run("a8k2p"), run("0b0b0", gift="bbbb2"), lesson.rules)
    assert "/gift" in wrong.after


def test_a_rule_spares_the_page_on_which_its_value_held_still():
    def run(trending, basket=2):
        return [page(f"{trending} items", url="/trending"), page(f"{basket} items", url="/basket")]

    rules = learn(run(31), [*map(run, (31, 77, 45))]).rules
    found = [len(changes(*pair, rules)) for pair in zip(run(31), run(2, basket=0), strict=True)]
    assert found == [0, 1]


def test_a_footer_on_every_page_is_one_rule():
    def run(n):
        return [page(f"Worker {n + i}", url=url) for i, url in enumerate(["/a/", "/a/b/c", "/a/d"])]

    [rule] = learn(run(10), [*map(run, (10, 40, 70))]).rules
    assert rule.scope.page == "/a*"


def test_a_bare_number_is_placed_by_a_line_that_the_recording_has():
    def run(number, price):
        return page("Visitors", f"Price {price}", number, "Orders", "12")

    replays = (run(n, "$15") for n in ("31", "77", "45"))
    [rule] = lesson_of(*replays, recorded=run("20", "$12")).rules
    assert rule.place == ('text "Visitors"', 2)
    assert changes(run("20", "$12"), run("99", "$12"), [rule]) == []


def test_a_rule_is_not_worded_by_a_change_in_its_own_line():
    replays = (page(f"Jug, seen {n} times") for n in (31, 77, 45))
    lesson = lesson_of(*replays, recorded=page("Mug, seen 20 times"))
    assert (lesson.rules, [doubt.rule for doubt in lesson.doubts]) == ([], [None])


def test_ids_that_stayed_are_left_out_of_the_rule():
    links = 'link "Home" href="/pages/1/"', 'link "New" href="/pages/{}/"'
    [rule] = lesson_of(*(page(links[0], links[1].format(n)) for n in (15, 16, 17))).rules
    assert any(rule.spans("/pages/10/")) and not any(rule.spans("/pages/1/"))


def test_a_text_that_has_a_shape_gets_no_rule_for_any_text():
    def run(value):
        return page(sent={"/save": {"by": value}})

    rules = lesson_of(*map(run, ("é:1", "ü:22", "ñß:3", "ø:45"))).rules
    assert changes(run("é:1"), run("å:99"), rules) == []
    assert len(changes(run("é:1"), run("Somebody else"), rules)) == 1


@pytest.mark.parametrize(
    ("versions", "doubt"),
    [
        (["Total $12.50", "Total $9.00", "Total $31.10"], "amount of money"),
        (["Order is paid", "Order is pending", "Order is open", "Order is lost"], "a status"),
        (["Payment accepted", "Payment declined", "Payment accepted"], "a status"),
        (["Signed in as Ada", "Signed in as Bob", "Signed in as Cy"], "flips.*Ada, Bob, Cy"),
        (["Basket of 2", "Basket of 0", "Basket of 2", "Basket of 0"], "flips.*2, 0"),
        (["User k3x9qa", "User 81mmd0", "User k3x9qa", "User 81mmd0"], "flips"),
        (["List|Ash|Iron", "List|Iron|Ash"] * 3, "takes turns"),
    ],
)
def test_what_may_be_a_bug_is_only_offered(versions, doubt):
    pages = [page(*version.split("|")) for version in versions]
    lesson = lesson_of(*pages)
    [offer] = lesson.doubts
    assert lesson.rules == [] and re.search(doubt, offer.text)
    assert changes(pages[0], pages[1], []) and not changes(pages[0], pages[1], [offer.rule])


@pytest.mark.parametrize(
    ("versions", "warning", "learns"),
    [
        (["Order #8", "Order #9", "Order #10"], "State leaks.*only climbs.*sequences", True),
        (["Mug", "Mug|Mug", "Mug|Mug|Mug"], "State leaks.*pile up.*resets the database", False),
    ],
)
def test_data_that_is_left_behind_gets_a_warning(versions, warning, learns):
    lesson = lesson_of(*(page(*version.split("|")) for version in versions))
    assert re.search(warning, "\n".join(lesson.warnings))
    assert bool(lesson.rules) == learns


def test_what_only_the_recording_had_is_neither_learned_nor_offered():
    lesson = lesson_of(*map(page, ("0 saved", "1 saved", "1 saved")), starts_with_recording=True)
    assert lesson == Lesson()


def test_a_request_that_fails_now_and_then_is_not_learned():
    calls = [Effect("request", f"POST /save → {status}") for status in (200, 503, 502, 500)]
    lesson = lesson_of(*(replace(page(), effects=(call,)) for call in calls))
    assert not lesson.rules and "200, 503" in lesson.doubts[0].text


@pytest.mark.parametrize(("counts", "is_learned"), [((1, 2, 1, 2), False), ((1, 4, 2, 6), True)])
def test_a_count_is_noise_if_it_does_more_than_flip(counts, is_learned):
    runs = [page(sent={"/job": {"(times)": n} if n > 1 else {}}) for n in counts]
    lesson = lesson_of(*runs)
    assert bool(lesson.rules) == is_learned
    rules = lesson.rules or [doubt.rule for doubt in lesson.doubts]
    assert changes(runs[0], runs[1], []) and not changes(runs[0], runs[1], rules)


def test_a_line_that_only_changes_places_is_no_stray():
    runs = (
        page("Ash", "Iron", 'checkbox "Gift"'),
        page("Iron", "Ash", "Sale", 'checkbox "Gift" checked'),
    )
    assert lesson_of(*runs).strays == {'text "Sale"', 'checkbox "Gift"', 'checkbox "Gift" checked'}


def test_ignoring_a_change_frees_its_varying_part_or_else_just_that_change(tmp_path):
    file = tmp_path / "noise.yaml"
    changes = [
        change_of('text "Seen by 31 people"', 'text "Seen by 77 people"'),
        change_of(sent(seq=4), sent(seq=9)),
        change_of('text "3"', 'text "4"'),
        change_of("", 'text "It\'s a: #sale"'),
    ]
    assert len(ignore(changes, file)) == 4
    rules = Rules.of(file=file)
    assert all(is_ignored(change, rules) for change in changes)
    assert not is_ignored(change_of('text "3"', 'text "5"'), rules)
    assert Noise(rules).same("Seen by 31 people", "Seen by 1,204 people")
    assert Noise(rules).same(4, 10, "request:rows.*.seq")
    assert not Noise(rules).same("Seen by 31 people", "Seen by NaN people")
    assert not Noise(rules).same(4, 10, "request:rows.*.quantity")


def test_ignoring_a_version_frees_all_of_it(tmp_path):
    ignore([change_of('text "Shop v2.0.9"', 'text "Shop v2.1.0"')], tmp_path / "noise.yaml")
    assert Noise(Rules.of(file=tmp_path / "noise.yaml")).same("Shop v2.0.9", "Shop v3.0")
