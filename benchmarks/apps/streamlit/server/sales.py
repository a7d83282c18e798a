"""A depot's sales in Streamlit."""

import datetime
import json
import os
from pathlib import Path

import pandas as pd
import streamlit as st

DATA = Path(os.environ["APP_DATA"])
PLANTED = (DATA / "regression").read_text()
CITIES = """Aarhus Bergen Bilbao Bologna Cork Gdansk Ghent Graz Leeds Lille Lyon Malmo Nantes Oslo
Porto Riga Tartu Turin Utrecht Zurich"""
PRODUCTS = ["Kettle", "Lamp", "Stool"]

sales = pd.DataFrame(
    {"city": city, "product": product, "units": (i * 37 + j * 11) % 90 + 10}
    for i, city in enumerate(CITIES.split())
    for j, product in enumerate(PRODUCTS)
)
if PLANTED == "layout":
    st.html(
        "<style>[data-testid=stMainBlockContainer]"
        "{max-width:230px!important;padding:4rem 0 0!important}</style>"
    )
if PLANTED == "console":
    st.html("<script>console.error('Price feed failed')</script>", unsafe_allow_javascript=True)

st.title("Depot sales")
city = st.sidebar.selectbox("City", CITIES.split())
products = st.sidebar.multiselect("Products", PRODUCTS, default=["Kettle"])
floor = st.sidebar.slider("Minimum units", 0, 100, 0, 5)
view = sales[(sales.city == city) & sales["product"].isin(products) & (sales.units >= floor)]
chart, data, restock = st.tabs(["Chart", "Data", "Restock"])

with chart:
    st.metric("Units", int(view.units.sum()))
    bars = view.assign(units=view.units[::-1].values) if PLANTED == "chart" else view
    st.bar_chart(bars, x="product", y="units")

with data:
    st.dataframe(view.assign(units=view.units * 10) if PLANTED == "grid" else view, hide_index=True)
    exported = sales if PLANTED == "download" else view
    st.download_button("Download CSV", exported.to_csv(index=False), "sales.csv")


@st.dialog("Confirm restock")
def confirm(order):
    st.write(f"Send {order['rows']} lines to {city}?")
    if st.button("Send order"):
        if PLANTED == "value":
            order["when"] = "1970-01-01"
        (DATA / "saved").write_text(json.dumps(order))
        st.session_state.done = True
        st.rerun()


with restock:
    when = st.date_input("Delivery date", datetime.date(2031, 3, 1))
    rush = st.toggle("Rush")
    via = st.radio("Carrier", ["Van", "Rail"])
    lines = st.file_uploader("Order lines", type="csv")
    if st.button("Review", disabled=lines is None):
        confirm({"when": str(when), "rush": rush, "via": via, "rows": len(pd.read_csv(lines))})
    if st.session_state.get("done"):
        st.success("Order sent")
