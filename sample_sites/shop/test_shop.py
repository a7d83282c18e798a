"""A shop's regression tests. Replay them with `pytest --taskv3`.

A script stands in for the model, so that they can be recorded with no key. Leave `model=` out,
and `pytest --taskv3-record --taskv3-model NAME` has a real model find its own way.
"""

from decimal import Decimal

import pytest
from playwright.sync_api import expect
from pydantic import BaseModel

from pytest_taskv3 import ScriptedModel, step

ADA = {
    "name": "Ada Example",
    "email": "ada@example.test",
    "address": "1 Harbour Street",
    "country": "Norway",
}
ORDER_NUMBER = r"ORD-\d+"


class Receipt(BaseModel):
    order_number: str
    total: Decimal


@pytest.fixture
def shop(taskv3_site):
    return taskv3_site("shop")


def buy_two_blue_mugs(customer):
    """Each item is a turn: one call, or a list of them."""
    return [
        step.observe(),
        [step.click("link", "Blue mug"), step.observe()],
        [
            step.type("spinbutton", "Quantity", "2"),
            step.click("button", "Add to cart"),
            step.observe(),
        ],
        [step.click("link", "Checkout"), step.observe()],
        [
            step.type("textbox", "Full name", customer["name"]),
            step.type("textbox", "Email", customer["email"]),
            step.type("textbox", "Address", customer["address"]),
            step.select_option("combobox", "Country", customer["country"]),
            step.click("button", "Place order"),
            step.observe(),
        ],
    ]


def order_number(seen):
    return seen.search(ORDER_NUMBER)


def test_checkout(taskv3, taskv3_snapshot, page, shop):
    receipt = {
        "order_number": order_number,
        "total": lambda seen: seen.search(r"Total: \$([\d.]+)"),
    }
    model = ScriptedModel(
        [*buy_two_blue_mugs(ADA), step.finish("completed", "The order is placed.", receipt)]
    )

    outcome = taskv3.run(
        "Buy two blue mugs and report the order number and total",
        url=shop.url,
        data=ADA,
        output=Receipt,
        volatile=[ORDER_NUMBER],
        model=model,
    )

    [order] = shop.state.orders
    assert outcome.status == "completed"
    assert outcome.extracted_output == Receipt(order_number=order.number, total="38.00")
    assert order.items == {"Blue mug": 2}
    assert {field: getattr(order, field) for field in ADA} == ADA
    expect(page.get_by_role("heading")).to_have_text("Thank you")
    assert outcome == taskv3_snapshot


def test_search(taskv3, taskv3_snapshot, shop):
    model = ScriptedModel(
        [
            step.observe(),
            [step.type("searchbox", "Search products", "mug", press_enter=True), step.observe()],
            step.finish("completed", "The shop sells two mugs.", ["Blue mug", "Red mug"]),
        ]
    )

    outcome = taskv3.run("Which mugs are for sale?", url=shop.url, output=list[str], model=model)

    assert outcome.extracted_output == ["Blue mug", "Red mug"]
    assert outcome.requests == []
    assert outcome == taskv3_snapshot


def test_a_bad_email_is_refused(taskv3, taskv3_snapshot, page, shop):
    customer = ADA | {"email": "ada@"}
    model = ScriptedModel(
        [*buy_two_blue_mugs(customer), step.finish("terminated", "The email address is refused.")]
    )

    outcome = taskv3.run("Buy two blue mugs", url=shop.url, data=customer, model=model)

    assert outcome.status == "terminated"
    assert outcome.requests[-1].status == 422
    assert shop.state.orders == []
    expect(page.get_by_text("Enter a full email address")).to_be_visible()
    assert outcome == taskv3_snapshot


def test_a_retry_after_an_outage_orders_once(taskv3, taskv3_snapshot, shop):
    shop.fault("/checkout", method="POST", status=503, times=1)
    *to_the_checkout, place_order = buy_two_blue_mugs(ADA)
    model = ScriptedModel(
        [
            *to_the_checkout,
            place_order,
            [step.navigate(f"{shop.url}/checkout"), step.observe()],
            place_order,
            step.finish("completed", "The order is placed, at the second try."),
        ]
    )

    outcome = taskv3.run(
        "Buy two blue mugs", url=shop.url, data=ADA, volatile=[ORDER_NUMBER], model=model
    )

    assert [request.status for request in outcome.requests] == [303, 503, 303]
    assert [order.items for order in shop.state.orders] == [{"Blue mug": 2}]
    assert outcome == taskv3_snapshot


def test_order_lookup(taskv3, taskv3_snapshot, page, shop):
    """The number differs on each run. On replay the live one is typed, and returned."""
    model = ScriptedModel(
        [
            *buy_two_blue_mugs(ADA),
            [step.click("link", "Find an order"), step.say(order_number), step.observe()],
            [step.type("textbox", "Order number", order_number, press_enter=True), step.observe()],
            step.finish("completed", "The order is being packed.", order_number),
        ]
    )

    outcome = taskv3.run(
        "Buy two blue mugs, check that the order can be looked up, and report its number",
        url=shop.url,
        data=ADA,
        output=str,
        volatile=[ORDER_NUMBER],
        model=model,
    )

    [order] = shop.state.orders
    assert outcome.extracted_output == order.number
    expect(page.get_by_role("heading")).to_have_text(f"Order {order.number}")
    assert outcome == taskv3_snapshot
