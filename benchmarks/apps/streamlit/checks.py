"""What both kinds of test assert outside the page."""


def downloaded(download):
    assert download.read_text().split()[1:] == ["Turin,Kettle,99", "Turin,Lamp,20"]


def restocked(app):
    assert app.saved() == {"when": "2031-04-14", "rush": True, "via": "Rail", "rows": 2}
