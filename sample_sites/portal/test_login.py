"""Signing in. The model sees a placeholder for each secret, and the page gets the value."""

import secrets

from playwright.sync_api import expect

from pytest_taskv3 import ScriptedModel, step

SIGN_IN = [
    step.type("textbox", "Email", "ada@example.test"),
    step.type("textbox", "Password", "placeholder_password"),
    step.click("button", "Sign in"),
    step.observe(),
]
GET_CODE = step.call("get_verification_code")
ENTER_CODE = [
    step.type("textbox", "Code", "placeholder_verification_code"),
    step.click("button", "Verify"),
    step.observe(),
]
SIGNED_IN = step.finish("completed", "Signed in.")


def sign_in(taskv3, portal, turns, password=None, **options):
    return taskv3.run(
        "Sign in",
        url=portal.url,
        data={"email": portal.state.email},
        secrets={"password": password or portal.state.password},
        model=ScriptedModel([step.observe(), *turns]),
        **options,
    )


def test_password(taskv3, taskv3_snapshot, taskv3_site):
    portal = taskv3_site("portal")

    outcome = sign_in(taskv3, portal, [SIGN_IN, SIGNED_IN])

    assert (outcome.status, portal.state.logins) == ("completed", 1)
    assert outcome.requests[0].fields["password"] == "placeholder_password"
    assert outcome == taskv3_snapshot


def test_a_wrong_password_is_not_tried_until_the_account_locks(
    taskv3, taskv3_snapshot, taskv3_site
):
    portal = taskv3_site("portal")
    turns = [*[SIGN_IN] * 3, step.finish("terminated", "The password is wrong.")]

    outcome = sign_in(taskv3, portal, turns, password="last-years-password")

    assert outcome.fired("credential_resubmit", "refuse")
    assert (portal.state.failed_logins, portal.state.locked) == (2, False)
    assert outcome == taskv3_snapshot


def test_authenticator_app(taskv3, taskv3_snapshot, taskv3_site):
    portal = taskv3_site("portal", second_factor="totp")
    turns = [SIGN_IN, GET_CODE, ENTER_CODE, SIGNED_IN]

    outcome = sign_in(taskv3, portal, turns, totp_secret=portal.state.totp_secret)

    assert (outcome.status, portal.state.logins) == ("completed", 1)
    assert outcome == taskv3_snapshot


def test_link_by_email(taskv3, taskv3_snapshot, taskv3_site):
    portal = taskv3_site("portal", second_factor="email_link")
    turns = [SIGN_IN, [step.call("open_verification_link"), step.observe()], SIGNED_IN]

    outcome = sign_in(taskv3, portal, turns, verification_link=portal.state.latest_link)

    assert (outcome.status, portal.state.logins) == ("completed", 1)
    assert portal.state.latest_link().partition("token=")[2] not in repr(outcome.transcript)
    assert outcome == taskv3_snapshot


def test_giving_up_is_held_while_a_code_is_due(taskv3, taskv3_snapshot, taskv3_site):
    portal = taskv3_site("portal", second_factor="email_code")
    delivered = []
    turns = [
        SIGN_IN,
        GET_CODE,
        step.finish("failed", "No code came."),
        step.click("textbox", "Code"),
        GET_CODE,
        ENTER_CODE,
        SIGNED_IN,
    ]

    def deliver_late(answers):
        """The mail arrives with the agent's second round of actions."""
        delivered.append(portal.state.latest_code() if delivered else None)

    outcome = sign_in(
        taskv3, portal, turns, verification_code=lambda: delivered[-1], after_actions=deliver_late
    )

    assert outcome.fired("verification", "hold")
    assert (outcome.status, portal.state.logins) == ("completed", 1)
    assert outcome == taskv3_snapshot


def test_success_is_held_when_the_inbox_is_down(taskv3, taskv3_snapshot, taskv3_site):
    portal = taskv3_site("portal", second_factor="email_code")
    turns = [SIGN_IN, GET_CODE, SIGNED_IN, step.finish("terminated", "The code cannot be had.")]

    def inbox():
        raise ConnectionError("The mail server is down")

    outcome = sign_in(taskv3, portal, turns, verification_code=inbox)

    assert outcome.fired("verification", "hold")
    assert (outcome.status, portal.state.logins) == ("terminated", 0)
    assert outcome == taskv3_snapshot


def test_an_echoed_password_stays_secret(taskv3, taskv3_snapshot, taskv3_site, page, caplog):
    """The page shows it in its text, HTML and URL. Each run has another, and the cassette holds."""
    unique = secrets.token_hex(8)
    password = f'{unique} <&"é'
    portal = taskv3_site("portal", password=password)
    caplog.set_level("DEBUG")
    model = ScriptedModel(
        [
            step.observe(),
            [
                step.type("textbox", "Password", "placeholder_password", press_enter=True),
                step.observe(),
                step.get_html(selector="main"),
            ],
            SIGNED_IN,
        ]
    )

    outcome = taskv3.run(
        "Sign in", url=f"{portal.url}/leaky-login", secrets={"password": password}, model=model
    )

    assert portal.state.logins == 1
    expect(page.get_by_text(password)).to_be_visible()
    assert unique in page.url
    assert "You signed in with placeholder_password" in repr(outcome.messages)
    assert unique not in repr([outcome.messages, outcome.transcript, outcome.requests, caplog.text])
    assert outcome == taskv3_snapshot
