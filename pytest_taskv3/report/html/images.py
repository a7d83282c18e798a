"""Keeps a report small: its screenshots are WebP, and shrink only when there are very many."""

from __future__ import annotations

import io
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

_RUNGS = ((1024, 45), (800, 40), (640, 35), (520, 30))
"""Widths and qualities, the best first. Below the last, a page could not be made out."""
_SAMPLES = 24
_MARGIN = 0.9
_BATCH = 64


def fitted(jpegs: Sequence[Path], room: int) -> Iterator[tuple[str, bytes]]:
    """Each file's stem and WebP, in about `room` bytes altogether."""
    total = sum(path.stat().st_size for path in jpegs)
    if not total:
        return
    sample = jpegs[:: max(1, len(jpegs) // _SAMPLES)]
    allowed = sum(path.stat().st_size for path in sample) * room / total * _MARGIN
    with ThreadPoolExecutor() as pool:
        for width, quality in _RUNGS:
            shrink = partial(_shrunk, width=width, quality=quality)
            if total <= room or sum(map(len, pool.map(shrink, sample))) <= allowed:
                break
        for start in range(0, len(jpegs), _BATCH):
            batch = jpegs[start : start + _BATCH]
            for path, image in zip(batch, pool.map(shrink, batch), strict=True):
                yield path.stem, image


def _shrunk(path: Path, width: int, quality: int) -> bytes:
    from PIL import Image

    output = io.BytesIO()
    with Image.open(path) as image:
        image.thumbnail((width, width), Image.Resampling.HAMMING)
        image.save(output, "WEBP", quality=quality, method=2)
    return output.getvalue()
