"""What a request carries besides its fields: headers, files, credentials, and a large body."""

import io
import tracemalloc

import pytest

from pytest_taskv3.browser.settings import Origins
from pytest_taskv3.checks.downloads import content_fields
from pytest_taskv3.page.digests import LARGE, digest_of
from pytest_taskv3.page.headers import header_fields
from pytest_taskv3.page.payloads import as_fields, whole_fields
from pytest_taskv3.support.runtime import drive
from pytest_taskv3.support.secrets import Secrets


def digest(content, **secrets):
    return digest_of(io.BytesIO(content), Secrets(secrets))


def test_the_site_is_its_registrable_domain():
    origins = Origins(["https://www.shop.co.uk", "https://ada.github.io", "http://10.0.0.1"])
    own = ["https://api.shop.co.uk/a", "http://shop.co.uk:81", "http://10.0.0.1:81"]
    others = ["https://other.co.uk", "https://bob.github.io", "http://10.1.0.1", "about:blank"]
    assert [*filter(origins.is_own, own + others)] == own
    assert not any(map(origins.allows, own))
    assert not Origins(["https://www.shop.co.uk"], spans_site=False).is_own(own[0])


@pytest.mark.parametrize(
    ("name", "value", "stored"),
    [
        ("x-account", "ada", "ada"),
        ("x-country-code", "DE", "DE"),
        ("authorization", "Bearer short", "Bearer placeholder_found_access_token"),
        ("authorization", "opaque", "placeholder_found_access_token"),
        ("authorization", "Token hunter22", "Token placeholder_key"),
        ("authorization", "Bearer undefined", "Bearer undefined"),
        ("authorization", "Bearer", "Bearer"),
        ("x-user", "eyJhbGciOiJIUzI1NiJ9.eyJpYXQiOjF9.c2ln", "placeholder_found_jwt"),
        ("x-csrftoken", "abc", "placeholder_found_token"),
        ("x-csrftoken", "null", "null"),
        ("x-api-key", "plain", "placeholder_found_api_key"),
        ("x-subscription-key", "0a1b2c3d", "placeholder_found_token"),
        ("traceparent", "00-4bf9-00f0-01", None),
        ("content-type", "text/plain", "text/plain"),
        ("content-type", "multipart/form-data; boundary=a1b2", None),
        ("content-encoding", "gzip", None),
    ],
)
def test_a_header_is_compared_and_its_credential_is_not_stored(name, value, stored):
    fields = header_fields({name: value}, Secrets({"key": "hunter22"}))
    assert fields == ({f"(header) {name}": stored} if stored else {})


@pytest.mark.parametrize("password", ["admin", "Winter-2026!"])
@pytest.mark.parametrize("entered_by", ["agent", "task", "test"])
def test_a_password_field_must_send_what_was_entered(password, entered_by):
    secrets = Secrets()
    secrets.tells_passwords_apart = True
    if entered_by == "agent":
        secrets.learn_typed(password)
    elif entered_by == "task":
        secrets.mask_given({"password": password})
    else:
        secrets.learn_passwords([password])
    right, *wrong = (
        as_fields({"password": sent}, secrets)["password"]
        for sent in (
            password,
            password[:-1],
            password.upper(),
            "ada@shop.test",
            "",
            "undefined",
            "[object Object]",
        )
    )
    assert right.startswith("placeholder_")
    assert wrong == [*["placeholder_other_password"] * 3, "", "undefined", "[object Object]"]
    assert right not in wrong


def test_a_digest_shows_any_change_and_keeps_dates_and_ids_apart():
    text = b"Made 2031-03-01 10:15 for a81bc0de99f2, key hunter22\n" + b"A part,12.50\n" * 20_000
    then = digest(text, key="hunter22")
    assert then["dates"] == ["2031-03-01 10:15"]
    for old, new, differing in [
        (b"\n", b"\r\n", []),
        (b"10:15", b"09:05", ["dates"]),
        (b"a81bc0de99f2", b"b81bc0de99f2a", ["ids"]),
        (b"12.50", b"12.51", ["checksum"]),
    ]:
        now = digest(new.join(text.rsplit(old, 1)), key="hunter22")
        assert [key for key in then if then[key] != now[key]] == differing
    assert digest(text.replace(b"hunter22", b"another-1"), key="another-1") == then
    assert digest(b"\0" * 100_000 + b"a") != digest(b"\0" * 100_000 + b"b")


