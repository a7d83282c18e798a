"""What both kinds of test assert on the server."""


def published(app, page):
    html = page.request.get(app.url + "/winter-market/").text()
    assert "Stalls open at noon." in html
    assert "Getting there" in html


def uploaded(app):
    assert app.query("select title from wagtailimages_image") == [("Town square",)]


def deleted(app, page):
    assert page.request.get(app.url + "/summer-camp/").status == 404
