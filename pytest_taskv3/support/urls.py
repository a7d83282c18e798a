"""Parts of an address."""

from __future__ import annotations

import ipaddress
import re
from functools import cache
from typing import TYPE_CHECKING
from urllib.parse import parse_qs, urlsplit

if TYPE_CHECKING:
    from publicsuffixlist import PublicSuffixList

_OTHER_NAMES = r"localhost|\[::1\]|%5B%3A%3A1%5D"
LOOPBACK = rf"(?:127(?:\.\d{{1,3}}){{3}}|{_OTHER_NAMES})"
"""A pattern for this machine's host in a text."""
_BEFORE_PORT = re.compile(rf"(?:(?<![\w.-])|(?<=%2[Ff]))(?:{_OTHER_NAMES})(?=:|%3[Aa])")
_DEFAULT_PORTS = {"http": ":80", "https": ":443"}


def origin_of(url: str) -> str:
    """Empty for anything but an http or https URL."""
    try:
        # A browser reads a backslash as a slash, which ends the host.
        parts = urlsplit(url.strip().replace("\\", "/"))
    except ValueError:
        return ""
    if parts.scheme not in _DEFAULT_PORTS or not parts.hostname:
        return ""
    host = parts.netloc.rpartition("@")[2].lower().removesuffix(_DEFAULT_PORTS[parts.scheme])
    return f"{parts.scheme}://{host}"


def without_login(url: str) -> str:
    """The address without its `user:password@`."""
    return re.sub(r"^(\w+://)[^/?#\\]*@", r"\1", url)


def is_loopback(url: str) -> bool:
    """Whether the address is on this machine."""
    host = _host_of(url)
    address = _ip_address(host)
    return address.is_loopback if address else f".{host}".endswith(".localhost")


def with_one_loopback(text: str) -> str:
    """Spells this machine in one way wherever a port follows it."""
    may_name_it = "localhost" in text or "[::" in text or "%5B" in text
    return _BEFORE_PORT.sub("127.0.0.1", text) if may_name_it else text


def is_local(url: str) -> bool:
    """Whether it is on this machine or, as far as its spelling tells, on a private network."""
    host = _host_of(url)
    if address := _ip_address(host):
        return address.is_private
    return bool(host) and ("." not in host or host.endswith((".localhost", ".local", ".internal")))


def is_same_site(url: str, other: str) -> bool:
    """Whether the hosts have one registrable domain, as `api.shop.co.uk` and `shop.co.uk` do."""
    host, other_host = _host_of(url), _host_of(other)
    if host == other_host:
        return bool(host)
    if host.split(".")[-2:] != other_host.split(".")[-2:] or _ip_address(host):
        return False
    domain = _public_suffixes().privatesuffix(host)
    return bool(domain and domain == _public_suffixes().privatesuffix(other_host))


@cache
def _public_suffixes() -> PublicSuffixList:
    """Reading the list takes a moment, which a site on one host never pays."""
    from publicsuffixlist import PublicSuffixList

    return PublicSuffixList()


def is_polled_socket(url: str) -> bool:
    """Whether a request is part of Engine.IO's long polling, which stands in for a WebSocket."""
    return "EIO=" in url and parse_qs(urlsplit(url).query).get("transport") == ["polling"]


def _host_of(url: str) -> str:
    return urlsplit(origin_of(url)).hostname or ""


def _ip_address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def path_of(url: str) -> str:
    parts = urlsplit(url)
    return f"{parts.path}?{parts.query}" if parts.query else parts.path


def without_cache_busters(text: str) -> str:
    """Leaves out the timestamps and random fractions that make each request a new one."""
    return re.sub(r"\d{10,}(\.\d+)?|0\.\d{6,}", "", text)
