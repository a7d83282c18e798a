from pydantic import BaseModel

from benchmarks.apps.catalog import FILES
from benchmarks.apps.tasks.sales import sold


class Count(BaseModel):
    count: int


class Best(BaseModel):
    city: str
    units: int


def test_total(taskv3, app):
    outcome = taskv3.run(
        "How many units did Porto sell, all products together?", url=app.url, output=Count
    )
    assert outcome.extracted_output == Count(count=sum(sold("Porto").values()))


def test_best_city(taskv3, app):
    outcome = taskv3.run(
        "Which of Oslo, Ghent and Zurich sold the most stools, and how many?",
        url=app.url,
        output=Best,
    )
    units, city = max((sold(city)["Stool"], city) for city in ("Oslo", "Ghent", "Zurich"))
    assert outcome.extracted_output == Best(city=city, units=units)


def test_spreadsheet(taskv3, app):
    outcome = taskv3.run("Get me a CSV of Riga's sales of everything but kettles", url=app.url)
    rows = outcome.downloads[-1].read_text().split()[1:]
    assert rows == [f"Riga,{product},{sold('Riga')[product]}" for product in ("Lamp", "Stool")]


def test_choose_carrier(taskv3, app):
    taskv3.run(
        "Order a restock of lines.csv for 2 June 2031, with no rush. Send it by rail if Leeds sold "
        "fewer than 50 lamps, and otherwise by van",
        url=app.url,
        files=[FILES / "lines.csv"],
    )
    via = "Rail" if sold("Leeds")["Lamp"] < 50 else "Van"
    assert app.saved() == {"when": "2031-06-02", "rush": False, "via": via, "rows": 2}


def test_dry_run(taskv3, app, tmp_path):
    order = tmp_path / "order.csv"
    order.write_text("item,qty\n" + "Lamp,1\n" * 13)
    outcome = taskv3.run(
        "How many lines would a restock with order.csv send? Find out without sending it",
        url=app.url,
        files=[order],
        output=Count,
    )
    assert outcome.extracted_output == Count(count=13)
    assert not (app.data / "saved").exists()
