import base64
import itertools
import json
from random import Random

import pytest

from pytest_taskv3.cassette.model import Cassette, Event, Step, Turn
from pytest_taskv3.page.element import Element
from pytest_taskv3.page.state import Checkpoint, PageState
from pytest_taskv3.run.stored import as_loaded
from pytest_taskv3.support.field_names import credential_kind, is_csrf_field, is_link_token
from pytest_taskv3.support.secrets import Secrets
from pytest_taskv3.support.text import for_a_log, one_line
from tests.safety.chains import ENCODINGS, readable_in, secret


def jwt(**claims):
    parts = (json.dumps(part).encode() for part in ({"alg": "HS256"}, claims, "signature"))
    return ".".join(base64.urlsafe_b64encode(part).decode().rstrip("=") for part in parts)


@pytest.mark.parametrize("seed", range(8))
def test_no_chain_of_two_encodings_leaves_a_secret_readable(seed):
    value = secret(Random(seed))
    secrets = Secrets({"key": value})
    for first, second in itertools.product(ENCODINGS, repeat=2):
        text = f"before {ENCODINGS[second](ENCODINGS[first](value))} after"
        assert readable_in(text, value)
        masked = secrets.mask(text)
        assert not readable_in(masked, value), (first, second, value, masked)
        assert masked.startswith("before ") and masked.endswith(" after")
        assert secrets.mask(masked) == masked


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("export-k7_qu_rry_9.csv", "export-placeholder_key.csv"),
        ("/files/k7-qu-rry-9/", "/files/placeholder_key/"),
        (f"id {jwt(sub='k7/qu?rry:9')}.", "id placeholder_found_jwt."),
        ("k7 qu rry 9 &amp; %41 QUJDREVGR0g=", "k7 qu rry 9 &amp; %41 QUJDREVGR0g="),
    ],
)
def test_a_secret_that_was_altered_on_the_way(text, masked):
    assert Secrets({"key": "k7/qu?rry:9"}).mask(text) == masked


@pytest.mark.parametrize("value", ["9f8e7d6c5b4a", "<<token1>>"])
def test_an_older_cassettes_credential_below_its_label_is_masked_as_it_is_loaded(value):
    lines = ["Client secret", value, "password", "Login"]
    page = PageState(elements=tuple(Element("text", line) for line in lines))
    start = Turn(steps=(Step(result=Event("task"), checkpoint=Checkpoint(page)),))
    [loaded] = as_loaded(Cassette(start, is_migrated=True), Secrets()).steps
    lines[1] = "placeholder_found_secret"
    assert [element.name for element in loaded.page.elements] == lines


def test_a_secret_that_is_sent_as_a_number():
    secrets = Secrets({"code": "048392", "card": "6759 6498 2643 8453 123"})
    sent = {"a": [{"b": 48392}, 48392.0, 6759649826438453000], "c": [148392, True, 10**400]}
    code, card = secrets.placeholders
    assert secrets.mask_data(sent) == {"a": [{"b": code}, code, card], "c": sent["c"]}


