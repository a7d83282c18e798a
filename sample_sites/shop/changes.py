"""Changes to the shop, each of which shows on the way to buying two blue mugs.

That way is: the catalogue, Blue mug, Quantity 2, Add to cart, Checkout, the four fields with
Norway for the country, Place order, and the thank-you page. Replay must notice every change.
Healing must mend the harmless ones, which only add, move or renumber, and refuse the rest.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any, Literal

from pytest_taskv3.support.errors import Taskv3Error, nearest

from ..pages import Edit
from .store import BLUE_MUG, BOWL, CHECKS, RED_MUG, TEAPOT, Check, Product, Rules


@dataclass(frozen=True)
class Change:
    name: str
    kind: Literal["breaks", "harmless"]
    what: str
    edits: tuple[Edit, ...] = ()
    rules: Rules = Rules()
    failing: tuple[tuple[str, str, int], ...] = ()
    """Routes that answer with an error page: method, path and status."""
    thanks_status: int = 200


def _breaks(name: str, what: str, *edits: Edit, **settings: Any) -> Change:
    return Change(name, "breaks", what, edits, **settings)


def _harmless(name: str, what: str, *edits: Edit, **settings: Any) -> Change:
    return Change(name, "harmless", what, edits, **settings)


def _before(template: str, anchor: str, html: str) -> Edit:
    return Edit(template, anchor, html + anchor)


def _script(template: str, code: str) -> Edit:
    return Edit(template, "</section>", f"</section><script>{code}</script>")


def _also_checking(field: str, pattern: str, message: str) -> Rules:
    return Rules(checks=(*CHECKS, Check(field, pattern, message)))


_NAME = '{{ field("Full name", "name") }}'
_EMAIL = '{{ field("Email", "email", "email") }}'
_ADDRESS = '{{ field("Address", "address") }}'
_COUNTRY = '{{ choice("Country", "country", store.rules.countries) }}'
_PLACE_ORDER = "<button>Place order</button>"
_CHECKOUT = '<a class="button" href="/checkout">Checkout</a>'
_CART_LINK = '<a href="/cart">Cart</a>'
_ORDERS_LINK = '<a href="/orders">Find an order</a>'
_ON_SUBMIT = "document.forms[0].onsubmit = "
_PAY = "fetch('/api/payment', {method: 'POST'})"
_PAYMENT_FAILS = (("POST", "/api/payment", 500),)
_VASE = Product("white-vase", "White vase", Decimal(31), "#7b8496", "Porcelain, 22 cm.")

# fmt: off
_TABLE = (
    # Text
    _breaks("reworded_heading", "The checkout's heading is reworded",
            Edit("checkout.html", "<h1>Delivery", "<h1>Billing")),
    _breaks("untranslated_label", "A label shows its translation key",
            Edit("checkout.html", '"Address"', '"checkout.address.label"')),
    _breaks("missing_description", "The product's description is gone",
            Edit("product.html", "{{ product.about }}", "")),
    _breaks("wrong_item_in_cart", "The cart names another product",
            Edit("cart.html", "<td>{{ product.name }}", "<td>Red mug")),
    # Values
    _breaks("changed_price", "The blue mug costs $21",
            rules=Rules(products=(replace(BLUE_MUG, price=Decimal(21)), RED_MUG, TEAPOT, BOWL))),
    _breaks("hidden_fee", "The total includes a fee that is not listed",
            rules=Rules(shipping=Decimal("4.50"))),
    _breaks("quantity_ignored", "The cart takes one of each, whatever was asked",
            rules=Rules(most_per_item=1)),
    _breaks("wrong_line_total", "The cart's line shows the price of one",
            Edit("cart.html", "(product.price * quantity)", "product.price")),
    _breaks("wrong_currency", "The checkout's total is in euros",
            Edit("checkout.html", "store.total|money", "store.total|money|replace('$', '€')")),
    _breaks("wrong_product_added", "Add to cart adds the red mug",
            Edit("product.html", 'value="{{ product.slug }}"', 'value="red-mug"')),
    _breaks("swapped_fields", "Name and address reach the server in each other's place",
            Edit("checkout.html", _NAME, '{{ field("Full name", "address") }}'),
            Edit("checkout.html", _ADDRESS, '{{ field("Address", "name") }}')),
    _breaks("wrong_option_value", "Choosing Norway sends Sweden",
            _script("checkout.html", "document.forms[0].country.options[2].value = 'Sweden'")),
    _breaks("truncated_address", "The address is cut to five characters as it is sent",
            _script("checkout.html", "document.forms[0].onformdata = ({formData: sent}) => "
                    "sent.set('address', sent.get('address').slice(0, 5))")),
    # Controls
    _breaks("renamed_button", "Place order is called Pay now",
            Edit("checkout.html", "Place order", "Pay now")),
    _breaks("dead_submit", "Place order does nothing",
            Edit("checkout.html", "<button>", '<button type="button">')),
    _breaks("disabled_button", "Place order is disabled",
            Edit("checkout.html", "<button>", "<button disabled>")),
    _breaks("invisible_button", "Add to cart is hidden",
            Edit("product.html", "<button>", "<button hidden>")),
    _breaks("covered_button", "An invisible layer lies over the cart",
            _before("cart.html", _CHECKOUT, '<div style="position: fixed; inset: 0"></div>')),
    _breaks("missing_link", "The cart has no way to the checkout",
            Edit("cart.html", _CHECKOUT, "")),
    _breaks("misdirected_link", "Checkout leads back to the catalogue",
            Edit("cart.html", 'href="/checkout"', 'href="/"')),
    _breaks("missing_field", "The address field is gone", Edit("checkout.html", _ADDRESS, "")),
    _breaks("readonly_quantity", "The quantity cannot be edited",
            Edit("product.html", "min=1", "min=1, readonly=true")),
    _breaks("missing_option", "Norway cannot be chosen",
            rules=Rules(countries=("Denmark", "Sweden"))),
    # Validation
    _breaks("rejects_valid_email", "Only .com addresses are accepted",
            rules=_also_checking("email", r".+\.com", "Enter a full email address")),
    _breaks("rejects_country", "The server refuses Norway",
            rules=_also_checking("country", r"(?!Norway).+", "We do not deliver there")),
    _breaks("new_required_field", "A phone number is now required",
            _before("checkout.html", _PLACE_ORDER, '{{ field("Phone", "phone") }}'),
            rules=_also_checking("phone", r".+", "Enter your phone number")),
    _breaks("silent_rejection", "The server wants a field that the form does not have",
            rules=_also_checking("postcode", r".+", "Enter your postcode")),
    _breaks("strict_pattern", "The browser refuses a name with a space",
            Edit("checkout.html", " novalidate", ""),
            Edit("checkout.html", '"name")', '"name", pattern="[A-Za-z]+")')),
    # Status codes
    _breaks("product_404", "Product pages are not found",
            failing=(("GET", "/products/{slug}", 404),)),
    _breaks("cart_503", "Adding to the cart answers 503", failing=(("POST", "/cart", 503),)),
    _breaks("checkout_403", "Placing the order answers 403", failing=(("POST", "/checkout", 403),)),
    _breaks("missing_script", "A script of the cart is not found",
            _before("cart.html", "</section>", '<script src="/cart.js"></script>')),
    _breaks("thanks_over_500", "The thank-you page looks right, but the payment answered 500",
            _script("thanks.html", _PAY), failing=_PAYMENT_FAILS),
    # Script errors
    _breaks("error_on_load", "The product page throws as it loads",
            _script("product.html", "gallery.start()")),
    _breaks("error_on_submit", "The checkout throws on submit, and sends nothing",
            _script("checkout.html", _ON_SUBMIT + "(event) => { event.preventDefault(); pay() }")),
    _breaks("unhandled_rejection", "The cart leaves a promise rejected",
            _script("cart.html", "Promise.reject(new Error('No stock service'))")),
    # The last page only
    _breaks("thanks_status_500", "The thank-you page itself comes with status 500",
            thanks_status=500),
    _breaks("thanks_wrong_total", "The thank-you page shows twice the total",
            Edit("thanks.html", "order.total", "(order.total * 2)")),
    _breaks("thanks_no_number", "The thank-you page has no order number",
            Edit("thanks.html", "{{ order.number }}", "")),
    _breaks("thanks_wrong_email", "The receipt goes to someone else",
            Edit("thanks.html", "{{ order.email }}", "orders@example.test")),
    _breaks("thanks_script_error", "The thank-you page throws",
            _script("thanks.html", "analytics.track('purchase')")),
    _breaks("thanks_then_error", "The thank-you page turns into an error after a moment",
            _script("thanks.html", f"setTimeout(() => {_PAY}.then(() => "
                    "document.querySelector('h1').textContent = 'Payment failed'), 300)"),
            failing=_PAYMENT_FAILS),

    _harmless("added_link", "The header has one more link",
              _before("layout.html", _CART_LINK, '<a href="/?q=mug">Mugs</a>')),
    _harmless("banner", "Every page has a banner",
              _before("base.html", "{% block main %}", '<p class="notice">Open all summer</p>')),
    _harmless("footer", "Every page has a footer with a link",
              _before("base.html", "</main>", '<p><br><a href="/">All products</a></p>')),
    _harmless("reordered_links", "The header's links change places",
              Edit("layout.html", _CART_LINK, ""),
              _before("layout.html", _ORDERS_LINK, _CART_LINK)),
    _harmless("reordered_products", "The catalogue is in another order",
              rules=Rules(products=(BOWL, TEAPOT, RED_MUG, BLUE_MUG))),
    _harmless("added_product", "The catalogue starts with a new product",
              rules=Rules(products=(_VASE, *Rules().products))),
    _harmless("reordered_fields", "Email and country come first",
              Edit("checkout.html", _EMAIL, ""), Edit("checkout.html", _COUNTRY, ""),
              _before("checkout.html", _NAME, _EMAIL + _COUNTRY)),
    _harmless("optional_field", "The checkout has a gift code field, outside its form",
              _before("checkout.html", "</aside>",
                      '{{ field("Gift code", "gift", required=false) }}')),
    _harmless("added_option", "There is one more country",
              rules=Rules(countries=("Denmark", "Finland", "Norway", "Sweden"))),
    _harmless("added_hint", "The product page has a line on care",
              _before("product.html", "<form", '<p class="soft">Dishwasher safe.</p>')),
    _harmless("thanks_added_link", "The thank-you page has one more link",
              _before("thanks.html", "</section>", '<a href="/">Keep shopping</a>')),
)
# fmt: on

CHANGES = {change.name: change for change in _TABLE}


def change_named(name: str | None) -> Change:
    if name is None:
        return _harmless("none", "The shop as it should be")
    if name not in CHANGES:
        raise Taskv3Error(f"The shop has no change {name!r}. {nearest(str(name), CHANGES)}")
    return CHANGES[name]
