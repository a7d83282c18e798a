"""What may be done about each kind of change. `docs/recording.md` has the same table."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from pytest_taskv3.page.changes import ChangeKind, PageChange, ShownChange

AnyChange = TypeVar("AnyChange", PageChange, ShownChange)


class Policy(NamedTuple):
    heals: bool
    """`--taskv3-heal` takes it."""
    heals_with_consent: bool
    """`--taskv3-heal --snapshot-update` takes it."""
    accepts_wholesale: bool
    """`taskv3 accept --all` takes it. Any other change must be asked for."""


_HARMLESS, _VISIBLE = Policy(True, True, True), Policy(False, True, True)
_GRAVE = Policy(False, False, False)

POLICIES: dict[ChangeKind, Policy] = {
    "added": _HARMLESS,
    "moved": _HARMLESS,
    "renamed": _VISIBLE,
    "text": _VISIBLE,
    "removed": _VISIBLE,
    "state": _VISIBLE,
    "message": Policy(False, True, False),
    "request": _GRAVE,
    "error": _GRAVE,
    "download": _GRAVE,
    "layout": _GRAVE,
}
"""From the mildest to the gravest."""
BEHAVIOUR = frozenset(["request", "error", "download"])
"""The kinds which say that an action had another effect."""


def distinct(changes: Iterable[AnyChange]) -> list[AnyChange]:
    """Each change once. Text that answers an action is still a message on the next checkpoint."""
    gravity = list(POLICIES).index
    kept: dict[str, AnyChange] = {}
    for change in changes:
        if change.id not in kept or gravity(change.kind) > gravity(kept[change.id].kind):
            kept[change.id] = change
    return list(kept.values())
