import os
import shutil

import pytest

from tests.model_server import ModelServer
from tests.plugin.scripts import ORDER_TEST, baker, live

MISTAKES = {
    "order('  ')": "The goal is empty",
    "order(max_turn=3)": "Did you mean 'max_turns'",
    "order(max_turns='3')": "`max_turns` must be a whole number",
    "order(url='/cart')": "--base-url",
    "order(url='file:///etc/hosts')": "not an http or https address",
    "order(url=closed_url)": "127.0.0.1",
    "order(model=None)": "--taskv3-model",
    "order(volatile='ORD')": "a list of regular expressions",
    "order(volatile=['('])": "not a regular expression",
    "order(files=['missing.pdf'])": "which is not a file",
    "order(output=42)": "`output` must be",
    "order(output={'type': 'obj'})": "not a JSON Schema",
    "order(data='x' * 1_000_001)": "limit of 1 MB",
    "order(secrets={'pin': '12'})": "at least 4 characters",
    "order(secrets={'word': 'bread'})": "already shows the secret",
    "order(thresholds={'stall_nudge': 2})": "Did you mean 'stall_nudge_after'",
    "order(allowed_origins=['example.test'])": "`allowed_origins` takes https://host",
    "order(now='soon')": "`now` must look like",
}


def test_each_mistake_gets_one_short_message_and_writes_nothing(project):
    project.write(f"""
        import socket
        import pytest

        @pytest.mark.parametrize("number", range({len(MISTAKES)}))
        def test_mistake(number, order):
            with socket.socket() as unused:
                unused.bind(("127.0.0.1", 0))
                closed_url = f"http://127.0.0.1:{{unused.getsockname()[1]}}"
                eval({list(MISTAKES)!r}[number])

        @pytest.mark.taskv3(readonly=True)
        def test_marker(order):
            order()
    """)
    failures = project.run("--taskv3-record").failures
    for number, expected in enumerate(MISTAKES.values()):
        failure = failures[f"test_mistake[{number}]"]
        assert expected in failure
        assert len(failure.splitlines()) <= 3, failure
    assert "Did you mean 'read_only'" in failures["test_marker"]
    assert project.files() == {}


def test_a_missing_or_damaged_cassette_names_the_command_that_mends_it(project):
    project.write(ORDER_TEST + "\ndef test_damaged(order): order()")
    damaged = project.path / "__taskv3__" / "test_it" / "test_damaged[chromium].cassette.yaml"
    damaged.parent.mkdir(parents=True)
    damaged.write_text("taskv3_cassette: 3\n<<<<<<< HEAD\n", encoding="utf-8")
    failures = project.run("--taskv3").failures
    assert "test_it.py::test_order[chromium]" in failures["test_order"]
    assert "--taskv3-record" in failures["test_order"]
    assert f"{damaged.name}, line 2: a merge conflict" in failures["test_damaged"]
    assert list(project.files()) == [damaged.name]


def test_no_key_is_named(project):
    project.write(ORDER_TEST)
    with ModelServer(baker(), api_key="sk-right-0123456789") as server:
        result = project.run("--taskv3-record", **live(server, key=""))
    assert "OPENAI_API_KEY" in result.failures["test_order"]


def test_no_browser_says_how_to_get_one(project):
    project.write(ORDER_TEST)
    folders = os.environ["PATH"].split(os.pathsep)
    browsers = ("chromium", "chromium-headless-shell", "chromium-browser", "google-chrome")
    path = [at for at in folders if not any(shutil.which(name, path=at) for name in browsers)]
    nowhere = str(project.path / "no-browsers")
    result = project.run("--taskv3", PATH=os.pathsep.join(path), PLAYWRIGHT_BROWSERS_PATH=nowhere)
    assert "playwright install" in result.failures["test_order"]
    assert len(result.failures["test_order"].splitlines()) <= 5


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--taskv3-heal --taskv3-record", "contradict each other"),
        ("--taskv3-repeat=3", "needs --taskv3-live"),
        ("--taskv3-model=a --taskv3-model=b", "needs --taskv3-live"),
        ("--taskv3 -o taskv3_api=chats", "Did you mean 'chat'"),
        ("--taskv3 -o taskv3_modle=x", "Did you mean 'taskv3_model'"),
        ("--taskv3 -o taskv3_replay_timeout=soon", "seconds above 0"),
        ("--taskv3 -o taskv3_tolerate=added,movd", "`taskv3_tolerate` has no choice 'movd'"),
        ("--taskv3 -o taskv3_learn=perhaps", "`taskv3_learn` must be True or False"),
    ],
)
def test_wrong_flags_are_a_usage_error(pytester, arguments, message):
    with pytest.raises(pytest.UsageError, match=message):
        pytester.parseconfigure(*arguments.split())


def test_with_the_flag_off_agent_tests_are_skipped_and_nothing_heavy_loads(project):
    project.write(f"""{ORDER_TEST}
def test_other():
    import sys
    assert not {{"openai", "vcr", "pydantic", "yaml", "uvicorn"}} & sys.modules.keys()
""")
    result = project.run("-rs")
    result.assert_outcomes(passed=1, skipped=1)
    result.stdout.fnmatch_lines(["SKIPPED*--taskv3"])
