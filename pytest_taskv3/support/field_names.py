"""The names that credentials and tokens go under.

Every list here matches whole words of a name, in snake, kebab or camel case, or between dots or
brackets. So `wpNonce` is a nonce and `annonce` is not.
"""

from __future__ import annotations

import re

_EDGE = r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])"


def _words(pattern: str) -> str:
    """A space in the pattern stands for any joint between two words, or for none."""
    joined = pattern.replace(" ", r"[ _.-]?")
    return rf"(?:(?<![A-Za-z])|{_EDGE}|(?<=%..)|(?<=\\[nrt]))(?i:{joined})(?:(?![A-Za-z])|{_EDGE})"


_CREDENTIALS = {
    # No other word ends in "password", so `newpassword` is safe to take for one.
    "password": r"(?:[a-z]{0,20}?pass(?:word|wd|phrase)|passcode|pwd?)"
    r"(?: (?:\d|confirm(?:ation)?|again|repeat))?",
    "secret": r"(?:client|app|api|consumer)?secret(?: (?:access )?key)?|private key",
    "api_key": r"x?api key",
    "access_token": r"(?:access|o?auth|api|bearer|session|security) token",
    "refresh_token": r"refresh token",
    "id_token": r"id token",
    "session": r"jsessionid|phpsessid|(?<![_-])sessionid",
}
KINDS = (*_CREDENTIALS, "jwt", "token")
CREDENTIAL = re.compile(
    _words("|".join(f"(?P<{kind}>{name})" for kind, name in _CREDENTIALS.items()))
)
"""Finds a credential's name in a text. The group that matches is named after its kind."""
_CREDENTIAL_FIELD = re.compile(rf"{CREDENTIAL.pattern}\]?\Z")
_CSRF_FIELD = re.compile(
    _words(
        r"(?:anti)?[cx]srf(?:middleware)?(?:token)?|(?:wp)?nonce|authenticity token|form key"
        r"|(?:request)?verification token|view state(?:generator)?|eventvalidation"
        r"|(?:re|h)?captcha response|turnstile response"
    )
    + r"|^_token$"
)
_TOKENS = (
    r"(?:access|auth|api|csrf|id|login|reset)?(?:token|key)|secret|t?otp|sig|signature|hash"
    r"|ticket|nonce"
)
_LINK_TOKEN = re.compile(rf"{_words(_TOKENS)}|^{_words('(?:oob|auth)? code')}$")
MAYBE_TOKEN = _words(f"{_TOKENS}|code|auth|session")
"""A pattern for the parameters whose value may be a token, and may as well be a mere id."""


def credential_kind(name: str) -> str | None:
    """The kind of credential that the last words of a name announce."""
    found = _CREDENTIAL_FIELD.search(name, max(len(name) - 60, 0))
    return found.lastgroup if found else None


def is_csrf_field(name: str) -> bool:
    """Whether a field holds an anti-forgery token, which differs on every load of its form."""
    return bool(_CSRF_FIELD.search(name))


def is_link_token(name: str) -> bool:
    """Whether a parameter of a sign-in link is what lets its holder in."""
    return bool(_LINK_TOKEN.search(name))
