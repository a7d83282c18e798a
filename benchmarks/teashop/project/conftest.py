"""A script in place of a model: it acts on one page a turn, and then observes."""

import re

from pytest_taskv3 import FunctionModel, step


def link(name):
    return [step.click("link", name)]


def button(name):
    return [step.click("button", name)]


def fill(name, text):
    return [step.type("textbox", name, text)]


ADD, EMAIL = button(re.compile("^Add to")), fill("Email", "ada@example.test")
ORDER = fill("Name", "Ada") + fill("Street", "1 Mill Lane") + button("Order")
PLANS = {
    "subscribe": [EMAIL + button("Subscribe")],
    "price": [link("Teas"), link("Sencha")],
    "search": [fill("Search", "sen") + button("Find")],
    "add": [link("Teas"), link("Assam"), ADD],
    "add_two": [link("Assam"), ADD, link("Teas"), link("Sencha"), ADD],
    "remove": [ADD, button("Remove")],
    "checkout": [ADD, link("Check out"), ORDER],
    "empty": [link("Basket")],
    "contact": [link("Contact"), EMAIL + fill("Message", "Hello") + button("Send")],
    "signin": [fill("User", "ada") + button("Continue")],
    "bad_signin": [fill("User", "bob") + button("Continue")],
    "returns": [link("Help"), [step.call("click", selector="summary")]],
}


def pytest_taskv3_model(item, name):
    plan = PLANS[item.callspec.params["name"]]

    def answer(seen):
        if seen.turn == 1:
            return step.observe()
        if seen.turn - 2 == len(plan):
            return step.finish("completed", "Done.")
        postcode = fill("Postcode", "AB1 2CD") if '"Postcode"' in seen.observation else []
        return [*postcode, *plan[seen.turn - 2], step.observe()]

    return FunctionModel(answer)
