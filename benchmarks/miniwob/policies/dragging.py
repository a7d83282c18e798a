"""Dragging one named thing onto another."""

import re

from playing import on, solves

ROWS = {"top": 0, "center": 1, "bottom": 2}
COLUMNS = {"left": 0, "center": 1, "right": 2}


def items(view):
    return view.all("draggable|clickable")


def move(view, name, index):
    return on("drag", view.one(None, name), target=items(view)[index].handle)


@solves("drag-box")
def box(view):
    yield on("drag", view.one(None, "s"), target=view.one(None, "L").handle)
    yield view.submit()


@solves("drag-items")
def list_item(view):
    name, where = view.asked(r"Drag (\S+) (.+?)\.")
    now = items(view).index(view.one(None, name))
    places = {"top": 0, "bottom": -1, "up": now - 1, "down": now + 1}
    word = re.search(r"top|bottom|up|down|\d", where)[0]
    yield move(view, name, int(word) - 1 if word.isdigit() else places[word])


@solves("drag-items-grid")
def grid_item(view):
    name, where = view.asked(r"Drag (\S+) (.+?)\.")
    if where.endswith("by one"):
        now = items(view).index(view.one(None, name))
        index = now + {"up": -3, "down": 3, "left": -1, "right": 1}[where.split()[0]]
    else:
        words = where.removeprefix("to the ").split()
        index = 3 * ROWS[words[0]] + COLUMNS[words[-1]]
    yield move(view, name, index)


@solves("drag-sort-numbers")
def sort(view):
    for index in range(len(items(view))):
        least = min(items(view)[index:], key=lambda line: int(line.name))
        if least is not items(view)[index]:
            yield on("drag", least, target=items(view)[index].handle)
    yield view.submit()
