"""The proof that a custom list took the row that was clicked."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field

from pytest_taskv3.browser.capture import Capture
from pytest_taskv3.browser.failures import ToolError
from pytest_taskv3.browser.fields.controls import gone, run_if_present, shown
from pytest_taskv3.browser.fields.rows import mentions, words
from pytest_taskv3.browser.invocation import Invocation
from pytest_taskv3.browser.reports import ToolFinding
from pytest_taskv3.browser.targets import Target
from pytest_taskv3.page.element import quote

_ECHOING_ROLES = {"text", "heading", "clickable", "button", "link"}


@dataclass(frozen=True)
class Face:
    """What a control shows of its choice."""

    texts: list[str]
    """The texts in and closely around it."""
    own: str
    """Its value, or the text on it."""
    is_typed: bool
    stores_nothing: bool
    """It has hidden inputs for its choice, and they are empty."""
    behind: dict[str, bool]
    """The options of a hidden select that it stands for, and whether each is selected."""

    def has_chip(self, label: str) -> bool:
        return any(_alike(text, label) for text in self.texts)


@dataclass
class Choice:
    call: Invocation
    target: Target
    label: str
    before: Face
    other_labels: list[str] = field(default_factory=list)
    texts_before: list[str] = field(default_factory=list)
    """Of the whole page."""
    title: str = ""
    """The first of the row's texts, if it has several."""
    typed: str = ""
    """The control's own text as the row was clicked."""
    was_marked: bool = False
    stayed_open: bool = False
    is_branch: bool = False
    """The row only opened a further list."""

    async def read_back(self, view: Capture) -> ToolFinding:
        label = shown(self.call, self.label)
        if self.is_branch:
            advice = "Choose among its rows with another call."
            return ToolFinding(f"{quote(label)} opened a further list. {advice}", {"value": label})
        done = f"Chose {quote(label)} in {self.target.label}"
        found = await run_if_present(self.target, "face")
        if found is None:
            return ToolFinding(gone(done), {"value": label, "gone": True})
        face = Face(**found)
        is_seen = self.was_marked or self._is_shown_by(face) or self._is_echoed_in(view)
        if face.behind.get(self.label, is_seen):
            return ToolFinding(f"{done}.", {"value": label})
        own = shown(self.call, face.own)
        if self.label not in face.behind and self._is_abbreviated_by(face):
            return ToolFinding(
                f"{done}, which now shows {quote(own)}.", {"value": label, "shows": own}
            )
        raise ToolError(
            "not_committed",
            f"{quote(label)} was clicked, but {self.target.label} did not take it"
            f"{f': it shows {quote(own)}' if own else ''}. Observe to see why, or choose another.",
            row=label,
            value=own,
        )

    def _is_shown_by(self, face: Face) -> bool:
        if face.own != self.typed and face.own in self.other_labels:
            return False
        new = Counter(face.texts) - Counter(self.before.texts)
        pieces = [" ".join(new), *new, *(piece for text in new for piece in text.split(","))]
        if face.has_chip(self.label) or any(map(self._is_chip, pieces)):
            return True
        if not self._is_named_in(face.own):
            return False
        is_our_own_text = face.is_typed and face.own == self.typed
        return not (is_our_own_text and (self.stayed_open or face.stores_nothing))

    def _is_echoed_in(self, view: Capture) -> bool:
        """Some lists add their choice to the page elsewhere, and empty themselves."""
        names = Counter(item.name for item in view.items if item.role in _ECHOING_ROLES)
        new = names - Counter(self.texts_before)
        rows_remain = any(other in new for other in self.other_labels)
        return not rows_remain and any(map(self._is_chip, new))

    def _is_abbreviated_by(self, face: Face) -> bool:
        """As when "Norway" is shown as "+47"."""
        is_new = face.own not in ("", self.before.own, self.typed)
        return is_new and not any(_alike(face.own, other) for other in self.other_labels)

    def _is_chip(self, text: str) -> bool:
        """The row's title, or its label with a word beside it. A sentence may be a complaint."""
        if self.title and _alike(text, self.title):
            return True
        return self._is_named_in(text) and len(words(text)) <= len(words(self.label)) + 1

    def _is_named_in(self, text: str) -> bool:
        """A row that reads "Equatorial Guinea" is not the one that reads "Guinea"."""
        longer = (other for other in self.other_labels if mentions(other, self.label))
        return mentions(text, self.label) and not any(mentions(text, other) for other in longer)


def _alike(text: str, label: str) -> bool:
    return text == label or (bool(words(label)) and words(text) == words(label))
