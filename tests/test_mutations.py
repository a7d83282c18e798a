"""The mutation benchmark's score means nothing unless each mutation does what its kind says."""

import io
import json

import pytest
from PIL import Image

from benchmarks.apps.mutations import drawing
from benchmarks.apps.mutations.witness import Look
from benchmarks.apps.proxy import FRAME, Sent

SHOWN = drawing.Shown("Lamp\n20\nPay", {"p>b"}, {"GET /cart", "POST /cart qty=2"})
PAGE = '<body>\n<p>Lamp</p>\n<p>Lamp</p><i hidden>Gone</i><a href="/cart">20</a><a href="/no"></a>'


def results(kind, content_type, body):
    found = set()
    for mutation in drawing.candidates([Sent("/", content_type, body)], SHOWN):
        if mutation["kind"] == kind:
            sent, elsewhere = Sent("/", content_type, body), Sent("/other", content_type, body)
            assert drawing.apply(mutation, sent)
            assert not drawing.apply(mutation, elsewhere)
            found.add(sent.body)
    return found


@pytest.mark.parametrize(
    ("kind", "content_type", "body", "expected"),
    [
        (drawing.NUMBER, "text/html", PAGE, [PAGE.replace("20", "21")]),
        (drawing.LINK, "text/html", PAGE, [PAGE.replace("/cart", "/cartx")]),
        (
            drawing.FIELD,
            "text/html",
            '<a name="top"><a name="qty">',
            ['<a name="top"><a name="qtyx">'],
        ),
        (drawing.ELEMENT, "text/html", "<p>Pay</p>\n<p>Pay</p>", ["\n<p>Pay</p>", "<p>Pay</p>\n"]),
        (drawing.RULE, "text/css", "i{top:0}/* {} */p > b{top:0}", ["i{top:0}"]),
        (drawing.HANDLER, "text/javascript", "a.on('click', f)", ["a.on('xclick', f)"]),
        (drawing.ELEMENT, "application/json", '[{"a":{"b":1}},{"c":2}]', ['[{"c":2}]']),
        (drawing.NUMBER, FRAME, "\x12\x0220\x1820", ["\x12\x0221\x1820"]),
        (drawing.ELEMENT, FRAME, "\x12\x04Lamp", [""]),
        (drawing.FAILURE, "image/png", "picture", ["Internal Server Error"]),
    ],
)
def test_each_kind(kind, content_type, body, expected):
    assert results(kind, content_type, body) == set(expected)


def test_the_order_depends_only_on_the_seed_and_repeats_nothing():
    found = list(drawing.candidates([Sent("/", "text/html", PAGE)], SHOWN))
    order = drawing.in_order({"one": found, "two": found}, seed=1)
    assert order == drawing.in_order({"two": found[::-1], "one": found}, seed=1)
    assert order != drawing.in_order({"one": found, "two": found}, seed=2)
    assert sorted(json.dumps(mutation) for _, mutation in order) == sorted(map(json.dumps, found))


def look(price, took):
    picture, file = Image.new("L", (20, 20), price), io.BytesIO()
    picture.paste(took, (0, 10, 20, 20))
    picture.save(file, "png")
    return Look(f"Price {price}\nTook {took} ms", file.getvalue())


def test_noise_in_one_part_of_a_page_hides_no_change_in_another():
    unchanged = look(50, took=0), look(50, took=100)
    assert look(50, took=200).differences(*unchanged) == set()
    assert look(99, took=200).differences(*unchanged) == {"text", "screenshot"}
