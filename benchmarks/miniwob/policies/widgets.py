"""Date pickers, sliders, typeaheads and editors."""

import re
from datetime import datetime

from playing import Lost, click, fill, like, on, pick, solves

from pytest_taskv3 import step

COLOURS = {
    "aqua": "00ffff",
    "black": "000000",
    "blue": "0000ff",
    "gold": "ffd700",
    "gray": "808080",
    "green": "008000",
    "lime": "00ff00",
    "magenta": "ff00ff",
    "maroon": "800000",
    "navy": "000080",
    "olive": "808000",
    "orange": "ffa500",
    "pink": "ffc0cb",
    "purple": "800080",
    "red": "ff0000",
    "silver": "c0c0c0",
    "teal": "008080",
    "white": "ffffff",
    "yellow": "ffff00",
}


def pick_date(view, box):
    wanted = datetime.strptime(view.asked(r"\d\d/\d\d/\d{4}"), "%m/%d/%Y")
    yield click(box)
    while True:
        title = pick(re.findall(r"\b([A-Z][a-z]+)\s(\d{4})\b", view.text), "month")
        shown = datetime.strptime(" ".join(title), "%B %Y")
        if shown == wanted.replace(day=1):
            break
        yield click(view.one(None, "Prev" if wanted < shown else "Next"))
    yield click(view.one("link", str(wanted.day)))


@solves("choose-date", "choose-date-easy", "choose-date-medium", "choose-date-nodelay")
def date_picker(view):
    yield from pick_date(view, view.one("textbox"))
    yield view.submit()


def slide(view, index, wanted):
    """The slider has no ARIA value: its number is the text beside it."""

    def value():
        names = (line.name for line in view.lines if re.fullmatch(r"-?\d+", line.name))
        return int(pick(names, "slider's value", index))

    yield click(view.one(None, like("^(ui-)?slider"), index))
    if distance := wanted - value():
        yield [step.press_key("ArrowRight" if distance > 0 else "ArrowLeft")] * abs(distance)
    if value() != wanted:
        raise Lost(f"the slider shows {value()}, not {wanted}")


@solves("use-slider")
def slider(view):
    yield from slide(view, 0, int(view.asked(r"Select (-?\d+)")))
    yield view.submit()


@solves("use-slider-2")
def sliders(view):
    for index, wanted in enumerate(view.asked(r"\[(\d+),(\d+),(\d+)\]")):
        yield from slide(view, index, int(wanted))
    yield view.submit()


@solves("form-sequence")
def slider_and_checkbox(view):
    wanted, place = view.asked(r"Select (-?\d+) with the slider, click the (\d)")
    yield from slide(view, 0, int(wanted))
    yield [click(view.one("checkbox", nth=int(place) - 1)), view.submit()]


@solves("use-spinner")
def spinner(view):
    wanted = int(view.asked(r"Select (-?\d+)"))
    arrow = view.one("button", nth=0 if wanted > 0 else 1)
    yield [*[click(arrow)] * abs(wanted), view.submit()]


@solves("form-sequence-3")
def drawn_dropdown(view):
    value, button = view.asked(r'Choose (.+?) from the dropdown.*labeled "(.+?)"')
    yield on("select_combobox", view.one(), value=value)
    yield click(view.one("button", button))


@solves("use-autocomplete", "use-autocomplete-nodelay")
def autocomplete(view):
    start, end = view.asked(r'starts with "(.+?)"(?: and ends with "(.+?)")?')
    yield fill(view.one("textbox|combobox"), start)
    rows = view.all("clickable|option|menuitem", like(f"^{re.escape(start)}"))
    yield click(pick((row for row in rows if row.name.endswith(end or "")), "suggestion"))
    yield view.submit()


@solves("use-colorwheel")
def colour_by_name(view):
    yield [fill(view.one("textbox"), COLOURS[view.asked(r"Select (\w+) with")]), view.submit()]


def nearest_swatch(html, colour):
    def distance(swatch):
        pairs = zip(bytes.fromhex(swatch), bytes.fromhex(COLOURS[colour]), strict=True)
        return sum((a - b) ** 2 for a, b in pairs)

    swatches = re.findall(r'<span[^>]*data-value="#([0-9a-f]{6})"', html)
    return pick(sorted(swatches, key=distance), "swatch")


@solves("text-editor")
def editor(view):
    word, style = view.asked(r"(?:everything|the text (\S+)) the (?:style|color) (\w+)")
    box = view.one("textbox")
    keys = ["Control+a"]
    if word:
        words = box.attributes["value"].split(" ")
        before = sum(len(other) + 1 for other in words[: words.index(word)])
        keys = ["Control+Home", *["ArrowRight"] * before, *["Shift+ArrowRight"] * len(word)]
    yield [click(box), *map(step.press_key, keys)]
    if style in COLOURS:
        # The swatches have no text, so their colours are read from the markup.
        yield [click(view.one(None, like("picker|color"))), step.get_html(format="html")]
        swatch = nearest_swatch(view.results[1], style)
        yield step.call("click", selector=f'span[data-value="#{swatch}"]')
    else:
        yield click(view.one("button", like(style[:4])))
    yield view.submit()
