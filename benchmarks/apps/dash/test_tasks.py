import json

from pydantic import BaseModel

from benchmarks.apps.tasks.sales import sold


class Difference(BaseModel):
    units: int


def by_product(rows):
    return {row["product"]: row["units"] for row in rows}


def test_compare(taskv3, app):
    outcome = taskv3.run(
        "How many more stools did Ghent sell than Lyon?", url=app.url, output=Difference
    )
    assert outcome.extracted_output == Difference(
        units=sold("Ghent")["Stool"] - sold("Lyon")["Stool"]
    )


def test_correct(taskv3, app):
    taskv3.run("Bergen really sold 50 kettles and 8 stools. Correct that and save", url=app.url)
    assert by_product(app.saved()["rows"]) == sold("Bergen") | {"Kettle": 50, "Stool": 8}


def test_close_quarter(taskv3, app):
    taskv3.run("Save Oslo's figures unchanged, as of the last day of September 2031", url=app.url)
    assert by_product(app.saved()["rows"]) == sold("Oslo")
    assert app.saved()["when"] == "2031-09-30"


def test_export(taskv3, app):
    outcome = taskv3.run(
        "Export Cork's sales, leaving out any product that sold fewer than 75 units", url=app.url
    )
    exported = by_product(json.loads(outcome.downloads[-1].read_text()))
    assert exported == {product: units for product, units in sold("Cork").items() if units >= 75}


def test_undercount(taskv3, app):
    taskv3.run(
        "The product that sold worst in Nantes was undercounted by 5 units. Fix it and save",
        url=app.url,
    )
    before = sold("Nantes")
    worst = min(before, key=before.get)
    assert by_product(app.saved()["rows"]) == before | {worst: before[worst] + 5}