@pytest.mark.parametrize(
    ("text", "value", "kind"),
    [
        ("https://staging:{}@shop.test/a@b", "p@ss", "password"),
        ("/cart;jsessionid={}?page=2", "A1B2.node1", "session"),
        ("/back#access_token={}&state=1", "abc-123", "access_token"),
        ("/login?next=%2Fa%3Fapi_key%3D{}%26b", "abc123", "api_key"),
        ('{{"user": "ann", "clientSecret": "{}", "n": "1"}}', 'a\\"b', "secret"),
        ('"{{\\"password\\":\\"{}\\",\\"n\\":1}}"', "abc", "password"),
        ('POST /in → 200 user[password]="{}" x="1"', "two words", "password"),
        ("Authorization: Bearer {}", "0123456789abcdefg", "access_token"),
        ("/reset/{}/", jwt(sub=1), "jwt"),
        ("{{token: {}}}", "eyJhbGciOiJIUzI1NiJ9.eyJzdW…c2lnbmF0dXJl", "jwt"),
        ("Not saved {{user: ann, password: {}}}", "swordfish", "password"),
        ("CONNECT\nlogin:ann\npasscode:{}\n\n\0", "guest", "password"),
        (r'message data="CONNECT\npasscode:{}\nhost:a"', "guest", "password"),
        ('mutation {{ login(user: "ann", password: "{}") {{ id }} }}', "two words", "password"),
        (r'{{"query": "{{ login(user: \"a\" password: \"{}\") }}"}}', "abc", "password"),
        ('<wsse:Password Type="text">{}</wsse:Password>', "abc", "password"),
        ("<a><apiKey><![CDATA[{}]]></apiKey></a>", "abc", "api_key"),
        ('[{{"name": "user[password]", "value": "{}"}}]', "a b", "password"),
        ('<add key="ClientSecret" value="{}"/>', "abc", "secret"),
        ("<input name=api_key value={}>", "abc", "api_key"),
        ('<input name="api_key" type="text" readonly value="{}">', "abc", "api_key"),
        ('<input value="{}" type="text" name="user[api_key]">', "a b", "api_key"),
        ("Your API key is {}.", "sk_live_51Hh1Xk2ab", "api_key"),
        ("401 {{Authorization: Basic {}}}", "YW5uOmh1bnRlcjI=", "password"),
        ("Client secret: {}. Copy it now.", "9f8e7d6c5b4a", "secret"),
        ("Your API key:\n{}", "sk_live_51Hh1Xk2", "api_key"),
        ("Secret access key | {} | Active", "wJalrXUtnFEMI/K7MDENG", "secret"),
        ("# keys\r\nexport API_KEY={}\r\nexport A=1", "abc", "api_key"),
        ("DB_PASSWORD='{}'", "a b", "password"),
        ("[default]\naws_secret_access_key = {}\nregion = eu", "ab/cd+ef", "secret"),
        ("db:\n  user: ann\n  password: {} # old\n", "swordfish", "password"),
        ("Access key ID,Secret access key,Note\r\nann,{},a\r\n", "abc", "secret"),
        ('Users\nName;Password\n"Lee; Ann";"{}"\nTotal: 1', "a;b", "password"),
        (
            "-----BEGIN RSA PRIVATE KEY-----\n{}\n-----END RSA PRIVATE KEY-----",
            "MIIE\nvQ==",
            "secret",
        ),
    ],
)
def test_an_undeclared_credential_is_masked_and_can_be_typed(text, value, kind):
    secrets, masked = Secrets(), text.format(f"placeholder_found_{kind}")
    assert secrets.mask(text.format(value)) == masked == secrets.mask(masked)
    assert secrets.reveal(masked) == text.format(value)
    assert secrets.redact(text.format(value)) == masked


@pytest.mark.parametrize(
    "text",
    [
        'textbox "Password" type=password filled',
        'link "Forgot password?" href="/password/reset?show_password=on&key=colour"',
        "Password: required. mailto:ann@shop.test http://shop.test:80/@ann",
        '{"password_hint": "a pet", "secret_question": "Which?", "password": ""}',
        "/back?access_token=<<token1>>",
        "Password: Your password must contain at least 8 characters.",
        "Password: 8-character minimum",
        "password: required",
        "Password: Strong",
        "Last changed password: 2024-03-01",
        "Reset password: ann@shop.test",
        "API key: ****4f2a",
        'textbox "New password:" type=password filled\nbutton "Save"',
        'text "password:" text "algorithm: pbkdf2_sha256"',
        "<label>Password:</label><input name=password><b>x1</b>",
        '<input value="Ada" name="secretary"><input value="x1"><input name="password">',
        "The password is 8-character minimum, and the API key is read-only.",
        "Secret Santa: Ada",
        "Top secret: Ada",
        "Token count: 512",
        "Product,Product key\nEditor,7K2M-9QX4-HH31\n",
        "User,Password\nann,Expired\nbob,Yes",
        "Enter your name, password\nthen click, go",
        "/buy?paid_token=a1b2c3&okapi_key=a1b2c3&bypasscode=a1b2c3",
        "Basic plan, Basic Information, Basic settings",
        "-----BEGIN PUBLIC KEY-----\nMIIEvQIBADANBgkqhkiG9w0B\n-----END PUBLIC KEY-----",
        "It starts with -----BEGIN PRIVATE KEY----- and is long.",
        '    password = os.environ["PASSWORD"]',
    ],
)
def test_what_only_speaks_of_credentials_is_left(text):
    assert Secrets().redact(text) == text


