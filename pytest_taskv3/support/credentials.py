"""What an undeclared credential looks like: by its own shape, or by the name it goes under."""

from __future__ import annotations

import re
from collections.abc import Callable

_NAMES = {
    "password": r"(?:pass(?:word|wd|phrase|code)|(?<![a-z])pwd?)"
    r"(?:[_-]?(?:\d|confirm(?:ation)?|again|repeat))?",
    "secret": r"secret(?:[_-]?(?:access[_-]?)?key)?|private[_-]?key",
    "api_key": r"api[_-]?key",
    "access_token": r"(?:access|auth|api|bearer|session|security)[_-]?token",
    "refresh_token": r"refresh[_-]?token",
    "id_token": r"id[_-]?token",
    "session": r"jsessionid|phpsessid|(?<![a-z_-])sessionid",
}
KINDS = (*_NAMES, "jwt", "token")
_KIND = "|".join(f"(?P<{kind}>{name})" for kind, name in _NAMES.items())
_NAME = "|".join(_NAMES.values())
_FIELD = re.compile(rf"(?:{_KIND})\]?\Z", re.I)
_NO_CREDENTIAL = re.compile(r"true|false|on|off|yes|no|null|none|undefined|\d?|<.*>|\W*", re.I)
"""A switch such as `show_password=on`, or something that is masked already."""

JWT = re.compile(
    r"(?:(?<![A-Za-z0-9])|(?<=%..)|(?<=\\n))eyJ[\w-]{8,}+\.[\w-]{2,}+\.[\w-]*(?:\.[\w-]+\.[\w-]+)?",
    re.ASCII,
)
_HINT = re.compile(
    r"(?:pass|pw|secret|key|token|sess)[\w-]{0,20}+(?:[]=%]|\\*[\"']:|&quot;:)|://[^\s/]*@|bearer "
)
"""Every page is searched, so the slow patterns below see only the lines that have this."""
_IN_TEXT = [
    re.compile(pattern, re.I)
    for pattern in (
        r"://[^\s/:@\"'<>]*+:(?P<value>[^\s/?#\"<>]+)@",
        rf"(?:^|[?&;#])[\w.%\[\]-]{{0,60}}?(?P<name>{_NAME})(?:\]|%5D)?="
        r"(?P<value>[^\s&;#?\"'<>\\]+)",
        rf"(?P<name>{_NAME})%3D(?P<value>(?:(?!%26|%23)[\w.~%-])+)",
        rf"(?P<name>{_NAME})(?:\]?=|(?:\\*[\"']|&quot;): ?)(?P<quote>\\*[\"']|&quot;)"
        r"(?P<value>(?:(?!(?P=quote))(?:\\.|[^\\\n]))++)(?=(?P=quote))",
        r"(?P<name>Bearer) (?=[\w.~+/-]*\d)(?P<value>[\w.~+/-]{16,}=*)",
    )
]
_IN_PROSE = re.compile(
    r"\bpass(?:word|phrase|code)(?: is| of| to)?[:=]? *"
    r"(?:([\"'`“])(?P<quoted>[^\n]+?)(?:\1|”)|(?<!\w)(?P<value>\S+?)[.,;:)]*(?!\S))",
    re.I,
)
_PLAIN_WORDS = re.compile(r"[(\"']?[A-Za-z]+(?:['/-][a-z]+)*[?!]?|\d+-[a-z]+|https?://.*|/.*")
_RANDOM_PARAMETER = re.compile(
    r"(?P<name>token|key|code|sig|signature|ticket|auth|session)(?:=\"?|%3D)"
    r"(?=[\w.~%+/:-]*\d)(?=[\w.~%+/:-]*[a-z])(?P<value>[\w.~%+/:-]{16,}=*)",
    re.I,
)

Hide = Callable[[str, str], str]
"""Takes a credential's kind and value, and gives what is to stand in its place."""


def kind_of_field(name: object, value: object) -> str | None:
    """The kind of credential that a field holds, going by its name."""
    found = _FIELD.search(name[-60:]) if isinstance(name, str) else None
    if found and type(value) in (str, int) and not _NO_CREDENTIAL.fullmatch(str(value)):
        return found.lastgroup
    return None


def is_distinctive(value: str) -> bool:
    """Whether it can be masked wherever it stands. `admin` or `2024` would garble the page."""
    return len(value.strip()) >= (16 if value.isalpha() else 8 if value.isdigit() else 6)


def hide_in_text(text: str, hide: Hide) -> str:
    """In a URL, in JSON, in an attribute, or after `Bearer`."""
    if not _HINT.search(text.lower()):
        return text
    if "\n" in text:
        return "\n".join(hide_in_text(line, hide) for line in text.split("\n"))

    def change(found: re.Match[str]) -> str:
        name = found.groupdict().get("name", "password")
        kind = kind_of_field("access_token" if name.lower() == "bearer" else name, found["value"])
        return _with(found, "value", hide(kind, found["value"])) if kind else found[0]

    for pattern in _IN_TEXT:
        text = pattern.sub(change, text)
    return text


def hide_in_prose(text: str, hide: Hide) -> str:
    """In a sentence such as `Log in with the password Winter-2026!`."""

    def change(found: re.Match[str]) -> str:
        group = "quoted" if found["quoted"] else "value"
        value = found[group]
        if _PLAIN_WORDS.fullmatch(value) or not is_distinctive(value) or " " in value:
            return found[0]
        return _with(found, group, hide("password", value))

    return _IN_PROSE.sub(change, text)


def hide_random_parameters(text: str, hide: Hide) -> str:
    """These may be mere ids, so they are hidden only where nothing is compared."""
    return _RANDOM_PARAMETER.sub(lambda f: _with(f, "value", hide("token", f["value"])), text)


def _with(found: re.Match[str], group: str, new: str) -> str:
    start, end = (place - found.start() for place in found.span(group))
    return found[0][:start] + new + found[0][end:]
