"""What the browser itself reports of a page: its uncaught errors, and its native dialogs."""

from __future__ import annotations

from pytest_taskv3.checks.check import Check


class PageErrors(Check):
    kind = "error"
    change_kind = "error"


class Dialogs(Check):
    kind = "dialog"
    change_kind = "message"
