"""A workflow's URLs: saved without a loopback port, and run against whichever site is given."""

from __future__ import annotations

import re
from urllib.parse import urljoin

from pytest_taskv3.support.urls import is_loopback

_ORIGIN = re.compile(r"(?i)https?://[^/?#\s\\]+")


def origin_of(url: str | None) -> str | None:
    """`https://host:port`, if this is a whole web address."""
    found = _ORIGIN.match(url or "")
    return found[0] if found else None


def holds_loopback(text: str) -> bool:
    return any(map(is_loopback, _ORIGIN.findall(text)))


def portable(text: str, site: str) -> str:
    """Makes the URLs of a loopback site relative, since its port will be another next time."""
    origin = origin_of(site)
    if not origin or not is_loopback(origin):
        return text
    return re.sub(rf"{re.escape(origin)}(?![\d])/*", "/", text)


def start_url(first: str | None, given: str | None) -> str | None:
    """A given URL replaces the first block's. One with no path changes only the site."""
    site = origin_of(given)
    if not first or not given or given.rstrip("/") != site:
        return given or first
    return urljoin(site, first.removeprefix(origin_of(first) or ""))


def moved(url: str, old_site: str | None, new_site: str) -> str:
    """The same page on the site that is given in place of the workflow's own."""
    old, new = origin_of(old_site), origin_of(new_site)
    return new + url.removeprefix(old) if old and new and origin_of(url) == old else url
