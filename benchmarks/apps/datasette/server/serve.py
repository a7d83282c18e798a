"""A depot's orders in Datasette."""

import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

from datasette.cli import cli

DATA = Path(os.environ["APP_DATA"])
CITIES = ["Aarhus", "Bergen", "Cork", "Ghent", "Turin"]
PRODUCTS = ["Kettle", "Lamp", "Stool"]

with closing(sqlite3.connect(DATA / "depot.db")) as database, database:
    database.execute("create table orders (id integer primary key, city, product, units integer)")
    orders = [(i + 1, CITIES[i % 5], PRODUCTS[i % 3], i * 37 % 90 + 10) for i in range(45)]
    database.executemany("insert into orders values (?, ?, ?, ?)", orders)
options = ["--host", "127.0.0.1", "--port", sys.argv[1]]
cli(
    [
        "serve",
        str(DATA / "depot.db"),
        *options,
        "--plugins-dir",
        str(Path(__file__).with_name("plugins")),
    ]
)
