import gzip
import json
import random
import zlib
from urllib.parse import urlencode

import pytest

from pytest_taskv3.page.long_text import condensed
from pytest_taskv3.page.payloads import whole_fields
from pytest_taskv3.support.secrets import Secrets

FORM = {"content-type": "application/x-www-form-urlencoded; charset=UTF-8"}
PRICE = b'{"price": 120}'


def fields(body, headers=None, **secrets):
    body = body.encode() if isinstance(body, str) else body
    return whole_fields(headers or {}, body, Secrets(secrets))


@pytest.mark.parametrize(
    ("body", "headers"),
    [
        (PRICE, FORM),
        (gzip.compress(PRICE), {}),
        (zlib.compress(PRICE), {}),
        (zlib.compress(PRICE, wbits=-15), {"content-encoding": "deflate"}),
    ],
    ids=["plain", "gzip", "zlib", "raw"],
)
def test_a_compressed_body_is_read(body, headers):
    assert fields(body, headers) == {"price": 120}


def test_json_in_a_field_is_opened_and_no_name_is_blanked():
    sent = {"cart": json.dumps({"lines": json.dumps([{"n": 2}])}), "nonce": "a", "note": "[x"}
    expected = {"cart": {"lines": [{"n": 2}]}, "nonce": "a", "note": "[x"}
    assert fields(urlencode(sent), FORM) == expected
    part = '--b\r\nContent-Disposition: form-data; name="{}"\r\n\r\n{}\r\n'
    body = "".join(part.format(*pair) for pair in sent.items()) + "--b--\r\n"
    assert fields(body, {"content-type": "multipart/form-data; boundary=b"}) == expected


def test_other_bodies():
    assert fields('{"a": 1}\n{"a": 2}\n') == {"body": [{"a": 1}, {"a": 2}]}
    assert fields(b"\x08\x96\x01\x12\x03Ada") != fields(b"\x08\x97\x01\x12\x03Ada")
    assert fields(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR") == {"body": "<file of type image/png>"}
    assert fields("BMW,3") == {"body": "BMW,3"}
    assert fields("[" * 500 + "1" + "]" * 500) != fields("[" * 500 + "2" + "]" * 500)


def test_secrets_are_masked_wherever_they_stand():
    sent = {"pin": 4821, "hunter22": json.dumps(["hunter22"]), "long": "word " * 900 + "hunter22"}
    found = fields(gzip.compress(json.dumps(sent).encode()), pin="4821", key="hunter22")
    assert found["pin"] == "placeholder_pin"
    assert found["placeholder_key"] == ["placeholder_key"]
    assert found["long"] == condensed("word " * 900 + "placeholder_key")


PROSE = "A sturdy wheel in good order. " * 200 + "Listed on {} by the shop. " + "Collect it. " * 90
TABLE = "Exported {}\n" + "".join(f"Part {n},{n * 7}.50\n" for n in range(3000))
LOG = "Exported {}\n" + "".join(f"2020-01-{n % 28 + 1:02},{n}\n" for n in range(3000))


@pytest.mark.parametrize("template", [PROSE, TABLE, LOG], ids=["prose", "table", "log"])
def test_a_long_text_is_short_shows_any_change_and_keeps_noise_apart(template):
    text = template.format("2031-03-01 10:15")
    form = condensed(text)
    assert len(json.dumps(form)) < 600
    for at in random.Random(1).sample(range(len(text)), 15):
        assert condensed(text[:at] + ("8" if text[at] == "9" else "9") + text[at + 1 :]) != form
    later = condensed(template.format("2031-03-02 09:05"))
    assert [key for key in form if form[key] != later[key]] == ["variable"]
    if template is not LOG:
        assert "2031-03-01 10:15" in form["variable"][0]
