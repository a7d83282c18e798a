import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_taskv3.workflow import addresses, templates

PIECES = ["{", "}", "{{", "}}", "{%", "%}", "{#", "#}", "'", " ", "\n", "Ada", "x", ".", "7*7"]
AWKWARD = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)
QUICK = settings(max_examples=150, derandomize=True, deadline=None, database=None)


@QUICK
@given(AWKWARD)
def test_a_workflow_parameter_stays_text(value):
    assert templates.render("<{{ value }}>", {"value": value, "x": "!"}) == f"<{value}>"
    assert templates.evaluate("{{ values }}", {"values": [value]}) == [value]


@QUICK
@given(AWKWARD)
def test_a_cruises_plan_renders_as_it_was_written(plan):
    template = templates.with_references(templates.from_prose(plan, ["name"]), {"name": "Ada"})
    assert templates.render(template, {"name": "Ada"}) == plan


def test_only_known_names_in_a_plan_are_live_and_only_whole_values_become_parameters():
    plan = templates.from_prose("{{ a.b }} {{ other }} Ada, Adam, Ada@x.test, /Ada", ["a"])
    template = templates.with_references(plan, {"name": "Ada"})
    rendered = templates.render(template, {"a": {"b": 1}, "name": "Eve"})
    assert rendered == "1 {{ other }} Eve, Adam, Ada@x.test, /Ada"
    prose = "Open the list. Open it, and open one"
    assert templates.with_references(prose, {"a": "Open", "b": "open"}) == prose


@pytest.mark.parametrize(
    ("template", "text"),
    [
        ("{{ order.items }}", '[{"name": "Mug é"}, {"name": "Pot"}]'),
        ("{{ order.items | map(attribute='name') | join(', ') }}", "Mug é, Pot"),
        ("{{ order.items[-1].name | upper }} {{ order.paid }}", "POT false"),
        ("{{ order.note | default('none') }}", "none"),
        ("{% if not order.paid %}Pay{% endif %} {#top}", "Pay {#top}"),
        ("?q={{ order.items.0.name | urlencode }}", "?q=Mug%20%C3%A9"),
    ],
)
def test_what_a_workflow_template_can_say(template, text):
    order = {"items": [{"name": "Mug é"}, {"name": "Pot"}], "paid": False}
    assert templates.render(template, {"order": order}) == text


@pytest.mark.parametrize(
    "template",
    ["{{ a.totl }}", "{{ a.keys }}", "{{ a.__class__ }}", "{{ [a.x] }}", "{{ a.total.x }}"],
)
def test_a_workflow_template_reaches_only_keys_that_are_there(template):
    with pytest.raises(templates.TemplateError, match="there is no"):
        templates.render(template, {"a": {"total": 1}})


@pytest.mark.parametrize(
    ("first", "url", "start"),
    [
        ("/login", None, "/login"),
        ("/login?a=1", "http://127.0.0.1:9/", "http://127.0.0.1:9/login?a=1"),
        ("https://shop.test/login", "http://127.0.0.1:9", "http://127.0.0.1:9/login"),
        ("/login", "http://127.0.0.1:9/other", "http://127.0.0.1:9/other"),
        (None, "/other", "/other"),
    ],
)
def test_a_given_url_moves_a_workflow_to_another_site_or_page(first, url, start):
    assert addresses.start_url(first, url) == start


def test_only_a_loopback_site_is_left_out_of_a_saved_workflow():
    text = "http://localhost:80/a http://localhost:80 http://localhost:8080/b https://shop.test/c"
    assert addresses.portable(text, "https://shop.test/") == text
    assert addresses.portable(text, "http://localhost:80/x").startswith(
        "/a / http://localhost:8080"
    )
