"""The closed list of ways in which a browser tool can fail."""

from __future__ import annotations

from typing import Any, Literal

ErrorClass = Literal[
    "bad_argument",
    "invalid_selector",
    "not_found",
    "stale_ref",
    "ambiguous_selector",
    "not_visible",
    "disabled",
    "covered",
    "wrong_control",
    "not_toggled",
    "not_editable",
    "text_not_held",
    "no_matching_row",
    "ambiguous_row",
    "not_committed",
    "unknown_file",
    "file_not_accepted",
    "unknown_secret",
    "origin_not_allowed",
    "navigation_failed",
    "no_such_tab",
    "timeout",
    "page_changed",
    "page_loading",
    "page_unresponsive",
    "page_unreadable",
    "page_crashed",
    "page_closed",
]

PAGE_GONE: dict[ErrorClass, str] = {
    "page_loading": "The page is still waiting for the server. Wait, or navigate elsewhere.",
    "page_unresponsive": "The page does not respond: a script on it is not ending. "
    "If it stays so, finish and say that the page hung.",
    "page_unreadable": "The page's own scripts keep it from being read. Navigate elsewhere.",
    "page_crashed": "The page crashed and cannot be used. Finish and say so.",
    "page_closed": "The page closed itself and no other tab is open. Finish and say so.",
}


class ToolError(Exception):
    """`message` tells the model what to do next; `facts` say the same without the wording."""

    def __init__(self, error_class: ErrorClass, message: str, **facts: Any) -> None:
        super().__init__(message)
        self.error_class = error_class
        self.message = message
        self.facts = facts


def page_gone(error_class: ErrorClass) -> ToolError:
    return ToolError(error_class, PAGE_GONE[error_class])
