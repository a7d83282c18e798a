"""What both kinds of test assert on the server."""


def written(app):
    assert (app.data / "media" / "Notizen.txt").read_text() == "Zwölf Kessel bestellen"
