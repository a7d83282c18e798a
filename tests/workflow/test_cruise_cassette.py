"""A cruise, then a repair of its workflow, through the life of their cassettes."""

from tests.project import Project

SECRET = "s3cr3t-Value"
PAGES = {
    "index.html": "<a href='a.html'>A</a> <a href='b.html'>B</a>",
    "a.html": "<p>Price 11</p>",
    "b.html": "<button onclick='this.after(`Price 22`)'>Show</button>",
}
TEST = f"""
import datetime, os
from pathlib import Path
from pytest_taskv3 import FunctionModel, step
from pytest_taskv3.workflow import planner, prompts

def answer(seen):
    with open("asked.txt", "a", encoding="utf-8") as log:
        print(seen.purpose, file=log)
    text = seen.messages[1].text
    if seen.purpose == "repair":
        edit = {{"action": "change", "label": "values_1", "block": {{"url": "/"}}}}
        return step.answer(edits=[edit])
    if seen.purpose != "agent":
        return step.answer(
            title="Prices", achieved="loop_1" in text, task_type="loop", plan="Read the price",
            loop_values="The links", extract="The price",
            output=33 if seen.purpose == "compose" else None,
        )
    if seen.turn == 1:
        return step.observe()
    if "Goal: The links" in text:
        site = seen.search(r"url=(http://[^/]+)")
        links = [site + "/a.html", "b.html"]
        return step.finish("completed", "Two.", {{"values": links, "are_links": True}})
    if "Price" not in seen.observation:
        return [step.click("button"), step.observe()]
    return step.finish("completed", "Read.", seen.search(r"Price (\\d+)"))

def test_cruise(taskv3, taskv3_serve, taskv3_snapshot, monkeypatch):
    if "UPGRADED" in os.environ:
        for name, value in vars(prompts).items():
            if name.isupper() and isinstance(value, str):
                monkeypatch.setattr(prompts, name, "Reworded")
        monkeypatch.setattr(prompts, "briefing", lambda *arguments: "Reworded")
        later = type("date", (), {{"today": lambda: datetime.date(2099, 1, 1)}})
        monkeypatch.setattr(planner, "date", later)
    options = {{"secrets": {{"key": {SECRET!r}}}, "model": FunctionModel(answer)}}
    site = taskv3_serve(Path("site"))
    outcome = taskv3.cruise("Add up, with {SECRET}", site.url, output=int, **options)
    assert outcome.extracted_output == 33
    assert outcome == taskv3_snapshot

    broken = outcome.workflow
    broken.blocks[0].url, broken.blocks[1].over = "/gone.html", ["a.html"]
    mended = taskv3.repair(broken, "Add up, with {SECRET}", **options)
    assert mended.status == "completed"
    assert mended == taskv3_snapshot
"""


def test_a_cruise_and_a_repair_replay_heal_and_resume(pytester, monkeypatch):
    project = Project(pytester, monkeypatch)
    project.write(TEST)
    site, log = pytester.mkdir("site"), project.path / "asked.txt"

    def run(flag, pages, **environment):
        for name, html in pages.items():
            (site / name).write_text(html, encoding="utf-8")
        log.write_text("", encoding="utf-8")
        return project.run(flag, **environment), log.read_text(encoding="utf-8").split()

    result, _ = run("--taskv3-record", PAGES)
    result.assert_outcomes(passed=1)
    recorded = project.files()
    assert len(recorded) == 4
    assert not any(SECRET.encode() in text for text in recorded.values())

    result, asked = run("--taskv3-record", {}, UPGRADED="1")
    result.assert_outcomes(passed=1)
    assert (asked, project.files()) == ([], recorded)

    shifted = {name: "<a href='#sale'>Sale</a>" + html for name, html in PAGES.items()}
    result, asked = run("--taskv3-heal", shifted)
    result.assert_outcomes(passed=1)
    assert asked == []
    assert any(b'link "Sale"' in text for text in project.files().values())

    result, asked = run("--taskv3-record", {"b.html": PAGES["b.html"].replace("Show", "Reveal")})
    result.assert_outcomes(passed=1)
    assert asked == ["agent", "agent", "completion", "compose"]
