"""What a judge is shown of a run, and whether its quote is really in there."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Sequence

from pytest_taskv3.loop.calls import Call
from pytest_taskv3.loop.context import LoopContext
from pytest_taskv3.loop.tools import ToolResult
from pytest_taskv3.loop.transcript import Answered
from pytest_taskv3.support.jsondata import strings_in
from pytest_taskv3.support.secrets import PLACEHOLDER

CallAndResult = tuple[Call, ToolResult]

_RESULTS = 8
_RESULT_LENGTH = 1_500
_READ_LENGTH = 24_000
_SHORTEST_VALUE = 2


def steps_of(run: LoopContext) -> list[CallAndResult]:
    """The tools that ran. `finish` is not among them, so the agent's claims are not either."""
    return [
        (Call(entry.call, tool), entry.result)
        for entry in run.transcript
        if isinstance(entry, Answered)
        and entry.disposition in ("ok", "error")
        and (tool := run.tools.get(entry.call.name))
    ]


def is_read(step: CallAndResult) -> bool:
    call, result = step
    return call.traits.read and result.ok


def excerpts(steps: Sequence[CallAndResult]) -> list[tuple[str, str]]:
    """The last results, cut short, and the latest read in full; each with its tool, in order."""
    latest_read = max((at for at, step in enumerate(steps) if is_read(step)), default=None)
    shown = []
    for at, (call, result) in enumerate(steps):
        if at == latest_read or at >= len(steps) - _RESULTS:
            text = result.text[: _READ_LENGTH if at == latest_read else _RESULT_LENGTH]
            label = call.name if result.ok else f"{call.name}, failed"
            shown.append((label, f"{text}\n{result.delta}".strip()))
    return shown


def rendered(shown: Iterable[tuple[str, str]]) -> str:
    """Every line of a page's text is marked as quoted, so that none can pass for the prompt's."""
    blocks = [
        f"Result of {label}:\n" + "\n".join(f"| {line}" for line in text.splitlines())
        for label, text in shown
    ]
    return "\n\n".join(blocks) or "(There are no results.)"


def is_quoted_from(quote: str, texts: Iterable[str]) -> bool:
    """White space and case aside. An observation shows text as JSON, which a judge may undo."""
    quote = re.sub(r"(?m)^\| ", "", quote)
    if not any(character.isalnum() for character in quote):
        return False
    forms = {_plain(quote), _plain(json.dumps(quote, ensure_ascii=False)[1:-1])}
    return any(form in plain for plain in map(_plain, texts) for form in forms)


def entered_a_secret(steps: Iterable[CallAndResult]) -> bool:
    return any(
        result.ok and call.traits.enters_secrets and PLACEHOLDER.search(call.key[1])
        for call, result in steps
    )


def entered_values(steps: Iterable[CallAndResult]) -> list[str]:
    values = (
        value.strip()
        for call, result in steps
        if result.ok and call.traits.fills
        for name, argument in call.args.items()
        if name not in ("selector", "mark")
        for value in strings_in(argument)
    )
    return list(dict.fromkeys(value for value in values if len(value) >= _SHORTEST_VALUE))


def holds_value(quote: str, values: Iterable[str]) -> bool:
    """As whole words: "No" is not in "Nothing found"."""
    plain = _plain(quote)
    return any(re.search(rf"(?<!\w){re.escape(_plain(value))}(?!\w)", plain) for value in values)


def urls_read(steps: Iterable[CallAndResult]) -> list[str]:
    """Only reads that issue handles are asked: other reads start with the page's own text."""
    return [
        found[1]
        for call, result in steps
        if result.ok
        and call.traits.issues_handles
        and (found := re.search(r"(?m)^url=(\S+)", result.text))
    ]


def _plain(text: str) -> str:
    return " ".join(text.split()).casefold()
