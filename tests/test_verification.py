import asyncio
from concurrent.futures import ThreadPoolExecutor

import pyotp
import pytest

from pytest_taskv3.browser.traits import TRAITS
from pytest_taskv3.loop.ports import Signals
from pytest_taskv3.loop.tools import Tool, ToolResult, run_once
from pytest_taskv3.run.verification import verification_tools
from pytest_taskv3.support.errors import Abort, Taskv3Error
from pytest_taskv3.support.runtime import drive
from pytest_taskv3.support.secrets import Secrets

KEY = "JBSWY3DPEHPK3PXP" * 2
CODE, LINK, CAPTCHA = "get_verification_code", "open_verification_link", "solve_captcha"


def in_thread(work):
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(work).result()


class Bench:
    """The tools, with a runtime that does not really sleep and a navigate that only listens."""

    def __init__(self, navigation="ok", **sources):
        self.secrets, self.signals, self.opened = Secrets(), Signals(), []

        async def navigate(args):
            self.opened.append(args["url"])
            return ToolResult(self.secrets.mask(args["url"]), navigation)

        names = ("totp_secret", "verification_code", "verification_link", "captcha_solver")
        tools = verification_tools(
            **dict.fromkeys(names) | sources,
            secrets=self.secrets,
            signals=self.signals,
            navigate=Tool("navigate", "", {}, navigate),
            page=lambda: "the page",
            runtime=self,
        )
        self.tools = {tool.name: tool for tool in tools}

    async def sleep(self, seconds):
        pass

    async def blocking(self, work):
        return in_thread(work)

    def call(self, name):
        return drive(run_once(self.tools[name], {}))


def test_a_tool_exists_only_with_its_source():
    assert Bench().tools == {}
    tools = Bench(totp_secret=KEY, verification_link=str, captcha_solver=str).tools
    assert {name: tool.traits for name, tool in tools.items()} == {
        name: TRAITS[name] for name in (CODE, LINK, CAPTCHA)
    }


@pytest.mark.parametrize(
    "secret", [KEY, "jbsw y3dp ehpk 3pxp " * 2, f"otpauth://totp/Site:ada?secret={KEY}"]
)
def test_a_totp_code_is_handed_over_as_a_placeholder(secret):
    bench = Bench(totp_secret=secret)
    result = bench.call(CODE)
    assert result.facts == {"code": "placeholder_verification_code"}
    code = bench.secrets.reveal("placeholder_verification_code")
    assert pyotp.TOTP(KEY).verify(code, valid_window=1)
    assert code not in result.text


def test_a_totp_code_is_fresh_however_late_it_is_typed(monkeypatch):
    codes = ["111222"]
    monkeypatch.setattr(pyotp.TOTP, "now", lambda self: codes[-1])
    bench = Bench(totp_secret=KEY)
    placeholder = bench.call(CODE).facts["code"]
    codes.append("333444")
    assert bench.secrets.reveal(placeholder) == "333444"
    assert bench.secrets.mask("111222 333444") == f"{placeholder} {placeholder}"


@pytest.mark.parametrize("secret", ["not base32!", "---", f"otpauth://hotp/a?secret={KEY}"])
def test_a_bad_totp_secret_is_refused_and_not_shown(secret):
    with pytest.raises(Taskv3Error, match="base32") as refusal:
        Bench(totp_secret=secret)
    assert secret not in str(refusal.value)


def test_two_sources_of_a_code_are_refused():
    with pytest.raises(Taskv3Error, match="Pass one"):
        Bench(totp_secret=KEY, verification_code=str)


def test_a_new_code_gets_a_new_placeholder_and_the_same_code_does_not():
    bench = Bench(verification_code=iter(["481516", " 481516\n", 234200]).__next__)
    handed = [bench.call(CODE).facts["code"].removeprefix("placeholder_") for _ in range(3)]
    assert handed == ["verification_code", "verification_code", "verification_code_2"]
    assert bench.secrets.reveal("placeholder_verification_code_2") == "234200"


def test_a_code_that_is_a_little_late_is_waited_for():
    assert Bench(verification_code=iter([None, "", "481516"]).__next__).call(CODE).ok


