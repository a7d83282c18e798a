"""One offline file. Until it is written, runs wait on disk, so that memory stays flat.

Runs and images sit in inert script elements, which the page reads when a run is opened.
"""

from __future__ import annotations

import base64
import hashlib
import json
import tempfile
from collections.abc import Iterator, Sequence
from importlib.resources import files
from pathlib import Path
from typing import Any

from pytest_taskv3.report.html.images import fitted
from pytest_taskv3.report.rates import COLUMNS
from pytest_taskv3.report.results import Result, RunResult
from pytest_taskv3.report.totals import Totals
from pytest_taskv3.support.errors import Taskv3Error
from pytest_taskv3.support.text import one_line

_TARGET_BYTES = 27_000_000
_LONGEST_MESSAGE = 20_000


class HtmlReport:
    def __init__(self) -> None:
        self._spool = tempfile.TemporaryDirectory(prefix="taskv3-")
        self._folder = Path(self._spool.name)
        self._index: list[dict[str, Any]] = []

    def close(self) -> None:
        self._spool.cleanup()

    def add(self, result: Result, message: str, runs: Sequence[dict[str, Any]]) -> None:
        """`runs` has the page and the images of each run of the test."""
        message = "\n".join(map(one_line, message[-_LONGEST_MESSAGE:].split("\n")))
        shared = {"message": message, "warning": result.warning}
        for run, shown in zip(result.runs, runs, strict=True):
            for key, image in shown["images"].items():
                (self._folder / f"{key}.jpeg").write_bytes(base64.b64decode(image))
            accepted = [one_line(change) for change in run.accepted]
            self._keep(result, run, shown["page"] | shared | {"accepted": accepted})
        if result.verdict == "failed" and not runs:
            self._keep(result, RunResult("", "interrupted", "", 0), shared)

    def _keep(self, result: Result, run: RunResult, page: dict[str, Any]) -> None:
        key = f"run-{len(self._index)}"
        (self._folder / f"{key}.html").write_text(_data(key, page), encoding="ascii")
        self._index.append(
            {
                "key": key,
                "test": one_line(result.nodeid),
                "goal": one_line(" ".join(run.title.split()), 500),
                "verdict": result.verdict,
                "how": run.how,
                "status": run.status,
                "turns": run.turns,
                "by": ", ".join(run.answered_by),
                "firings": run.firings,
                "spent": str(run.spent) if run.spent.calls else "",
                "saved": str(run.saved) if run.saved.calls else "",
                "cause": result.cause and result.cause.signature,
            }
        )

    def write(self, path: Path, totals: Totals) -> None:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("w", encoding="utf-8", newline="\n") as file:
                file.writelines(self._pieces(totals))
        except OSError as error:
            raise Taskv3Error(f"Cannot write {path}: {error.strerror}.") from None

    def _pieces(self, totals: Totals) -> Iterator[str]:
        style, script = _asset("report.css"), _asset("report.js")
        policy = (
            f"default-src 'none'; img-src data:; "
            f"style-src '{_hash(style)}'; script-src '{_hash(script)}'"
        )
        yield _asset("report.html").format(policy=policy, style=style)
        yield _data("overview", self._overview(totals))
        pages = sorted(self._folder.glob("*.html"))
        yield from (page.read_text(encoding="ascii") for page in pages)
        room = (_TARGET_BYTES - sum(page.stat().st_size for page in pages)) * 3 // 4
        for key, image in fitted(sorted(self._folder.glob("*.jpeg")), room):
            url = f"data:image/webp;base64,{base64.b64encode(image).decode()}"
            yield f'<script type="text/plain" id="image-{key}">{url}</script>\n'
        yield f"<script>{script}</script>\n"

    def _overview(self, totals: Totals) -> dict[str, Any]:
        return {
            "headline": totals.headline(),
            "notice": totals.cap_notice(),
            "tests": totals.tests,
            "runs": sorted(self._index, key=lambda run: (run["verdict"] != "failed", run["test"])),
            "causes": [
                {
                    "signature": group.cause.signature,
                    "text": one_line(str(group.cause)),
                    "tests": len(group.tests),
                }
                for group in totals.groups
            ],
            "columns": COLUMNS,
            "rates": [[*map(one_line, rate.cells())] for rate in totals.rates],
        }


def _asset(name: str) -> str:
    return (files(__package__) / name).read_text(encoding="utf-8")


def _hash(text: str) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()


def _data(key: str, data: Any) -> str:
    """With no `<` left, no text can end the element."""
    text = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    return f'<script type="application/json" id="{key}">{text}</script>\n'
