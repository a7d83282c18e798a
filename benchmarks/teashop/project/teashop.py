"""A small shop of many pages. The benchmark changes it by editing the settings below.

They stand apart from each other, so that git can merge two branches' edits.
"""

from urllib.parse import parse_qsl

MENU = ["Teas", "Basket", "Help", "Contact", "Sign in"]

VERSION = "v1.4.0"

ADD = "Add to basket"

TEAS = {"assam": 6, "rooibos": 5, "sencha": 8}

CONTACT_EXTRA = ""

INTRO = "Loose tea, packed by hand every morning."

BANNER = ""

CHECKOUT_EXTRA = ""


def field(label, required=True):
    return f'<p><label>{label} <input name="{label.lower()}" {"required" * required}></label></p>'


def form(action, fields, button):
    return f'<form method="post" action="{action}">{fields}<button>{button}</button></form>'


def basket_button(verb, tea, label):
    return form("/basket", f'<input type="hidden" name="{verb}" value="{tea}">', label)


class Shop:
    def __init__(self):
        self.basket = []

    def __call__(self, environ, start_response):
        body = environ["wsgi.input"].read(int(environ.get("CONTENT_LENGTH") or 0)).decode()
        sent = dict(parse_qsl(body or environ.get("QUERY_STRING", "")))
        name, _, tea = environ["PATH_INFO"].strip("/").partition("/")
        page = getattr(self, f"page_{name or 'home'}", lambda sent: "<h1>Not found</h1>")
        main = self.tea(tea) if tea else page(sent)
        links = [f'<a href="/{item.lower().replace(" ", "")}">{item}</a>' for item in MENU]
        start_response("200 OK", [("content-type", "text/html; charset=utf-8")])
        return [
            f'<!doctype html><title>Leaf and Pot</title><nav><a href="/">Home</a> {" ".join(links)}'
            f"</nav><main>{main}</main><footer>Leaf and Pot {VERSION}</footer>{BANNER}".encode()
        ]

    def tea(self, tea):
        button = basket_button("add", tea, ADD)
        return f"<h1>{tea.title()}</h1><p>£{TEAS[tea]} per 100 g</p>{button}"

    def page_home(self, sent):
        return f"<h1>Leaf and Pot</h1><p>{INTRO}</p>" + form("/news", field("Email"), "Subscribe")

    def page_news(self, sent):
        return f"<h1>Subscribed</h1><p>We will write to {sent['email']}.</p>"

    def page_teas(self, sent):
        found = "".join(
            f'<li><a href="/teas/{tea}">{tea.title()}</a> £{price}</li>'
            for tea, price in TEAS.items()
            if sent.get("search", "").lower() in tea
        )
        search = f"<form>{field('Search', required=False)}<button>Find</button></form>"
        return f"<h1>Teas</h1>{search}<ul>{found}</ul>"

    def page_basket(self, sent):
        if "add" in sent:
            self.basket.append(sent["add"])
        if "drop" in sent:
            self.basket.remove(sent["drop"])
        if not self.basket:
            return "<h1>Basket</h1><p>Nothing here yet.</p>"
        rows = "".join(
            f"<tr><td>{tea.title()}<td>£{TEAS[tea]}<td>{basket_button('drop', tea, 'Remove')}"
            for tea in self.basket
        )
        total = f"<p>Total £{sum(TEAS[tea] for tea in self.basket)}</p>"
        return f'<h1>Basket</h1><table>{rows}</table>{total}<a href="/checkout">Check out</a>'

    def page_checkout(self, sent):
        if sent:
            return f"<h1>Thank you</h1><p>On its way to {sent['name']}.</p>"
        fields = field("Name") + field("Street") + CHECKOUT_EXTRA
        return "<h1>Delivery</h1>" + form("/checkout", fields, "Order")

    def page_contact(self, sent):
        if sent:
            return "<h1>Message sent</h1>"
        fields = field("Email") + CONTACT_EXTRA + field("Message")
        return "<h1>Contact</h1>" + form("/contact", fields, "Send")

    def page_signin(self, sent):
        if sent.get("user") == "ada":
            return "<h1>Hello, Ada</h1>"
        refusal = '<p role="alert">No such user.</p>' if sent else ""
        return f"<h1>Sign in</h1>{refusal}" + form("/signin", field("User"), "Continue")

    def page_help(self, sent):
        return "<h1>Help</h1><details><summary>Returns</summary>Within 30 days.</details>"
