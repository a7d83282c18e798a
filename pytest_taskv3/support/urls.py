"""Parts of an address."""

from __future__ import annotations

from urllib.parse import urlsplit

LOOPBACK = r"(?:127(?:\.\d{1,3}){3}|localhost|\[::1\])"
"""A pattern for this machine's host in a text."""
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


def path_of(url: str) -> str:
    parts = urlsplit(url)
    return f"{parts.path}?{parts.query}" if parts.query else parts.path
