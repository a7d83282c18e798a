import json

import pytest

SEEDED = {"/home/spring-fair/": True, "/home/summer-camp/": True, "/home/autumn-walk/": True}


@pytest.fixture
def do(taskv3, logged_in):
    """Runs a goal, and returns whether each post is live, by its path."""

    def run(goal):
        taskv3.run(goal, url=logged_in.url + "/admin/")
        return dict(logged_in.query("select url_path, live from wagtailcore_page where depth > 2"))

    return run


def test_take_down(do):
    posts = do("The spring fair is over. Take its page off the site, but don't delete it")
    assert posts == SEEDED | {"/home/spring-fair/": False}


def test_draft(do, app):
    posts = do(
        "Add the quote 'Bring good boots.' to the body of 'Autumn walk'. Save it as a draft, "
        "without publishing the change"
    )
    assert posts == SEEDED
    [(draft, live)] = app.query(
        "select content, body from wagtailcore_page p join blog_post on page_ptr_id = p.id"
        " join wagtailcore_revision r on r.id = latest_revision_id where slug = 'autumn-walk'"
    )
    blocks = json.loads(json.loads(draft)["body"])
    assert [(block["type"], block["value"]) for block in blocks] == [("quote", "Bring good boots.")]
    assert "boots" not in live


def test_redirect(do, app):
    assert do("Send visitors of /camp to the page 'Summer camp', permanently") == SEEDED
    [(old, is_permanent, target)] = app.query(
        "select old_path, is_permanent, coalesce(url_path, redirect_link)"
        " from wagtailredirects_redirect left join wagtailcore_page p on p.id = redirect_page_id"
    )
    assert (old, is_permanent) == ("/camp", True)
    assert target.rstrip("/").endswith("/summer-camp")


def test_copy(do, app):
    posts = do(
        "Publish a copy of 'Spring fair' beside it, called 'Harvest fair', at /harvest-fair/"
    )
    assert posts == SEEDED | {"/home/harvest-fair/": True}
    [(title, intro)] = app.query(
        "select title, intro from wagtailcore_page join blog_post on page_ptr_id = id"
        " where slug = 'harvest-fair'"
    )
    assert title == "Harvest fair"
    assert "About the Spring fair." in intro


def test_move(do):
    posts = do("Move the page 'Autumn walk' so that it sits under 'Summer camp'")
    paths = ("/home/spring-fair/", "/home/summer-camp/", "/home/summer-camp/autumn-walk/")
    assert posts == dict.fromkeys(paths, True)
