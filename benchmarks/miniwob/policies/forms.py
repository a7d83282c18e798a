"""Reading values and typing them."""

from datetime import datetime

from playing import click, fill, like, on, pick, solves


def answer(view, text):
    return [fill(view.one("textbox", nth=-1), text), view.submit()]


@solves("enter-text", "enter-text-dynamic")
def text(view):
    yield answer(view, view.asked(r'Enter "(.+?)"'))


@solves("enter-text-2")
def text_in_a_case(view):
    word, case = view.asked(r'Type "(.+?)" in all (upper|lower)')
    yield answer(view, word.upper() if case == "upper" else word.lower())


@solves("enter-date")
def date(view):
    yield answer(view, datetime.strptime(view.asked(r"[\d/]{10}"), "%m/%d/%Y").date())


@solves("enter-time")
def time(view):
    yield answer(view, f"{datetime.strptime(view.asked('Enter (.+?) as'), '%I:%M %p'):%H:%M}")


@solves("enter-password")
def password_twice(view):
    password = view.asked(r'password "(.+?)"')
    yield [*(fill(box, password) for box in view.all("textbox")), view.submit()]


@solves("login-user", "login-user-popup")
def login(view):
    values = view.asked(r'username "(.+?)" and the password "(.+?)"')
    for name, value in zip(("Username", "Password"), values, strict=True):
        yield fill(view.one("textbox", name), value)
        if cancel := view.all("button", "Cancel"):
            yield click(cancel[0])
            yield fill(view.one("textbox", name), value)
    yield click(view.one("button"))


@solves("copy-paste", "copy-paste-2")
def copy(view):
    place = int(view.asked(r"text (?:in|from) the (\d?)") or 1)
    areas = [box for box in view.all("textbox") if "multiline" in box.attributes]
    empty = [box for box in view.all("textbox") if "value" not in box.attributes]
    text = pick(areas, "text area", place - 1).attributes["value"]
    yield [fill(pick(empty, "empty box"), text), view.submit()]


@solves("scroll-text")
def last_word(view):
    text = view.one("textbox").attributes["value"]
    if text.endswith("…"):
        yield on("get_html", view.one("textbox"), format="text")
        text = view.results[0]
    yield answer(view, text.split()[-1].strip("."))


@solves("scroll-text-2")
def scroll_to_an_end(view):
    direction = "up" if view.asked(r"to the (top|bottom)") == "top" else "down"
    yield [on("scroll", view.one("textbox"), direction=direction, amount=5000), view.submit()]


@solves("sign-agreement")
def sign(view):
    if "Click the cancel button" in view.first_text:
        yield click(view.one("button", "Cancel"))
        return
    name, button = view.asked(r'name "(.+?)" then press "(.+?)"')
    yield on("scroll", view.one("textbox"), direction="down", amount=5000)
    yield [fill(view.one("textbox", "Name"), name), click(view.one("button", button))]


@solves("find-word")
def nth_word(view):
    place, paragraph = view.asked(r'the (\d+)\w\w word.*?"Submit"\. (.+)')
    yield answer(view, paragraph.split()[int(place) - 1].strip(".,"))


@solves("text-transform")
def skewed_text(view):
    yield answer(view, view.lines[1].name.replace(" ", ""))


def table_value(view, key):
    rows = (line.name.partition(" | ") for line in view.lines)
    return pick((value for name, _, value in rows if name == key and value), f"row {key}")


@solves("read-table")
def table(view):
    yield answer(view, table_value(view, view.asked(r"value of (.+?) into")))


@solves("read-table-2")
def table_into_form(view):
    boxes = view.all("textbox")
    yield [*(fill(box, table_value(view, box.name.rstrip(":"))) for box in boxes), view.submit()]


def calculate(left, sign, right):
    return {"+": left + right, "-": left - right, "x": left * right}[sign]


@solves("simple-arithmetic")
def arithmetic(view):
    left, sign, right = view.asked(r"(-?\d+) ([-+x]) (-?\d+) =")
    yield answer(view, calculate(int(left), sign, int(right)))


@solves("simple-algebra")
def algebra(view):
    left, sign, right, result = view.asked(r"(x|\d+) ([-+]) (x|\d+) = (-?\d+)")

    def holds(x):
        a, b = (x if side == "x" else int(side) for side in (left, right))
        return calculate(a, sign, b) == int(result)

    yield answer(view, pick(filter(holds, range(-200, 200)), "solution"))


@solves("guess-number")
def guess(view):
    low, high = 0, 9
    while low <= high:
        middle = (low + high) // 2
        yield [fill(view.one("spinbutton"), middle), view.submit()]
        if "higher" in view.text:
            low = middle + 1
        elif "lower" in view.text:
            high = middle - 1
        else:
            return


@solves("multi-layouts", "multi-orderings")
def movie_search(view):
    values = view.asked(r"Search for (.+?) movies directed by (.+?) from year (\d+)")
    boxes = [
        view.one("textbox", like(name)) for name in ("^genre|e genre", "director", "^year|date")
    ]
    yield [*map(fill, boxes, values), click(view.one("button|clickable", nth=-1))]


@solves("form-sequence-2")
def radio_and_box(view):
    radio, number, box = view.asked(r'the (\d)\w\w radio.*?"(-?\d+)" into the (\d)')
    yield [
        click(view.one("radio", nth=int(radio) - 1)),
        fill(view.one("textbox", nth=int(box) - 1), number),
        view.submit(),
    ]


@solves("choose-list")
def select(view):
    label = view.asked(r"Select (.+?) from the list")
    yield [on("select_option", view.one("combobox"), label=label), view.submit()]


@solves("click-scroll-list")
def select_several(view):
    labels = view.asked(r"Select (.+?) from the scroll list").split(", ")
    yield [on("select_option", view.one("listbox"), labels=labels), view.submit()]