def test_a_code_is_awaited_until_it_comes():
    inbox = [None]
    bench = Bench(verification_code=lambda: inbox[-1])
    assert bench.call(CODE).error_class == "verification_pending"
    assert bench.signals.verification == "awaiting"
    inbox.append("481516")
    assert bench.call(CODE).ok
    assert bench.signals.verification == "ok"


def test_a_code_that_never_comes_is_given_up():
    bench = Bench(verification_code=lambda: None)
    classes = [bench.call(CODE).error_class for _ in range(10)]
    assert classes == ["verification_pending"] * 9 + ["verification_failed"]
    assert bench.signals.verification == "failed"


def test_a_source_that_raises_has_failed_and_its_message_is_masked():
    def inbox():
        raise ConnectionError("no login with hunter2222")

    bench = Bench(verification_code=inbox)
    bench.secrets.add("password", "hunter2222")
    result = bench.call(CODE)
    assert "no login with placeholder_password" in result.text
    assert result.facts == {"error": "verification_failed", "cause": "ConnectionError"}
    assert bench.signals.verification == "failed"


@pytest.mark.parametrize(("value", "problem"), [(["4815"], "returned a list"), ("12", "at least")])
def test_an_unusable_code_fails_the_test(value, problem):
    with pytest.raises(Abort, match=problem):
        Bench(verification_code=lambda: value).call(CODE)


def test_an_async_source_works_under_both_apis():
    async def inbox():
        await asyncio.sleep(0.001)
        return "481516"

    bench = Bench(verification_code=inbox)
    assert bench.call(CODE).ok
    assert in_thread(lambda: asyncio.run(run_once(bench.tools[CODE], {}))).ok


@pytest.mark.parametrize(
    ("link", "shown"),
    [
        ("/in?token=a1b2c3&next=/account/billing/invoices", "/in?token=*&next=/account/billing/"),
        ("/email-verification/Zm9vYmFyMTIzNDU2Nzg5/", "/email-verification/*/"),
        ("/in?t=c2VjcmV0%2BdG9rZW4xMjM0NQ%3D%3D&lang=en", "/in?t=*&lang=en"),
        ("/in?key=c2Vj+cmV0/dG9r", "/in?key=*"),
        ("/#access_token=abc123xyz&token_type=jwt", "/#access_token=*&token_type=jwt"),
        ("/#/confirm/0123456789abcdef0123", "/#/confirm/*"),
        ("/#/confirm?code=481516", "/#/confirm?code=*"),
        ("/v/aB3dE9", "*"),
    ],
)
def test_a_link_is_opened_with_its_token_masked(link, shown):
    origin = "http://127.0.0.1:8000"
    bench = Bench(verification_link=lambda: origin + link)
    text = bench.call(LINK).text
    assert bench.opened == [origin + link]
    assert text.removeprefix(origin).replace("placeholder_link_token", "*").startswith(shown)


def test_a_report_taken_again_waits_for_the_link_and_opens_it_once():
    inbox = [None]
    bench = Bench(verification_link=lambda: inbox[-1])
    report = drive(bench.tools[LINK].act({}))
    assert not drive(report.take()).ok
    inbox.append("http://127.0.0.1:8000/in?token=a1b2c3")
    assert drive(report.take()).ok
    assert drive(report.take()).ok
    report.deliver()
    assert (len(bench.opened), bench.signals.verification) == (1, "ok")


def test_a_link_that_may_not_be_opened_has_failed():
    bench = Bench("refused", verification_link=lambda: "http://127.0.0.1:9/in?token=a1b2c3")
    assert not bench.call(LINK).ok
    assert bench.signals.verification == "failed"


def test_the_solver_gets_the_page_and_may_decline():
    pages = []
    assert Bench(captcha_solver=pages.append).call(CAPTCHA).ok
    assert pages == ["the page"]
    assert Bench(captcha_solver=lambda page: False).call(CAPTCHA).error_class == "captcha_unsolved"


def test_a_solver_that_raises_fails_the_test():
    with pytest.raises(Abort) as abort:
        Bench(captcha_solver=lambda page: 1 / 0).call(CAPTCHA)
    assert isinstance(abort.value.error, ZeroDivisionError)
