"""The figures that the Streamlit and Dash servers hold. Neither can be imported or asked."""

CITIES = """Aarhus Bergen Bilbao Bologna Cork Gdansk Ghent Graz Leeds Lille Lyon Malmo Nantes Oslo
Porto Riga Tartu Turin Utrecht Zurich"""


def sold(city):
    first = CITIES.split().index(city) * 37
    products = ("Kettle", "Lamp", "Stool")
    return {product: (first + i * 11) % 90 + 10 for i, product in enumerate(products)}
