"""Reads the styles of a page across its frames, and shows whether a person could see a difference.

The recorded values are put back on the live page for a moment. So the two pictures to compare
have the same fonts and the same data, and none need be stored.
"""

from __future__ import annotations

import contextlib
import io
from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import count
from typing import TYPE_CHECKING, Any

from playwright.sync_api import Error

from pytest_taskv3.browser import pictures, script
from pytest_taskv3.browser.capture import Box
from pytest_taskv3.browser.failures import ToolError
from pytest_taskv3.loop.tools import Screenshot
from pytest_taskv3.page.style_diff import SKETCH, Restyling
from pytest_taskv3.page.styles import ANY, UNSET, Styled, Styles, Values
from pytest_taskv3.replay.ports import Depth, Pictures

if TYPE_CHECKING:
    from PIL.Image import Image
    from playwright.async_api import Frame

    from pytest_taskv3.browser.state import Browser

_ENOUGH_VIEWS, _MOST_VIEWS = 6, 30
"""After the first of these, only a difference that has not been in view at all is scrolled to."""
_MOST_TRIED_ALONE, _MOST_OUTLINES = 8, 30
_SEEN = ((24, 8), (3, 150))
"""A person sees so many shades of difference in so many pixels. Less is how edges were smoothed."""
_STAND_IN = "linear-gradient(#888, #888)"


