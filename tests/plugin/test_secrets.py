import re

SOURCE = """
import logging, os
from playwright.sync_api import expect
from pytest_taskv3 import FunctionModel, ScriptedModel, step

def log_in(taskv3, url):
    def decide(seen):
        with open("requests.txt", "a", encoding="utf-8") as sent:
            print(seen.messages, file=sent)
        return [
            step.observe(),
            [step.type("textbox", "Password", "placeholder_password", press_enter=True),
             step.observe(), step.get_html(), step.call("whoami")],
            step.finish(),
        ][sum(message.role == "assistant" for message in seen.messages)]

    def whoami(page: "NotImported"):
        return page.title()

    secrets = {"password": os.environ["PASSWORD"]}
    model = FunctionModel(decide)
    return taskv3.run("Log in", url=url + "/login", secrets=secrets, tools=[whoami], model=model)

def test_passes(taskv3, url, page, taskv3_snapshot):
    assert log_in(taskv3, url) == taskv3_snapshot
    assert page.title() == os.environ["PASSWORD"]
    taskv3.run("Look again", model=ScriptedModel([step.observe(), step.finish()]))

def test_abridged(taskv3, url):
    log_in(taskv3, url)
    seed = "zeb" + "raXDPEHPK3PXP"
    taskv3.run("Stop", totp_secret=seed, model=ScriptedModel([step.finish()]))
    raise ValueError(os.environ["PASSWORD"][:9] + "...", seed)

def test_fails(taskv3, url, page):
    log_in(taskv3, url)
    print(page.url)
    expect(page.locator("p")).to_have_text("Something else", timeout=1)
"""


def test_an_echoed_secret_is_nowhere_and_the_cassette_survives_another(project):
    project.write(SOURCE)
    logging = ["--log-level=DEBUG", "--showlocals"]
    result = project.run("--taskv3-record", *logging, PASSWORD="zebra <&> 'crößing'/9")
    result.assert_outcomes(passed=1, failed=2)
    assert "Your key is placeholder_password" in result.failures["test_fails"]
    result.stdout.fnmatch_lines(["FAILED *test_fails* - AssertionError*"])
    written = [*project.path.glob("__taskv3__/*/*"), *project.path.glob(".pytest_cache/d/*/*")]
    written += [project.path / "requests.txt", project.path / "junit.xml"]
    for text in [result.stdout.str(), *(path.read_text(encoding="utf-8") for path in written)]:
        assert not re.findall(".*zebra.*", text)
    project.run("--taskv3", "-k", "passes", PASSWORD="another-one").assert_outcomes(passed=1)
