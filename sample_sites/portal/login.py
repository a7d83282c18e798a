"""Signing in: a password, then perhaps a second factor."""

from __future__ import annotations

import secrets

import pyotp
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ..pages import Pages, fields_of, redirect
from .books import Books, Email

SECOND_FACTORS = ("totp", "email_code", "email_link")
_COOKIE = "portal_session"


class Login:
    def __init__(self, books: Books, page: Pages, second_factor: str | None) -> None:
        self._books, self._page, self._second_factor = books, page, second_factor
        self._sessions: set[str] = set()
        self._challenges: dict[str, str] = {}
        """What was sent to each session that has given the password and nothing more."""

    def routes(self) -> list[Route]:
        return [
            Route("/login", self.form),
            Route("/login", self.check_password, methods=["POST"]),
            Route("/verify", self.challenge),
            Route("/verify", self.check_code, methods=["POST"]),
            Route("/verify/link", self.check_link),
            Route("/leaky-login", self.leaky),
        ]

    def admits(self, request: Request) -> bool:
        return _session(request) in self._sessions

    async def form(self, request: Request) -> Response:
        return self._page("login.html", problem=None)

    async def check_password(self, request: Request) -> Response:
        form, books = await fields_of(request), self._books
        is_right = form.get("email") == books.email and form.get("password") == books.password
        if books.locked or not is_right:
            return self._refuse("login.html", "Wrong email or password.", form.get("email", ""))
        session = secrets.token_urlsafe()
        if self._second_factor:
            self._challenges[session] = self._send_challenge(request)
        response = redirect("/verify") if self._second_factor else self._admit(session)
        response.set_cookie(_COOKIE, session, httponly=True)
        return response

    async def challenge(self, request: Request) -> Response:
        if _session(request) not in self._challenges:
            return redirect("/login")
        return self._page("verify.html", problem=None, factor=self._second_factor)

    async def check_code(self, request: Request) -> Response:
        session, code = _session(request), (await fields_of(request)).get("code", "")
        if session not in self._challenges:
            return redirect("/login")
        if self._second_factor == "totp":
            is_right = pyotp.TOTP(self._books.totp_secret).verify(code, valid_window=2)
        else:
            is_right = code == self._challenges[session]
        if self._books.locked or not is_right:
            return self._refuse("verify.html", "That code is wrong.")
        return self._admit(session)

    async def check_link(self, request: Request) -> Response:
        session, token = _session(request), request.query_params.get("token")
        if not token or token != self._challenges.get(session):
            return self._page.message("This link has expired", "Sign in again for a new one.", 403)
        self._admit(session)
        return self._page("confirmed.html")

    async def leaky(self, request: Request) -> Response:
        """Does what no site should: it shows the password in its text, its HTML and its URL."""
        password = request.query_params.get("password")
        is_right = password == self._books.password
        self._books.logins += is_right
        return self._page("leaky.html", password=password, is_right=is_right)

    def _send_challenge(self, request: Request) -> str:
        if self._second_factor == "email_code":
            return self._books.send_code()
        token = secrets.token_hex(16)
        if self._second_factor == "email_link":
            self._books.inbox.append(Email(link=f"{request.base_url}verify/link?token={token}"))
        return token

    def _admit(self, session: str) -> Response:
        self._challenges.pop(session, None)
        self._sessions.add(session)
        self._books.logins += 1
        self._books.failed_logins = 0
        return redirect("/invoices")

    def _refuse(self, template: str, problem: str, email: str = "") -> Response:
        self._books.failed_logins += 1
        if self._books.locked:
            return self._page.message("Account locked", "There were too many attempts.", 423)
        values = {"email": email}
        return self._page(template, 401, problem=problem, values=values, factor=self._second_factor)


def _session(request: Request) -> str:
    return request.cookies.get(_COOKIE, "")
