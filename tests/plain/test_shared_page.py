from tests.project import DEFAULT_INI


def test_tests_that_share_a_page_replay_in_any_order(project):
    project.pytester.makeini(DEFAULT_INI)
    project.write("""
import pytest

@pytest.fixture(scope="session")
def shared(browser):
    return browser.new_page()

@pytest.fixture
def page(shared):
    if shared.url != "about:blank":
        shared.goto("about:blank")
    return shared

@pytest.mark.parametrize("name", ["Tea", "Milk"])
def test_it(page, name, taskv3_serve, tmp_path):
    (tmp_path / "index.html").write_text(f"<button>{name}</button>")
    page.goto(taskv3_serve(tmp_path).url)
    page.click("button")
""")
    project.run("--taskv3-plain", "--taskv3-record").assert_outcomes(passed=2)
    project.run("--taskv3-plain", "-k", "Milk").assert_outcomes(passed=1)
