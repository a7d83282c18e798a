import ast
import html
from pathlib import Path

import pytest

from pytest_taskv3.export.script import export
from tests.report.recordings import recording, saved
from tests.report.teashop import HOSTILE, SECRET

SITES = Path(__file__).parents[2] / "sample_sites"
BROWSER = """
import shutil
from pathlib import Path
import pytest

@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type):
    if Path(browser_type.executable_path).exists():
        return {}
    return {"executable_path": shutil.which("chromium-headless-shell") or shutil.which("chromium")}
"""
SAMPLE_SITE = """
from playwright.sync_api import expect
from pytest_taskv3 import sample_sites

@pytest.fixture
def page(new_context, request):
    _, name, change = request.path.stem.split("__")[:3]
    expect.set_options(timeout=2000 if change else 10_000)
    with sample_sites.start(name, **({"change": change} if change else {})) as site:
        if "outage" in request.node.name:
            # The example's own set-up, which no cassette holds.
            site.fault("/checkout", method="POST", status=503, times=1)
        yield new_context(base_url=site.url).new_page()
"""
BREAKS = {
    "changed_price": "AssertionError: to see '$19.00'",
    "thanks_no_number": "Order was placed on",
    "thanks_over_500": "assert not ['500 ",
}


def cassettes_of(site):
    return sorted(SITES.glob(f"{site}/__taskv3__/*/*.cassette.yaml"))


def test_every_example_passes_without_the_agent_and_fails_on_a_broken_site(project, command):
    project.makeconftest(BROWSER + SAMPLE_SITE)
    examples = [(site, "", path) for site in ("shop", "apply") for path in cassettes_of(site)]
    assert len(examples) >= 7
    [checkout] = [path for path in cassettes_of("shop") if path.name.startswith("test_checkout[")]
    broken = [("shop", change, checkout) for change in BREAKS]
    for number, (site, change, path) in enumerate(examples + broken):
        status, source, warnings = command("export", path)
        assert (status, warnings) == (0, "")
        assert "pytest_taskv3" not in source
        assert "127.0.0.1" not in source
        name = f"test__{site}__{change}__{number}.py"
        (project.path / name).write_text(source, encoding="utf-8")
    (project.path / "cv.txt").write_text("A potter", encoding="utf-8")

    result = project.go("-p", "no:taskv3", "-rf", UPLOADS=str(project.path))

    failed = [line.split("__")[2] for line in result.outlines if line.startswith("FAILED")]
    assert failed == list(BREAKS)
    assert [why for why in BREAKS.values() if why not in result.stdout.str()] == []
    result.assert_outcomes(passed=len(examples), failed=len(BREAKS))


AWKWARD_PAGE = """<!doctype html><meta charset=utf-8>
<p>{text}</p><button onclick="out.textContent = 'Pressed'">{text}</button>
<label>Password <input type=password oninput="out.textContent = value.length"></label>
<div><h2>Green</h2><button onclick="out.textContent = 'No'">Add</button></div>
<div><h2>Black</h2><button onclick="if (confirm('Sure?')) out.append(' black')">Add</button></div>
<label><input type=checkbox hidden onchange="fetch('/', {{method: 'POST', body: chosen()}})">
Hot</label>
<label>Day <input type=date id=day></label>
<script>
chosen = () => {{ let sent = new FormData(); sent.set("day", day.value); return sent }}
</script>
<p id=out></p>
<iframe srcdoc="<button onclick=&quot;parent.out.append(', framed')&quot;>Inside</button>"></iframe>
"""


