"""The wizard's steps, and what each accepts."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

CITIES = ("Bergen", "Berlin", "Bern", "Lisbon", "Oslo", "Porto", "Portsmouth", "Tallinn")
EXPERIENCE = ("Under 2 years", "2 to 5 years", "Over 5 years")

Answers = Mapping[str, str]


@dataclass(frozen=True)
class Step:
    name: str
    heading: str
    checks: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    """For each field, the pattern that it must match and the message when it does not."""
    applies: Callable[[Answers], bool] = lambda answers: True

    def errors_in(self, form: Answers) -> dict[str, str]:
        return {
            name: message
            for name, (pattern, message) in self.checks.items()
            if not re.fullmatch(pattern, form.get(name, ""))
        }


STEPS = (
    Step(
        "contact",
        "About you",
        {"name": (r".+", "Enter your name"), "email": (r"\S+@\S+\.\w+", "Enter a full address")},
    ),
    Step("phone", "Your phone", {"phone": (r"\(\d{3}\) \d{3}-\d{4}", "Enter ten digits")}),
    Step("city", "Where you live", {"city": ("|".join(CITIES), "Pick a city from the list")}),
    Step("start", "When you can start", {"start": (r"\d{4}-\d\d-\d\d", "Enter a date")}),
    Step("permit", "Right to work", {"needs_visa": ("Yes|No", "Choose an answer")}),
    Step(
        "visa",
        "Visa details",
        {"nationality": (r".+", "Enter your nationality")},
        applies=lambda answers: answers.get("needs_visa") == "Yes",
    ),
    Step("experience", "Your experience", {"experience": ("|".join(EXPERIENCE), "Choose one")}),
    Step("resume", "Your CV", {"resume": (r"(?i).+\.(pdf|txt)", "Attach a PDF or a text file")}),
    Step("portfolio", "Your work", {"portfolio": (r"(https?://\S+)?", "Enter a web address")}),
    Step("review", "Check and send"),
)
