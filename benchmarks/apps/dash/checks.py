"""What both kinds of test assert outside the page."""


def edited(app, download):
    assert {"product": "Lamp", "units": 77} in app.saved()["rows"]
    assert app.saved()["queue"] == "main"
    assert "Kettle" in download.read_text()
