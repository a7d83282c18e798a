"""Model-written turns for each flow."""

import re

from pytest_taskv3 import step

SQL = "select product, sum(units) as units from orders group by product"

FACET = [
    step.observe(),
    [step.click("link", "orders"), step.observe()],
    [
        step.select_option("combobox", None, "units", nth=0),
        step.select_option("combobox", None, ">", nth=1),
        step.type("textbox", None, "50"),
        step.click("button", "Apply"),
        step.observe(),
    ],
    [step.click("link", "city", nth=0), step.observe()],
    [step.click("link", "Turin"), step.observe()],
    step.finish("completed", "Counted", {"orders": lambda seen: seen.search(r"(\d+) rows where")}),
]

QUERY = [
    step.observe(),
    [step.type("textbox", None, SQL), step.click("button", re.compile("^Run SQL")), step.observe()],
    step.finish("completed", "Summed", {"units": lambda seen: seen.search(r"Lamp \| (\d+)")}),
]
