"""Small applications, with several screens or repeated rows."""

import re

from playing import click, fill, like, pick, solves

from policies.widgets import pick_date
from pytest_taskv3 import step


def following(view, line, name):
    """The first control with this name after a line, which is the one in its row."""
    return pick((c for c in view.after(line) if c.handle and like(name).search(c.name)), name)


@solves(
    "email-inbox",
    "email-inbox-delete",
    "email-inbox-forward",
    "email-inbox-important",
    "email-inbox-noscroll",
    "email-inbox-reply",
    "email-inbox-star-reply",
)
def email(view):
    sender, action = view.asked(r"email by (\S+) and (?:click the )?(\w+)")
    row = view.one(None, like(rf"^{re.escape(sender)}\b"))
    if action in ("trash", "star"):
        yield click(following(view, row, f"^{action}"))
        return
    yield click(row)
    yield click(view.one(None, like(f"^{action}$")))
    if action == "reply":
        yield fill(view.one("textbox"), view.asked(r'with the text "(.+?)"'))
    else:
        yield fill(view.one("textbox"), view.asked(r"that email to (\S+?)\."))
    yield click(view.one(None, like("^send")))


def posts_by(view, user):
    return [line for line in view.lines[1:] if user in line.name.split() and not line.handle]


@solves("social-media")
def one_post(view):
    user, action = view.asked(r'user (@\w+), click on the "(.+?)"')
    post = pick(posts_by(view, user), "post")
    if action in ("Reply", "Retweet", "Like"):
        yield click(following(view, post, f"^{action}"))
    else:
        yield click(following(view, post, "^more"))
        yield click(view.one(None, like(f"^{action}")))


@solves("social-media-all", "social-media-some")
def many_posts(view):
    action, count, user = view.asked(r'the "(.+?)" button on (all|\d+) posts? by (@\w+)')
    posts = posts_by(view, user)[: None if count == "all" else int(count)]
    yield [*(click(following(view, post, f"^{action}")) for post in posts), view.submit()]


@solves("search-engine")
def search(view):
    words, place = view.asked(r'enter "(.+?)".*click the (\d+)')
    yield [fill(view.one("textbox"), words), click(view.one("button", "Search"))]
    page, index = divmod(int(place) - 1, 3)
    if page:
        yield click(view.one("link", str(page + 1)))
    yield click(view.one("link", nth=index))


@solves("phone-book")
def contact(view):
    name, field = view.asked(r"Find (\S+) in .*? on their (phone|email|address)")
    while not any(line.role == "heading" and line.name == name for line in view.lines):
        yield click(view.one("link", ">"))
    yield click(view.one("clickable", nth=("phone", "email", "address").index(field)))


@solves("order-food")
def order(view):
    if "one of each" in view.first_text:
        names = view.lines[0].name.partition(": ")[2].split(", ")
        rows = [pick((x for x in view.lines if x.name == n.strip()), n) for n in names]
    else:
        count, kind = view.asked(r"Order (\d+) items that are (\S+)")
        rows = [pick((x for x in view.lines if x.name == kind), kind)] * int(count)
    adds = [click(following(view, row, r"^\+$")) for row in rows]
    yield [*adds, click(view.one("button", "Order!"))]


def book_the_best(view):
    kind = view.asked(r"cheapest|most expensive|shortest|longest")
    buttons = view.all("button", like(r"\$\d"))
    if kind in ("shortest", "longest"):
        measures = [60 * int(h) + int(m) for h, m in re.findall(r"(\d+)h (\d+)m", view.text)]
    else:
        measures = [int(button.name.partition("$")[2]) for button in buttons]
    ranked = sorted(zip(measures, buttons, strict=True), key=lambda pair: pair[0])
    return click(pick(ranked, "flight", 0 if kind in ("cheapest", "shortest") else -1)[1])


@solves("buy-ticket")
def ticket(view):
    yield book_the_best(view)


@solves("book-flight", "book-flight-nodelay")
def flight(view):
    places = view.asked(r"from: (.+?) to: (.+?) on \d")
    for name, place in zip(("^From", "^To"), places, strict=True):
        yield fill(view.one("textbox|combobox", like(name)), place)
        wanted = rf"\({place}\)" if re.fullmatch("[A-Z]{3}", place) else re.escape(place)
        yield click(view.one("clickable|option|menuitem", re.compile(wanted)))
    yield from pick_date(view, view.one("textbox", like("date")))
    yield click(view.one("button", "Search"))
    yield book_the_best(view)


def run_command(view, command):
    keys = ["Space" if key == " " else key for key in command]
    return [click(view.one()), *map(step.press_key, [*keys, "Enter"])]


@solves("terminal")
def terminal(view):
    extension = view.asked(r"no file extension|extension (\.[\w.]+)")
    yield run_command(view, "ls")
    files = pick(re.findall(r"\$ ls (.+?) user\$", view.text), "listing").split()
    fits = (name for name in files if (name.endswith(extension) if extension else "." not in name))
    yield run_command(view, f"rm {pick(fits, 'such file')}")