def test_a_large_download_or_body_is_compared_in_little_memory(tmp_path):
    rows, path = (b"A part of some kind " * 50 + b"\n") * (3 * LARGE // 1000), tmp_path / "file"
    path.write_bytes(rows + b"12.50")
    tracemalloc.start()
    downloaded, sent = content_fields(path, Secrets()), whole_fields({}, rows, Secrets())
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < len(rows) / 2
    assert sent == {"body": digest(rows)}
    assert downloaded == digest(rows + b"12.50") != digest(rows + b"00.00")


def test_headers_beacons_and_files_are_part_of_what_was_sent(watch, site, tmp_path):
    site.add("/to", "")
    driver = watch(
        """<form action=/to method=post enctype=multipart/form-data><input type=file name=cv>
        <button>Send</button></form><a id=ping href=# ping=/to>Ping</a><script>
        addEventListener("pagehide", () => navigator.sendBeacon("/to", "gone"));
        const form = (...parts) => {
          const data = new FormData(); data.append("f", new File(parts, "a.csv")); return data };
        const post = (body, headers) => fetch("/to", {method: "POST", body, headers})</script>"""
    )
    session = driver.session

    def sent(script):
        session.network.begin_action()
        driver.page.evaluate(f"async () => {{ {script} }}")
        drive(session.reader.quiet())
        effects = session.traffic.effects()
        session.traffic.commit(())
        return [dict(effect.fields) for effect in effects]

    def file(content):
        return {"f": "<file a.csv>", "(file) f": digest(content)}

    both = "await Promise.all(['ada', 'bob'].map((name) => post('1', {'X-Account': name})))"
    assert sent(both) == [{"body": "1", "(header) x-account": name} for name in ("ada", "bob")]
    xhr = "x = new XMLHttpRequest(); x.open('PUT', '/to'); x.setRequestHeader('A', 'b'); x.send()"
    assert sent(xhr) == [{"(header) a": "b"}]
    assert sent("navigator.sendBeacon('/to', 'Dear Ada'); ping.click()") == [{"body": "Dear Ada"}]
    assert sent("await Promise.all([post(form('a,b')), post(form())])") == [file(b"a,b"), file(b"")]
    request = "await fetch(new Request('/to', {method: 'POST', body: form('a,b')}))"
    assert sent(request) == [file(b"a,b")]
    assert sent("await post(new File(['a,b'], 'a.csv'))") != sent(
        "await post(new File(['a'], 'a.csv'))"
    )
    large = f"await post(form('a'.repeat({LARGE}), '%s'))"
    assert sent(large % "b") == sent(large % "b") != sent(large % "c")
    for body in ("form('a'.repeat(2**21), '%s')", "new Blob(['a'.repeat(2**21), '%s'])"):
        huge = f"await fetch(new Request('/to', {{method: 'POST', body: {body}}}))"
        assert sent(huge % "b") == sent(huge % "b") != sent(huge % "c")
    (tmp_path / "cv.txt").write_bytes(b"hello")
    driver.page.set_input_files("[type=file]", tmp_path / "cv.txt")
    swap = "data.append('other', new File(['HELLO'], 'cv.txt'))"
    driver.page.evaluate(
        f"() => {{ document.forms[0].onformdata = ({{formData: data}}) => {swap} }}"
    )
    (submitted,) = sent("document.forms[0].requestSubmit()")
    assert submitted["(file) cv"] == {"bytes": 5}
    assert submitted["(file) other"] == {"bytes": 5, "made_by_page": True}


def test_other_origins_that_an_action_writes_to_are_named_once(project):
    project.write("""
from pytest_taskv3 import ScriptedModel, step

PAGE = '''<button onclick="post('api.shop.test'); post('pay.example')">Pay</button><script>
const post = (host) => fetch(`http://${host}/`, {method: "POST"}); post("stats.example")</script>'''


def test_pay(taskv3, page):
    headers = {"Content-Type": "text/html", "Access-Control-Allow-Origin": "*"}
    page.route("**/*", lambda route: route.fulfill(body=PAGE, headers=headers))
    model = ScriptedModel([step.observe(), step.click("button", "Pay"), step.finish()])
    outcome = taskv3.run("Pay", url="http://www.shop.test/", model=model)
    assert [request.line for request in outcome.requests] == ["POST / → 200"]
""")
    recording = project.run("--taskv3-record")
    recording.assert_outcomes(passed=1)
    assert recording.stdout.str().count("also wrote to http://pay.example, which") == 1
    assert "also wrote" not in project.run("--taskv3").stdout.str()
