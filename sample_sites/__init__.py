"""Small real sites to try the plugin on, each with an example suite.

A site is a package whose `app.create(**switches)` returns an ASGI app and its fresh state.
"""

from __future__ import annotations

import inspect
import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

from pytest_taskv3.support.errors import Taskv3Error, nearest

if TYPE_CHECKING:
    from .site import Site

NAMES = ("shop", "portal", "apply", "widgets", "traps")


def start(name: str, *, port: int = 0, **switches: Any) -> Site:
    """Serves a sample site. TASKV3_SITE_CHANGE is the default of its `change` switch, if any."""
    from .site import Site

    if name not in NAMES:
        raise Taskv3Error(f"There is no sample site {name!r}. {nearest(str(name), NAMES)}")
    create = import_module(f".{name}.app", __name__).create
    known = inspect.signature(create).parameters
    for switch in switches:
        if switch not in known:
            remedy = nearest(switch, known) if known else "It takes none."
            raise Taskv3Error(f"The {name} site has no switch {switch!r}. {remedy}")
    if "change" in known:
        switches.setdefault("change", os.environ.get("TASKV3_SITE_CHANGE") or None)
    app, state = create(**switches)
    return Site(app, state, port)