def test_awkward_pages_export_and_secrets_come_from_the_environment(project, command, taskv3_serve):
    site = project.mkdir("site")
    text = html.escape(HOSTILE + " <<value1>>")
    (site / "index.html").write_text(AWKWARD_PAGE.format(text=text), encoding="utf-8")
    project.makepyfile(
        test_it="""
        import re
        from conftest import HOSTILE, SECRET
        from pytest_taskv3 import ScriptedModel, step

        def test_it(taskv3):
            calls = [
                step.click("button", re.compile("onerror")),
                step.type("textbox", "Password", "placeholder_password"),
                step.click("button", "Add", within="Black"),
                step.click("button", "Inside"),
                step.type("textbox", "Day", "March 5, 2051"),
                step.click("checkbox", "Hot"),
            ]
            model = ScriptedModel([step.observe(), calls, step.finish("completed", "Done")])
            taskv3.run(f"{HOSTILE}\\nboom()", url="/", secrets={"password": SECRET}, model=model)
        """
    )
    base_url = f"--base-url={taskv3_serve(site).url}"
    project.go("--taskv3-record", base_url).assert_outcomes(passed=1)

    _, source, _ = command("export", next(project.path.glob("__taskv3__/*/*.yaml")))

    assert '.fill(os.environ["SECRET_PASSWORD"])' in source
    assert '"12 black, framed"' in source
    assert '{"day": "2051-03-05"}' in source
    assert 'page.goto("/")' in source
    assert SECRET not in source
    assert "\x1b" not in source
    (project.path / "test_it.py").write_text(source, encoding="utf-8")
    project.makeconftest(BROWSER)
    project.go("-p", "no:taskv3", base_url, SECRET_PASSWORD=SECRET).assert_outcomes(passed=1)


@pytest.mark.parametrize("text", [HOSTILE, '"""\nboom()\n"""', "\\", "\u2028boom()", "\ud83d"])
def test_page_text_never_becomes_code(text):
    source, _ = export(recording(text=text, button=text), text)
    tree = ast.parse(source.encode("utf-8"))
    assert text in {node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)}
    assert "boom" not in {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}


def test_a_step_that_cannot_be_exported_fails_until_it_is_written(command, tmp_path):
    path = saved(tmp_path / "a.cassette.yaml", tool="my_tool")
    status, source, warnings = command("export", path)
    assert status == 0
    assert 'pytest.fail("Write this step: the call of my_tool")' in source
    assert "the call of my_tool cannot be exported" in warnings


NOISY_PAGE = """<!doctype html><meta charset=utf-8>
<p>Saved <span id=age></span> seconds ago</p><p>Today is <span id=today></span></p>
<p>Your key: <span id=key></span></p><p>&lt;&lt;age&gt;&gt;</p>
<label>Day <input id=day></label><label>Key <input id=typed></label>
<label>Town <input onkeyup="towns.hidden = false"></label>
<ul role=listbox id=towns hidden><li role=option onclick="out.append('Oslo. ')">Oslo</ul>
<button onclick="send()">Send</button><p id=out></p>
<script>
age.append(2 + Math.floor(Math.random() * 50));
today.append(new Date().toISOString().slice(0, 10));
key.append(crypto.randomUUID());
async function send() {
  for (const attempt of [1, 2]) await fetch("/missing");
  const json = new Blob(['{"tea": "green"}']).stream().pipeThrough(new CompressionStream("gzip"));
  await fetch("/", {method: "POST", body: await new Response(json).arrayBuffer()});
  out.append(day.value == today.textContent && typed.value == key.textContent ? "Right" : "Wrong");
}
</script>
"""


def test_noise_is_read_from_the_page_or_left_out(project, command, taskv3_serve):
    site = project.mkdir("site")
    (site / "index.html").write_text(NOISY_PAGE, encoding="utf-8")
    project.makepyfile(
        test_it="""
        from pytest_taskv3 import ScriptedModel, step

        def test_it(taskv3, page):
            page.goto("/")
            calls = [
                step.type("textbox", "Day", page.inner_text("#today")),
                step.type("textbox", "Key", page.inner_text("#key")),
                step.type("textbox", "Town", "Os"),
                step.observe(),
            ]
            send = [step.click("option", "Oslo"), step.click("button", "Send")]
            model = ScriptedModel([step.observe(), calls, *send, step.finish("completed", "Done")])
            taskv3.run("Send the form", model=model)
        """
    )
    base_url = f"--base-url={taskv3_serve(site).url}"
    project.go("--taskv3-record", base_url).assert_outcomes(passed=1)

    _, source, warnings = command("export", next(project.path.glob("__taskv3__/*/*.yaml")))

    assert warnings == ""
    assert "environ" not in source
    for expected in ("fill(date1)", "fill(uuid1)", '"<<age>>"', '{"tea": "green"}', "Oslo. Right"):
        assert expected in source
    (project.path / "test_it.py").write_text(source, encoding="utf-8")
    project.makeconftest(BROWSER)
    project.go("-p", "no:taskv3", base_url).assert_outcomes(passed=1)
