"""A recorded control as a Playwright locator."""

from __future__ import annotations

from collections.abc import Sequence

from pytest_taskv3.export.source import Source, literal, raw
from pytest_taskv3.page.element import Element

_NOT_ARIA = ("clickable", "draggable", "dropzone", "text")


def locator(source: Source, control: Element, page: Sequence[Element]) -> str:
    """`page` is the observation that the control was taken from."""
    earlier = page[: page.index(control)] if control in page else []
    twins = [line for line in page if (line.role, line.name) == (control.role, control.name)]
    if not control.name:
        position = sum(line.role == control.role for line in earlier)
        if control.role == "file":
            return f'page.locator("input[type=file]").nth({position})'
        return f"page.get_by_role({literal(control.role)}).nth({position})"
    if any(line.role == "frame" for line in earlier) and control.role not in (*_NOT_ARIA, "file"):
        found = f"framed(page, {literal(control.role)}, {source.text(control.name)})"
    else:
        found = _by_name(source, control)
    if len(twins) < 2 and not control.within:
        return found
    if control.within and source.is_known(control.within) and _is_anchored(control, earlier):
        return f"after(page, {source.text(control.within)}, {found})"
    return f"{found}.nth({sum(line in twins for line in earlier)})"


def _by_name(source: Source, control: Element) -> str:
    name = control.name
    if name.endswith("…") or not source.is_known(name):
        given = f"re.compile({raw(source.pattern(name.removesuffix('…')))})"
    else:
        # The accessible name also holds what the observation sets apart as `text` or `icon`.
        is_whole = control.attributes.keys().isdisjoint(("text", "icon"))
        given = source.text(name) + ", exact=True" * is_whole
    if control.role == "file":
        return f"page.get_by_label({given})"
    if control.role in _NOT_ARIA:
        return f"page.get_by_text({given})"
    found = f"page.get_by_role({literal(control.role)}, name={given})"
    # A rich-text editor need not have declared its role.
    return found + f".or_(page.get_by_label({given}))" * ("multiline" in control.attributes)


def _is_anchored(control: Element, earlier: Sequence[Element]) -> bool:
    """Whether its qualifier first shows as a whole text before it, with no twin in between."""
    for position, line in enumerate(earlier):
        if control.within in line.name.split(" | "):
            between = earlier[position:]
            is_text = line.role in ("text", "heading", "link")
            return is_text and all(
                (x.role, x.name) != (control.role, control.name) for x in between
            )
    return False