@pytest.mark.parametrize(
    ("test", "names", "others"),
    [
        (
            is_csrf_field,
            "nonce _wpnonce formNonce form[nonce] X-CSRFToken csrfmiddlewaretoken __VIEWSTATE "
            "javax.faces.ViewState __RequestVerificationToken g-recaptcha-response _token",
            "annonce nonces platform_key reviewstate gift_token",
        ),
        (
            credential_kind,
            "newPassword1 user[password] oldpassword APIKey x-api-key db.pwd clientsecret id_token",
            "paid_token okapi_key bypasscode topsecret secretary password_hint",
        ),
        (is_link_token, "token resetToken api_key oobCode sig", "annonce design monkey zip_code"),
    ],
)
def test_a_name_counts_only_by_its_whole_words(test, names, others):
    assert [name for name in f"{names} {others}".split() if test(name)] == names.split()


def test_a_name_beside_its_value_and_a_box_that_is_named_like_a_credential():
    secrets = Secrets()
    pairs = [{"name": "password", "value": "abc"}, {"name": "city", "value": "Oslo"}]
    masked = [pair["value"] for pair in secrets.mask_fields(pairs)]
    assert masked == ["placeholder_found_password", "Oslo"]
    assert secrets.mask_value("abc", "api_key", "Key") == "placeholder_found_api_key"
    assert secrets.mask_value("9f8e7d6c", "", "Client secret:") == "placeholder_found_secret"
    assert secrets.mask_value("I like cats", "story", "Your secret") == "I like cats"


def test_what_is_left_of_a_shortened_secret():
    secrets = Secrets({"key": "password123/and-a-long-tail"})
    assert secrets.mask("{a: password1…ng-tail}") == "{a: placeholder_key}"
    assert secrets.mask("?a=password123%2Fan… b") == "?a=placeholder_key… b"
    assert secrets.mask('"Enter password…"') == '"Enter password…"'


def test_each_link_gets_its_own_token_back():
    secrets = Secrets()
    links = [f"/files/{name}?access_token=for-{name}" for name in "abc"]
    masked = [secrets.mask(link) for link in links]
    assert secrets.restore_output(masked) == links
    assert secrets.reveal("http://shop.test" + masked[1]) == "http://shop.test" + links[1]


def test_fields_are_masked_by_name_and_by_what_the_test_typed():
    secrets = Secrets({"pin": "4839"})
    secrets.learn_passwords(["admin", "Winter-2026!", ""])
    fields = {"client_secret": "abc", "p": "admin", "password": "4839", "password2": ""}
    assert secrets.mask_fields({"form": [fields | {"show_password": "on"}]})["form"][0] == {
        "client_secret": "placeholder_found_secret",
        "p": "placeholder_found_password",
        "password": "placeholder_pin",
        "password2": "",
        "show_password": "on",
    }
    assert secrets.mask("/admin/?q=Winter-2026%21") == "/admin/?q=placeholder_found_password"
    assert secrets.reveal("placeholder_found_password") == "placeholder_found_password"


def test_credentials_in_the_task_are_masked_and_put_back():
    task = {
        "goal": "Log in with the password Winter-2026!, then open the password settings.",
        "data": [{"user": "tester1", "password": "tester1"}, {"password": "Summer-2027?"}],
        "url": "http://staging:let-me-in@shop.test/",
    }
    secrets = Secrets()
    masked = secrets.mask_given(task)
    assert masked == {
        "goal": "Log in with the password placeholder_given_password_3, "
        "then open the password settings.",
        "data": [
            {"user": "tester1", "password": "placeholder_given_password"},
            {"password": "placeholder_given_password_2"},
        ],
        "url": "http://staging:placeholder_given_password_4@shop.test/",
    }
    assert secrets.restore(masked) == task
    typed = ["Winter-2026!", "WINTER-2026!"]
    assert secrets.mask_reply(typed) == ["placeholder_given_password_3", "WINTER-2026!"]


def test_what_an_earlier_run_met_can_be_given_to_a_later_one_in_any_words():
    first = Secrets()
    first.learn_passwords(["Winter-2026!"])
    first.mask("/back?access_token=abc-123")
    token = first.restore_output("placeholder_found_access_token")
    assert (token, first.mask(token)) == ("abc-123", "placeholder_found_access_token")
    second, goal = Secrets(None, first), f"Enter {token}, then Winter-2026! again"
    masked = second.mask_given(goal)
    assert masked == "Enter placeholder_given_access_token, then placeholder_given_password again"
    assert second.restore(masked) == goal


def test_page_text_is_no_command_to_a_ci_runner():
    assert one_line("a ##[error]b ##vso[task.x]") == r"a ##\x5berror]b ##vso\x5btask.x]"
    assert for_a_log("a::b\n  ::error::c\r::d") == "a::b\n  :\\x3aerror::c\r:\\x3ad"
