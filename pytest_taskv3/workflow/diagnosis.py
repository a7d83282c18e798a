"""What kind of failure a run or an error is, told from guards and error classes, never prose."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from pytest_taskv3.loop.conversation import ModelError
from pytest_taskv3.loop.outcome import LoopOutcome
from pytest_taskv3.loop.transcript import Answered
from pytest_taskv3.replay.drift import Drift
from pytest_taskv3.workflow.tracking import Category, Failure

_BY_GUARD = {
    "navigation_dead_end": Category.NAVIGATION_FAILURE,
    "perception_stall": Category.WRONG_PAGE_STATE,
    "action_loop": Category.WRONG_PAGE_STATE,
    "page_refresh_exhausted": Category.WRONG_PAGE_STATE,
}
_BY_FIRING = {
    "credential_resubmit": Category.AUTH_FAILURE,
    "verification": Category.AUTH_FAILURE,
}
_BY_HTTP_STATUS = {
    401: Category.AUTH_FAILURE,
    403: Category.AUTH_FAILURE,
    429: Category.ANTI_BOT_DETECTION,
}
_ERROR_CLASSES = {
    Category.ELEMENT_NOT_FOUND: (
        *("invalid_selector", "not_found", "stale_ref", "ambiguous_selector", "not_visible"),
        *("wrong_control", "no_matching_row", "ambiguous_row", "no_such_tab"),
    ),
    Category.WRONG_PAGE_STATE: (
        *("disabled", "covered", "not_toggled", "not_editable", "text_not_held"),
        *("not_committed", "file_not_accepted", "page_changed"),
    ),
    Category.PARAMETER_BINDING_ERROR: ("unknown_file", "unknown_secret"),
    Category.NAVIGATION_FAILURE: ("origin_not_allowed", "navigation_failed"),
    Category.PAGE_LOAD_TIMEOUT: ("timeout", "page_loading"),
    Category.BROWSER_ERROR: ("page_unreadable", "page_unresponsive", "page_crashed", "page_closed"),
    Category.DATA_EXTRACTION_FAILURE: ("invalid_output",),
}
_BY_ERROR_CLASS = {name: category for category, names in _ERROR_CLASSES.items() for name in names}


def category_of(outcome: LoopOutcome) -> Category:
    """The top category of a run that did not complete."""
    return next(_categories(outcome), Category.UNKNOWN)


def _categories(outcome: LoopOutcome) -> Iterator[Category]:
    """The likeliest cause first."""
    if outcome.status == "loop_error":
        yield Category.LLM_ERROR
    if outcome.guard == "navigation_dead_end":
        yield _BY_GUARD[outcome.guard]
    for firing in outcome.guard_firings:
        if firing.guard in _BY_FIRING and firing.action != "shadow":
            yield _BY_FIRING[firing.guard]
    if outcome.status == "budget_exhausted":
        yield Category.MAX_STEPS_EXCEEDED
    # Only the last action counts, and the calls since: the run got past the earlier ones.
    last = outcome.actions[-1] if outcome.actions else None
    if last and not last.ok and last.tool == "solve_captcha":
        yield Category.ANTI_BOT_DETECTION
    since = last.turn if last else 0
    calls = [it for it in outcome.transcript if isinstance(it, Answered) and it.turn > since]
    for name in [
        *(it.result.error_class for it in reversed(calls)),
        last.error_class if last else None,
    ]:
        if name in _BY_ERROR_CLASS:
            yield _BY_ERROR_CLASS[name]
    for request in outcome.requests:
        if request.status in _BY_HTTP_STATUS:
            yield _BY_HTTP_STATUS[request.status]
    if outcome.guard in _BY_GUARD:
        yield _BY_GUARD[outcome.guard]


def failure_of(ending: object) -> Failure | None:
    """For any outcome of this package, a `Drift` or an error. A real success has none."""
    if isinstance(ending, BaseException):
        return Failure(_category_of_error(ending), str(ending) or type(ending).__name__)
    if isinstance(ending, LoopOutcome):
        return None if ending.status == "completed" else Failure(category_of(ending), ending.reason)
    failure: Failure | None = getattr(ending, "failure", None)
    return failure


def _category_of_error(error: BaseException) -> Category:
    if isinstance(error, Drift):
        return Category.DRIFT
    if isinstance(error, ModelError):
        return Category.LLM_ERROR
    # Told by its module, so that Playwright is not imported for this.
    if type(error).__module__.startswith("playwright."):
        timed_out = type(error).__name__ == "TimeoutError"
        return Category.PAGE_LOAD_TIMEOUT if timed_out else Category.BROWSER_ERROR
    return Category.UNKNOWN


def trace_of(runs: Iterable[LoopOutcome]) -> list[tuple[str, str | None]]:
    """The (action, element) pairs of runs, for `action_fingerprint`."""
    return [(action.tool, action.target) for run in runs for action in run.actions]
