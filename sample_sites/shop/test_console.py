"""A language model answered these runs at the console, so their cassettes are model-written."""

from decimal import Decimal

from pydantic import BaseModel

BUYER = {
    "name": "Ada Lovelace",
    "email": "ada@example.test",
    "address": "12 Harbour Street, Bergen",
    "country": "Norway",
}


class Receipt(BaseModel):
    order_number: str
    total: Decimal


def test_judged_purchase(taskv3, taskv3_site, taskv3_snapshot):
    shop = taskv3_site("shop")
    outcome = taskv3.run(
        "Buy three of the cheapest mug, and report the order's number and total",
        url=shop.url,
        data=BUYER,
        output=Receipt,
        volatile=[r"ORD-\d+"],
        goal_check="enforce",
    )
    [order] = shop.state.orders
    mugs = [product for product in shop.state.rules.products if "mug" in product.name]
    assert order.items == {min(mugs, key=lambda mug: mug.price).name: 3}
    assert {name: getattr(order, name) for name in BUYER} == BUYER
    assert outcome.extracted_output == Receipt(order_number=order.number, total=order.total)
    assert outcome == taskv3_snapshot