class StyleReader:
    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._homes: list[tuple[Frame, int]] = []
        """For each element of the last thorough reading, its frame and its position there."""

    async def _ask(self, frame: Frame, function: str, argument: Any = None) -> Any:
        asking = script.run(frame, f"(api, given) => api.{function}(given)", argument)
        if frame.parent_frame:
            return await self._browser.runtime.bounded(asking, self._browser.timeouts.frame)
        return await self._browser.tabs.ask(asking)

    async def read(self, depth: Depth) -> Styles:
        """Empty for a page that is being left, or that has replaced what the script relies on."""
        found, homes = await self._read(self._browser.page.main_frame, depth)
        self._homes = homes if depth == "thorough" else self._homes
        return tuple(found)

    async def _read(
        self, frame: Frame, depth: Depth
    ) -> tuple[list[Styled], list[tuple[Frame, int]]]:
        browser, data = self._browser, None
        with contextlib.suppress(Error, ToolError, TimeoutError):
            options = {"ignore": browser.settings.ignored_regions, "depth": depth}
            data = await self._ask(frame, "styles", options)
        if not data:
            return [], []
        styles = data["styles"]
        if depth == "to keep":
            styles = [style.replace(": loading", f": {ANY}") for style in styles]
        found = [Styled(styles[number], *rest) for number, *rest in data["rows"]]
        homes = [(frame, at) for at in range(len(found))]
        for at, host in reversed(data["frames"]):
            if child := await self._own_frame(frame, host):
                inner, inner_homes = await self._read(child, depth)
                for outer, one in enumerate(found[: at + 1]):
                    if outer + one.size >= at:
                        found[outer] = one._replace(size=one.size + len(inner))
                found[at + 1 : at + 1], homes[at + 1 : at + 1] = inner, inner_homes
            # A frame that has not loaded is told by its lines.
            found[at] = found[at]._replace(marks=f"{found[at].marks}l")
        return found, homes

    async def _own_frame(self, parent: Frame, host: int) -> Frame | None:
        """How an advert or an embedded player looks is not the site's doing."""
        browser = self._browser
        for frame in parent.child_frames:
            is_own = frame.url.startswith("about:") or browser.origins.is_own(frame.url)
            with contextlib.suppress(Error, ToolError):
                if is_own and await browser.reader.host_of(frame) == host:
                    return frame
        return None

    async def sight_of(self, restylings: Mapping[str, Restyling]) -> dict[str, Pictures]:
        """Those of the last reading's differences that a person could see."""
        frames = [*dict.fromkeys(frame for frame, _ in self._homes)]
        seen: dict[str, Pictures] = {}
        try:
            for frame in frames:
                await self._ask(frame, "styleProof.begin", self._browser.settings.ignored_regions)
            await self._look_around(restylings, seen)
        except (Error, ToolError, TimeoutError):
            return dict.fromkeys(restylings, (None, None)) | seen
        finally:
            for frame in frames:
                with contextlib.suppress(Error, ToolError, TimeoutError):
                    await self._ask(frame, "styleProof.end")
        return seen

    async def _look_around(
        self, restylings: Mapping[str, Restyling], seen: dict[str, Pictures]
    ) -> None:
        """Scrolls to their elements in turn, and adds to `seen`."""
        todo, unviewed = {key: [*one.places] for key, one in restylings.items()}, {*restylings}
        for views in count(1):
            seen |= await self._seen_in_view(restylings, seen)
            for key in todo.keys() - seen.keys():
                hidden = await self._out_of_view(todo[key])
                if len(hidden) < len(todo[key]):
                    unviewed.discard(key)
                todo[key] = hidden
            left = [key for key in todo if todo[key] and key not in seen]
            first = [key for key in left if key in unviewed]
            if not first and views < _ENOUGH_VIEWS:
                first = left
            if not first or views == _MOST_VIEWS:
                # With no proof either way, the styles have the last word.
                seen |= dict.fromkeys(first, (None, None))
                break
            unviewed.discard(first[0])
            await self._scroll("bringIntoView", todo[first[0]].pop(0))
        for key, one in restylings.items():
            if key not in seen and {"sticky", "fixed"} & {*one.differences.get("position", ())}:
                await self._scroll("scrollPast", one.places[0])
                seen |= await self._seen_in_view(restylings, seen)

    async def _scroll(self, how: str, place: int) -> None:
        frame, at = self._homes[place]
        await self._ask(frame, f"styleProof.{how}", at)
        # The first screenshot after a scroll may still show the view before it.
        await self._screenshot()

    async def _seen_in_view(
        self, restylings: Mapping[str, Restyling], known: Iterable[str]
    ) -> dict[str, Pictures]:
        """They are put back all together first, since one may make up for another."""
        new = {key: one for key, one in restylings.items() if key not in known}
        boxes = {key: await self._boxes_in_view(one) for key, one in new.items()}
        seen = [key for key, one in new.items() if boxes[key] and not one.needs_proof]
        doubtful = [key for key, one in new.items() if key not in seen]
        now = await self._screenshot() if doubtful else None
        if now and await self._differs(now, [new[key] for key in doubtful]):
            alone = doubtful if 1 < len(doubtful) <= _MOST_TRIED_ALONE else []
            seen += [key for key in alone if await self._differs(now, [new[key]])] or doubtful
        await self._show(())
        found: dict[str, Pictures] = dict.fromkeys(seen, (None, None))
        for key in seen if self._browser.settings.screenshots else ():
            found[key] = await self._pictures(key, new[key], boxes[key])
        return found

    async def _pictures(self, key: str, one: Restyling, boxes: list[Box]) -> Pictures:
        async def outlined(boxes: list[Box]) -> Screenshot | None:
            return await pictures.thumbnail(self._browser, changed=[(key, box) for box in boxes])

        await self._show([one])
        before = await outlined(await self._boxes_in_view(one) or boxes)
        await self._show(())
        return before, await outlined(boxes)

    async def _differs(self, now: Image, restylings: Iterable[Restyling]) -> bool:
        from PIL import ImageChops, ImageFilter

        def shades(other: Image) -> Image:
            red, green, blue = ImageChops.difference(now, other).split()
            return ImageChops.lighter(ImageChops.lighter(red, green), blue)

        def is_seen(found: Image) -> bool:
            return any(sum(found.histogram()[least:]) >= pixels for least, pixels in _SEEN)

        if await self._show(restylings):
            return True
        if not is_seen(changed := shades(await self._screenshot())):
            return False
        await self._show(())
        # A clock, a video or an animated picture changes by itself.
        moving = shades(await self._screenshot()).point(lambda shade: 255 * bool(shade))
        if moving.getbbox():
            changed.paste(0, moving.filter(ImageFilter.BoxBlur(6)).point(lambda s: 255 * bool(s)))
        return is_seen(changed)

    async def _screenshot(self) -> Image:
        from PIL import Image

        taking = self._browser.page.screenshot(scale="css", caret="initial")
        return Image.open(io.BytesIO(await self._browser.tabs.ask(taking))).convert("RGB")

    async def _show(self, restylings: Iterable[Restyling]) -> bool:
        """Says whether that changes what a person can scroll, which no picture shows."""
        rules = defaultdict["Frame", list[object]](list)
        for (place, pseudo), values in (item for r in restylings for item in r.put_back.items()):
            frame, at = self._homes[place]
            rules[frame] += [[at, pseudo, _css(values)]] if values else []
        frames = dict.fromkeys(frame for frame, _ in self._homes)
        return any([await self._ask(frame, "styleProof.show", rules[frame]) for frame in frames])

    async def _boxes(self, wanted: Iterable[int]) -> dict[int, tuple[Box, bool]]:
        """Where they stand in the window, and whether a box that scrolls hides a part of each."""
        by_frame, boxes = defaultdict(list), dict[int, tuple[Box, bool]]()
        for place in wanted:
            by_frame[self._homes[place][0]].append(place)
        for frame, places in by_frame.items():
            host = (
                await (await frame.frame_element()).bounding_box() if frame.parent_frame else None
            )
            left, top = (host["x"], host["y"]) if host else (0, 0)
            found = await self._ask(frame, "styleProof.boxes", [self._homes[p][1] for p in places])
            for place, (x, y, across, down, is_cut) in zip(places, found, strict=True):
                boxes[place] = (left + x, top + y, across, down), is_cut
        return boxes

    async def _window(self) -> tuple[float, float]:
        width, height = await self._browser.page.evaluate("[innerWidth, innerHeight]")
        return width, height

    async def _boxes_in_view(self, restyling: Restyling) -> list[Box]:
        (width, height), boxes = await self._window(), await self._boxes(restyling.places)
        shown = [b for b, _ in boxes.values() if -b[2] <= b[0] < width and -b[3] <= b[1] < height]
        return shown[:_MOST_OUTLINES]

    async def _out_of_view(self, places: Iterable[int]) -> list[int]:
        """Those that must be scrolled to, to be seen whole."""
        (width, height), boxes = await self._window(), await self._boxes(places)
        return [
            place
            for place, ((x, y, across, down), is_cut) in boxes.items()
            if is_cut or min(x, y) < 0 or x + across > width or y + down > height
        ]


def _css(values: Values) -> str:
    """A grey patch stands where a picture was, since only its sketch is left."""
    known = {name: value.lstrip("~") for name, value in values.items() if value != ANY}
    if SKETCH.search(known.pop("picture", "")):
        known["background-image"] = _STAND_IN
    spelled = {k: "initial" if v == UNSET else SKETCH.sub(_STAND_IN, v) for k, v in known.items()}
    return " ".join(f"{name}: {value} !important;" for name, value in spelled.items())
