"""How the effects and findings of a checkpoint differ from the recorded ones."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from pytest_taskv3.page.changes import ChangeKind, Equality, PageChange
from pytest_taskv3.page.diff import inner_field, same_data, with_recorded_keys
from pytest_taskv3.page.element import quote
from pytest_taskv3.page.findings import is_tolerated, paired_findings
from pytest_taskv3.page.state import CANCELLED, Effect, EffectKind

_KINDS: dict[EffectKind, ChangeKind] = {
    "request": "request",
    "socket": "request",
    "error": "error",
    "console": "error",
    "download": "download",
    "dialog": "message",
}
_ABSENT: Any = object()
_EMPTY: tuple[Any, ...] = ("", None, [], {})

Stored = Callable[[Any, str], Any]
"""Names the noise in a live value, given its field."""


@dataclass(frozen=True)
class EffectRow:
    old: Effect | None
    new: Effect | None
    change: PageChange | None = None


def diff_effects(
    old: Sequence[Effect], new: Sequence[Effect], equality: Equality, where: str
) -> list[EffectRow]:
    """Their order does not count."""
    free = list(new)
    partners: dict[int, tuple[Effect, bool]] = {}
    for fits in (_is_same, _has_same_subject, _has_same_address):
        for at, effect in enumerate(old):
            others = (o for o in free if o.kind == effect.kind and fits(effect, o, equality))
            if at not in partners and (other := next(others, None)):
                partners[at] = other, fits is _is_same
                free.remove(other)
    rows = []
    for at, effect in enumerate(old):
        other, is_same = partners.get(at, (None, False))
        change = None if is_same else _change(effect, other, equality, where)
        rows.append(EffectRow(effect, other, change))
    added = (EffectRow(None, e, PageChange(_KINDS[e.kind], "", _line(e), where)) for e in free)
    return [*rows, *added]


def diff_findings(
    old: Sequence[Effect], new: Sequence[Effect], equality: Equality, where: str
) -> list[EffectRow]:
    return [EffectRow(*row) for row in paired_findings(old, new, equality, where)]


def _is_same(old: Effect, new: Effect, equality: Equality) -> bool:
    return _has_same_subject(old, new, equality) and not any(_differences(old, new, equality))


def _has_same_subject(old: Effect, new: Effect, equality: Equality) -> bool:
    if old.kind == "request":
        answers = {effect.subject.rpartition(" → ")[2] for effect in (old, new)}
        if CANCELLED in answers and all(a == CANCELLED or a[0] in "23" for a in answers):
            return _has_same_address(old, new, equality)
    return equality.same(old.subject, new.subject, old.kind)


def _has_same_address(old: Effect, new: Effect, equality: Equality) -> bool:
    then, now = (effect.subject.rpartition(" → ")[0] for effect in (old, new))
    return old.kind == "request" and equality.same(then, now, old.kind)


def _differences(old: Effect, new: Effect, equality: Equality) -> Iterator[tuple[str, Any, Any]]:
    """Each field that differs: its path, and its two values."""

    def walk(then: Any, now: Any, path: str, field: str) -> Iterator[tuple[str, Any, Any]]:
        if isinstance(then, dict) and isinstance(now, dict):
            now = with_recorded_keys(then, now, equality)
            for key in {**then, **now}:
                sides = then.get(key, _ABSENT), now.get(key, _ABSENT)
                yield from walk(*sides, inner_field(path, key), inner_field(field, key))
        elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
            for at, sides in enumerate(zip(then, now, strict=True)):
                yield from walk(*sides, inner_field(path, str(at)), inner_field(field, "*"))
        elif is_tolerated(then, now, field):
            return
        elif then is _ABSENT or now is _ABSENT or not same_data(then, now, equality, field):
            yield path, then, now

    return walk(dict(old.fields), dict(new.fields), "", f"{old.kind}:")


def _change(old: Effect, new: Effect | None, equality: Equality, where: str) -> PageChange:
    """It shows only the fields that differ, so that every test has the same change."""
    if new is None:
        return PageChange(_KINDS[old.kind], _line(old), "", where)
    differences = list(_differences(old, new, equality))
    then = {path: value for path, value, _ in differences if value is not _ABSENT}
    now = {path: value for path, _, value in differences if value is not _ABSENT}
    has_optional_fields = not then and all(value in _EMPTY for value in now.values())
    is_harmless = has_optional_fields and _has_same_subject(old, new, equality)
    kind = "added" if is_harmless and old.kind == "request" else _KINDS[old.kind]
    return PageChange(
        kind, _line(replace(old, fields=then)), _line(replace(new, fields=now)), where
    )


def _line(effect: Effect) -> str:
    if effect.kind == "request":
        return effect.line
    return f"{effect.kind}: {replace(effect, subject=quote(effect.subject)).line}"


def merged_effects(
    rows: Sequence[EffectRow],
    takes: Callable[[PageChange], bool],
    stored: Stored,
    equality: Equality,
) -> tuple[Effect, ...]:
    """The recorded effects with some changes made."""

    def merge(then: Any, now: Any, field: str) -> Any:
        if isinstance(then, dict) and isinstance(now, dict):
            now = with_recorded_keys(then, now, equality)
            return {
                k if k in then else stored(k, "key"): merge(
                    then.get(k, _ABSENT), item, inner_field(field, k)
                )
                for k, item in now.items()
            }
        if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
            return [merge(*pair, inner_field(field, "*")) for pair in zip(then, now, strict=True)]
        is_same = then is not _ABSENT and same_data(then, now, equality, field)
        return then if is_same else stored(now, field)

    merged = []
    for row in rows:
        if not (row.change and takes(row.change)):
            merged.append(row.old)
        elif new := row.new:
            old = row.old or Effect(new.kind, _ABSENT)
            fields = merge(dict(old.fields), dict(new.fields), f"{new.kind}:")
            merged.append(Effect(new.kind, merge(old.subject, new.subject, new.kind), fields))
    return tuple(filter(None, merged))
