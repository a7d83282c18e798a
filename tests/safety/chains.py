"""Seeded secrets, and the ways in which a site may spell one."""

import base64
import html
import json
import re
from urllib.parse import quote, quote_plus

ENCODINGS = {
    "none": str,
    "url": lambda text: quote(text, safe=""),
    "form": quote_plus,
    "every byte": lambda text: "".join(f"%{byte:02X}" for byte in text.encode()),
    "html": html.escape,
    "entities": lambda text: html.escape(text).encode("ascii", "xmlcharrefreplace").decode(),
    "json": lambda text: json.dumps({"v": text}),
    "script": lambda text: re.sub(r"[<>&']", lambda m: f"\\u{ord(m[0]):04x}", json.dumps(text)),
    "bytes": lambda text: repr(text.encode()),
    "base64": lambda text: base64.b64encode(text.encode()).decode(),
    "base64url": lambda text: base64.urlsafe_b64encode(f"u:{text}".encode()).decode().strip("="),
    "hex": lambda text: text.encode().hex(),
}


def secret(random):
    """Its first eight letters occur nowhere else, so that a part of it can be searched for."""
    start = "".join(random.choices("bcdfghjkmnpqrstvwxz", k=8))
    rest = random.choices(
        [*"aZ7 <>&\"'\\/%+=?#;ö€😀", "%41", "&amp;", "\\n"], k=random.randint(1, 8)
    )
    return start + "".join(rest) + random.choice("x9!\\%")


def readable_in(text, secret, layers=2):
    """Whether plain decoding, which shares no code with the product, brings the secret out."""
    if secret[:8] in text:
        return True
    decoded = [re.sub(r"%([0-9A-F]{2})", lambda m: chr(int(m[1], 16)), text)]
    decoded += [
        bytes.fromhex(run).decode("latin-1") for run in re.findall(r"(?:[0-9a-f]{2}){8,}", text)
    ]
    for run in re.findall(r"[\w+/-]{11,}", text, re.ASCII):
        for tail in (run[skip:] + "AAA" for skip in range(4)):
            decoded.append(base64.urlsafe_b64decode(tail[: len(tail) // 4 * 4]).decode("latin-1"))
    return layers > 0 and readable_in("\0".join(decoded), secret, layers - 1)
