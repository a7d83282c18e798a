"""Buttons, links, toggles, tabs and menus."""

import re

from playing import Lost, click, like, on, pick, solves

from pytest_taskv3 import step


@solves("click-test")
def only_button(view):
    yield click(view.one("button"))


@solves("click-test-2", "click-test-transfer", "click-button-sequence")
def buttons_in_order(view):
    for name in re.findall(r"button (ONE|TWO)", view.asked(r"Click .*?\.")):
        yield click(view.one("button", name))


@solves("click-button", "unicode-test")
def named_button(view):
    yield click(view.one("button", view.asked(r'on the "(.+?)" button')))


@solves("click-link")
def named_link(view):
    yield click(view.one(None, view.asked(r'link "(.+?)"')))


@solves("click-dialog", "click-dialog-2")
def dialog_button(view):
    name = view.asked(r'"(.+?)"')
    yield click(view.one("button", "Close" if name == "x" else name))


@solves("click-checkboxes", "click-checkboxes-large", "click-checkboxes-transfer", "click-option")
def toggles(view):
    names = view.asked(r"Select (.+) and click Submit").split(", ")
    wanted = [view.one("checkbox|radio", name) for name in names if name != "nothing"]
    yield [*map(click, wanted), view.submit()]


@solves("click-widget")
def widget(view):
    kind = view.asked(r'a "(\w+)" widget')
    found = view.all("textbox" if kind.startswith("text") else kind)
    multiline = kind == "textarea"
    yield click(pick((c for c in found if ("multiline" in c.attributes) == multiline), kind))


@solves("focus-text", "focus-text-2")
def focus(view):
    place = view.asked(r"Focus into the (\d?)")
    yield click(view.one("textbox", nth=int(place or 1) - 1))


@solves("click-tab")
def tab(view):
    yield click(view.one("tab|link", view.asked(r"Tab #\d")))


@solves(
    "click-tab-2",
    "click-tab-2-easy",
    "click-tab-2-medium",
    "click-tab-2-hard",
    "click-collapsible-2",
    "click-collapsible-2-nodelay",
)
def link_in_a_panel(view):
    name = view.asked(r'link "(.+?)"')
    for heading in view.all("tab", like(r"^((Tab|Section) #)?\d")):
        if view.all("clickable", name):
            break
        yield click(heading)
    yield click(view.one("clickable", name))


@solves("click-collapsible", "click-collapsible-nodelay")
def expand(view):
    yield click(view.one("tab", like("^Section")))
    yield click(view.one("button", "Submit"))


@solves("click-menu")
def nested_menu(view):
    *parents, last = view.asked(r"Select (\S+)").split(">")
    for name in parents:
        yield on("hover", view.one("menuitem", name))
    yield click(view.one("menuitem", last))


@solves("click-menu-2")
def menu_by_label_or_icon(view):
    yield click(view.one("button", "Menu"))
    yield on("hover", view.one("menuitem", "Playback"))
    if "labeled" in view.first_text:
        name = view.asked(r'labeled "(.+?)"')
    else:
        # The icon has no text, so its class in the instruction is looked up in the menu's markup.
        yield step.get_html(format="html")
        html = view.results[0]
        icon = pick(re.findall(r"item with the.*?(ui-icon-[\w-]+)", html), "icon")
        name = pick(re.findall(rf"{icon}\b[^>]*></span>([A-Z][\w ]+)", html), "item").strip()
    yield click(view.one("menuitem", name))


@solves("click-pie", "click-pie-nodelay")
def pie_menu(view):
    yield click(view.one(None, "+"))
    yield click(view.one(None, view.asked(r'labeled "(.+?)"')))


@solves("navigate-tree")
def tree(view):
    name = view.asked(r'named "(.+?)"')
    opened = set()
    while not view.all(None, name):
        closed = [c for c in view.all(None, like("expandable")) if c.handle not in opened]
        opened.add(pick(closed, "closed folder").handle)
        yield click(closed[0])
    yield click(view.one(None, name))


@solves("ascending-numbers")
def ascending(view):
    """The first click blanks the other numbers, so their places in reading order are kept."""
    left = [int(line.name) for line in view.all("clickable")]
    while left:
        yield click(view.one("clickable", nth=left.index(min(left))))
        left.remove(min(left))


@solves("find-greatest")
def greatest(view):
    values = {}
    for index in range(len(view.all("clickable"))):
        yield click(view.one("clickable", nth=index))
        values[index] = int(view.one("clickable", nth=index).name)
    if not values:
        raise Lost("no card is shown")
    best = max(values, key=values.get)
    if best != index:
        yield click(view.one("clickable", nth=best))
    yield view.submit()


@solves("odd-or-even")
def parity(view):
    numbers = [int(line.name) for line in view.lines if re.fullmatch(r"-?\d+", line.name)]
    marks = [view.one("button", "Odd" if n % 2 else "Even", i) for i, n in enumerate(numbers)]
    yield [*map(click, marks), view.submit()]


@solves("generate-number")
def generate(view):
    rule, bound = view.asked(r"(odd|even|less|greater)(?: than (\d+))?")
    while True:
        yield click(view.one("button", "Generate"))
        n = int(pick((line.name for line in view.lines if line.name.isdigit()), "number"))
        limit = int(bound or 0)
        if {"odd": n % 2, "even": not n % 2, "less": n < limit, "greater": n > limit}[rule]:
            break
    yield view.submit()
