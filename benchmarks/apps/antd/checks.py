"""What both kinds of test assert outside the page."""


def saved(app):
    assert app.saved()["job"] == {
        "title": "Fix door",
        "who": 53,
        "kind": "survey",
        "tags": ["Outdoor", "Ladder"],
        "place": ["no", "bgo"],
        "due": "2031-04-14",
        "hours": 6,
        "urgent": True,
    }


def deleted_and_exported(app, download):
    assert app.saved() == {"id": 6}
    assert "Paint gate" in download.read_text()
