"""A depot's sales in Dash, with a Plotly chart and an AG Grid."""

import base64
import json
import os
import sys
from pathlib import Path

from dash import Dash, Input, Output, State, dcc, html
from dash_ag_grid import AgGrid

DATA = Path(os.environ["APP_DATA"])
CITIES = """Aarhus Bergen Bilbao Bologna Cork Gdansk Ghent Graz Leeds Lille Lyon Malmo Nantes Oslo
Porto Riga Tartu Turin Utrecht Zurich"""

app = Dash(__name__)


def planted():
    return (DATA / "regression").read_text()


def sales(city, floor):
    rows = [
        {"product": product, "units": (CITIES.split().index(city) * 37 + j * 11) % 90 + 10}
        for j, product in enumerate(["Kettle", "Lamp", "Stool"])
    ]
    return [row for row in rows if row["units"] >= floor]


def layout():
    columns = [{"field": "product", "filter": True}, {"field": "units", "editable": True}]
    data = [
        AgGrid(id="grid", columnDefs=columns, style={"height": 240}),
        html.Button("Export", id="export"),
        dcc.Download(id="download"),
        html.Button("Save", id="save"),
        html.P(id="saved"),
        dcc.Upload(html.Div("Drop a file or click"), id="upload"),
        html.P(id="uploaded"),
    ]
    page = [
        html.H1("Depot sales"),
        html.Label("City", htmlFor="city"),
        dcc.Dropdown(CITIES.split(), "Aarhus", id="city"),
        html.Label("Minimum units"),
        dcc.Slider(0, 100, 5, value=0, id="floor"),
        html.Label("As of"),
        dcc.DatePickerSingle(id="when", date="2031-03-01", display_format="YYYY-MM-DD"),
        dcc.Store(id="queue", data="trash" if planted() == "value" else "main"),
        dcc.Tabs([dcc.Tab(dcc.Graph(id="chart"), label="Chart"), dcc.Tab(data, label="Data")]),
        dcc.Store(id="feed", data=planted() != "console"),
    ]
    return html.Div(page, style={"maxWidth": 260} if planted() == "layout" else {})


app.layout = layout
app.clientside_callback(
    "works => { if (!works) console.error('Price feed failed') }", Input("feed", "data")
)


@app.callback(
    Output("chart", "figure"),
    Output("grid", "rowData"),
    Input("city", "value"),
    Input("floor", "value"),
)
def show(city, floor):
    rows = sales(city, floor)
    products, units = [row["product"] for row in rows], [row["units"] for row in rows]
    bars = {"type": "bar", "x": products, "y": units[::-1] if planted() == "chart" else units}
    if planted() == "grid":
        rows = [row | {"units": row["units"] * 10} for row in rows]
    return {"data": [bars]}, rows


@app.callback(
    Output("download", "data"),
    Input("export", "n_clicks"),
    State("city", "value"),
    State("floor", "value"),
    prevent_initial_call=True,
)
def export(_, city, floor):
    content = "oops" if planted() == "download" else json.dumps(sales(city, floor))
    return {"content": content, "filename": "sales.json"}


@app.callback(
    Output("saved", "children"),
    Input("save", "n_clicks"),
    State("grid", "rowData"),
    State("when", "date"),
    State("queue", "data"),
    prevent_initial_call=True,
)
def save(_, rows, when, queue):
    (DATA / "saved").write_text(json.dumps({"rows": rows, "when": when, "queue": queue}))
    return "Saved"


@app.callback(
    Output("uploaded", "children"),
    Input("upload", "contents"),
    State("upload", "filename"),
    prevent_initial_call=True,
)
def upload(contents, name):
    lines = base64.b64decode(contents.split(",")[1]).splitlines()
    return f"{name}: {len(lines) - 1} lines"


app.run(host="127.0.0.1", port=int(sys.argv[1]), debug=False, dev_tools_disable_version_check=True)
