"""What kind of failure a run or an error is, told from guards and error classes, never prose."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from pytest_taskv3.loop.conversation import ModelError
from pytest_taskv3.loop.outcome import LoopOutcome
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
_BY_ERROR_CLASS = {
    "stale_ref": Category.ELEMENT_NOT_FOUND,
    "ambiguous_selector": Category.ELEMENT_NOT_FOUND,
    "no_matching_row": Category.ELEMENT_NOT_FOUND,
    "disabled": Category.WRONG_PAGE_STATE,
    "covered": Category.WRONG_PAGE_STATE,
    "not_editable": Category.WRONG_PAGE_STATE,
    "text_not_held": Category.WRONG_PAGE_STATE,
}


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
    # Only the last of each counts: the run got past the earlier ones.
    for action in outcome.actions[-1:]:
        if not action.ok and action.tool == "solve_captcha":
            yield Category.ANTI_BOT_DETECTION
        if action.error_class in _BY_ERROR_CLASS:
            yield _BY_ERROR_CLASS[action.error_class]
        if not action.ok and action.tool == "navigate":
            yield Category.NAVIGATION_FAILURE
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
