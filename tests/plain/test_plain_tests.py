"""`fixtures/plain_suite` is recorded once, and each test runs what it needs of a copy."""

import os
import re
import shutil
import subprocess
import sys

import pytest
from filelock import FileLock

from tests.project import INI, ROOT

pytestmark = pytest.mark.slow
SAVE = "test_pages.py::test_save"


def run(folder, *arguments, module="pytest", **environment):
    environment = os.environ | {"OPENAI_BASE_URL": "http://127.0.0.1:9/v1"} | environment
    command = [sys.executable, "-m", module, *arguments]
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    return done.stdout + done.stderr


def taskv3(folder, *arguments):
    return run(folder, *arguments, module="pytest_taskv3.cli")


def counts(output):
    return output.splitlines()[-1].strip("= ").rpartition(" in ")[0]


def cassettes(folder):
    found = folder.glob("__taskv3__/*/*.cassette.yaml")
    return {re.sub(r"\[chromium]|\.cassette.yaml", "", p.name): p.read_text() for p in found}


def edit(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new, 1))


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    """xdist's workers share one recording."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "plain-suite"
    with FileLock(f"{folder}.lock"):
        if not (log := folder / "recording.log").exists():
            shutil.copytree(ROOT / "fixtures" / "plain_suite", folder, dirs_exist_ok=True)
            (folder / "pytest.ini").write_text(f"{INI} --tb=short\nmarkers = flaky\n")
            log.write_text(run(folder, "--taskv3-plain", "--taskv3-record"))
    assert counts(log.read_text()) == "15 passed", log.read_text()
    return folder


@pytest.fixture
def suite(recorded, tmp_path):
    return shutil.copytree(recorded, tmp_path / "suite")


def test_every_kind_of_test_is_recorded_and_replays(suite, plugins_path):
    files = cassettes(suite)
    assert {"TestLive.test_django", "TestOwn.test_unittest", "test_async"} <= files.keys()
    assert not files.keys() & {"test_left_out", "test_without_a_page"}
    assert not re.search("swordfish|-42x", "".join(files.values()))
    assert "page: busy" in files["test_held_route"]
    assert "reload" not in files["test_polling"]
    assert files["test_two_users_and_a_popup"].count("event: end") == 3
    assert (
        'messages: [status "Deleted", button "Undo"]'
        in (files["test_dialogs_and_toasts_stay_its_own"])
    )
    assert 'messages: [text "Copied"]' in files["test_dialogs_and_toasts_stay_its_own"]
    assert "POST /save" in files["test_beside_an_agent"]
    assert "POST /save" not in files["test_beside_an_agent~plain"]

    flags = ("--taskv3", "-otaskv3_plain=true", "-n2", "--tracing=on")
    reruns = plugins_path("pytest-recording==0.15.0", "pytest-rerunfailures==16.7")
    output = run(suite, *flags, PYTHONPATH=reruns, FLAKY="1", ROUNDS="5", SLOW="1")
    assert counts(output) == "15 passed, 1 rerun", output
    assert "orphan" not in output
    assert list(suite.glob("test-results/*test-save*/trace.zip"))
    assert cassettes(suite) == files


def test_failures_say_where_and_what_to_do(suite):
    for name in ("test_polling", "test_paused_clock"):
        next(suite.glob(f"__taskv3__/*/{name}*")).unlink()
    chosen = "test_save or django or unittest or test_async or polling or paused"
    output = run(suite, "--taskv3-plain", "-k", chosen, "--taskv3-report=r.html", CHANGE="1")
    assert counts(output) == "6 failed, 9 deselected", output
    manual = (ROOT / "docs" / "plain-tests.md").read_text(encoding="utf-8")
    example, failure = re.findall(r"(?ms)^```\w+ title=.*?\n(.*?)^```", manual)
    assert example in (suite / "test_pages.py").read_text() and failure in output
    assert '+ text "Stored"' in output
    own = output.partition("TestOwn.test_unittest _")[2]
    assert own.index("'Stored' != 'Saved'") < own.index("the site has changed")
    command = "pytest test_pages.py --taskv3-plain --taskv3-record"
    assert f"taskv3: 2 plain tests with no cassette. To record: {command}\n" in output
    assert "Stored" in (suite / "r.html").read_text()


def test_recording_a_changed_test_leaves_the_sites_changes_to_be_accepted(suite):
    edit(
        suite / "test_pages.py",
        "    page.goto(url)\n",
        "    page.goto(url)\n    page.hover('h1')\n",
    )
    output = run(suite, "--taskv3-plain", SAVE)
    assert "the test's code has changed" in output and "test_pages.py:13 hover h1" in output
    assert "--taskv3-plain --taskv3-record" in output

    output = run(suite, "--taskv3-plain", "--taskv3-record", SAVE, CHANGE="1")
    assert counts(output) == "1 failed", output
    text = cassettes(suite)["test_save"]
    assert "name: hover" in text and "Saved" in text and "Stored" not in text
    taskv3(suite, "accept", re.search(r"taskv3 accept (\w+)", output)[1])
    assert cassettes(suite)["test_save"] == text.replace("Saved", "Stored")


def test_the_habits_of_real_suites(tmp_path):
    shutil.copy(ROOT / "fixtures" / "plain_suite" / "habits.py", tmp_path / "test_habits.py")
    (tmp_path / "pytest.ini").write_text(f"{INI} --tb=short --taskv3-plain\n")
    output = run(tmp_path, "--taskv3-record")
    assert counts(output) == "13 passed", output
    assert not re.search("swordfish|Digit7", "".join(cassettes(tmp_path).values()))
    assert "test_only_a_fixture_acts" not in cassettes(tmp_path)

    (tmp_path / "auth.json").unlink()
    output = run(tmp_path, "-k", "not steps", CHANGE="1")
    assert counts(output) == "4 failed, 8 passed, 1 deselected", output
    assert len(re.findall("FAILED test_habits.py::test_red", output)) == 4, output
    assert "recorded with `#a`, so it may be the test's code" in output

    first = "def test_steps(page, url):\n"
    edit(tmp_path / "test_habits.py", first, first + '    page.goto(url + "/last")\n')
    output = run(tmp_path, "--taskv3-record", "-k", "steps", CHANGE="1")
    assert '+ heading "Broken"' in output and "Broken" not in cassettes(tmp_path)["test_steps"]


def test_healing_takes_a_new_link_and_no_new_words(suite):
    menu = "<nav><a href=/help>Manual</a></nav>"
    output = run(suite, "--taskv3-plain", "--taskv3-heal", SAVE, MENU=menu, CHANGE="1")
    assert counts(output) == "1 failed" and "Manual" not in cassettes(suite)["test_save"], output
    output = run(suite, "--taskv3-plain", "--taskv3-heal", SAVE, MENU=menu)
    assert counts(output) == "1 passed" and 'link "Manual"' in cassettes(suite)["test_save"], output


def test_one_that_means_to_interrupt_is_recorded_without_waiting(suite):
    (suite / "test_hurry.py").write_text(
        "from playwright.sync_api import expect\n"
        "def test_stop(page, url):\n"
        "    page.goto(url)\n"
        "    page.click('text=Launch')\n"
        "    page.keyboard.press('Escape')\n"
        "    expect(page.locator('#out')).not_to_be_empty()\n"
        "    assert page.inner_text('#out') == 'Stopped'\n"
        "runs = []\n"
        "def test_by_chance(page, url):\n"
        "    page.goto(url)\n"
        "    page.click('text=Ring')\n"
        "    page.hover('h1')\n"
        "    runs.append(url)\n"
        "    assert len(runs) > 1\n"
    )
    output = run(suite, "test_hurry.py", "--taskv3-plain", "--taskv3-record", "-otaskv3_learn=1")
    assert counts(output) == "1 failed, 1 passed", output
    assert "1 run recorded, 1 interrupted" in output, output
    assert "test_stop[chromium]: It fails if it is kept waiting" in output
    files = cassettes(suite)
    assert "page: busy" in files["test_stop"] and "Stopped" in files["test_stop"]
    assert "test_by_chance" not in files


def test_the_marker_takes_one_in_and_the_rest_is_left_alone(suite):
    (suite / "test_off.py").write_text(
        "import sys\n"
        "from playwright.sync_api import Page\n"
        "def test_off():\n"
        "    assert not hasattr(Page.goto, '__wrapped__')\n"
        "    assert not [name for name in sys.modules if 'taskv3' in name and 'plain' in name]\n"
    )
    assert counts(run(suite, "--taskv3", "test_off.py")) == "1 passed"

    kept = cassettes(suite)
    (suite / "test_starting_playwright.py").write_text(
        "import pytest\n"
        "def test_async(): pass\n"
        "@pytest.mark.taskv3(plain=True)\n"
        "def test_in(page): page.set_content('<h1>In</h1>')\n"
    )
    flags = ("--taskv3-record", "--taskv3-prune", "-otaskv3_learn=true")
    assert counts(run(suite, "test_starting_playwright.py", *flags)) == "2 passed"
    now = cassettes(suite)
    assert 'heading "In"' in now["test_in"]
    assert kept.keys() - now.keys() == {"TestLive.test_django", "TestOwn.test_unittest"}


def test_an_async_page_fixture_plays_the_same_cassette(suite, plugins_path):
    (suite / "test_pages.py").write_text(
        "import pytest\n"
        "@pytest.mark.asyncio(loop_scope='session')\n"
        "async def test_save(page, url):\n"
        "    await page.goto(url)\n"
        "    await page.get_by_label('Note').fill('Milk')\n"
        "    await page.get_by_role('button', name='Save').click()\n"
    )
    plugins = plugins_path("pytest-playwright-asyncio==0.10.0", "pytest-asyncio==1.5.0")
    output = run(suite, "--taskv3-plain", "-pno:playwright", SAVE, PYTHONPATH=plugins, CHANGE="1")
    assert "the site has 1 change" in output and 'test_pages.py:6 click "Save"' in output, output
