"""Each setting is declared once, and the manual and the `Options` type keep in step with that."""

import re
import subprocess
import sys

from pytest_taskv3.loop.limits import Limits
from pytest_taskv3.plugin.options import INI_KEYS, SETTINGS
from pytest_taskv3.run.options import ARGUMENTS, Options, resolve
from tests.project import ROOT


def rows(section):
    text = (ROOT / "docs" / "reference.md").read_text(encoding="utf-8")
    table = text.partition(f"## {section}\n")[2].partition("\n## ")[0]
    cells = ([cell.strip() for cell in row.split("|")] for row in re.findall(r"(?m)^\| `.*", table))
    return {row[1].strip("`"): row[2:-1] for row in cells}


def spelled(default):
    if isinstance(default, str):
        return f'`"{default}"`'
    if isinstance(default, bool):
        return "on" if default else "off"
    return f"{default:,.10g}" if default else ""


def test_the_type_and_the_manual_list_the_declared_arguments_with_their_defaults():
    listed = rows("Arguments of a run")
    assert list(ARGUMENTS) == list(Options.__annotations__) == list(listed)
    defaults = {name: value for name, value in vars(Limits()).items() if value} | resolve()
    for name in defaults.keys() & listed.keys():
        assert listed[name][0] == spelled(defaults[name]), name


def test_the_manual_lists_each_ini_key_as_it_is_declared():
    listed = rows("Ini keys")
    assert listed.keys() == INI_KEYS.keys()
    for key, setting in INI_KEYS.items():
        variable, default, meaning = listed[key]
        assert (variable.strip("`"), meaning) == (setting.variable, setting.ini_help)
        assert setting.default is None or default == spelled(setting.default), key


def test_the_command_line_outranks_the_environment_which_outranks_the_file(pytester, monkeypatch):
    pytester.makeini("""
        [pytest]
        taskv3_model = from-file
        taskv3_timeout_scale = 2
        taskv3_replay_timeout = 2
        taskv3_tolerate = added, moved
        taskv3_learn = true
        taskv3_ignore =
            .a b
            /c/*
    """)
    monkeypatch.setenv("TASKV3_TIMEOUT_SCALE", "3")
    monkeypatch.setenv("TASKV3_REPLAY_TIMEOUT", "3")
    settings = pytester.parseconfigure("--taskv3", "-otaskv3_timeout_scale=4").stash[SETTINGS]
    given = {name: value for name, value in settings.defaults.items() if value is not None}
    assert given == {"timeout_scale": 4, "replay_timeout": 3, "ignore": [".a b", "/c/*"]}
    assert (settings.models, settings.api) == (["from-file"], "auto")
    assert settings.tolerated == {"added", "moved"}
    assert (settings.learns_after_recording, settings.stops_at_drift) == (True, False)


def test_declaring_the_settings_loads_none_of_the_engine():
    code = """
import sys, pytest_taskv3.plugin
parts = {name.split(".")[1] for name in sys.modules if name.startswith("pytest_taskv3.")}
assert parts == {"plugin", "run", "support"} and "pytest_taskv3.run.run" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", code], check=True)
