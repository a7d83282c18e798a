"""The package as users get it: from a wheel, in a new project, by the manual's own commands."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

import pytest

from tests.assistant.shell import ref

ROOT = Path(__file__).parents[1]
SUITE_FILE = re.compile(r"sample_sites/.+/(test_\w+\.py|conftest\.py|steps\.py|__taskv3__/.*)$")
MANUAL = "".join(
    (ROOT / "docs" / page).read_text(encoding="utf-8")
    for page in ("getting-started.md", "recipes.md")
)
BLOCKS = dict(re.findall(r'(?ms)^```\w+ title="(.*?)"\n(.*?)^```', MANUAL))

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(os.name != "posix", reason="the manual's commands are for sh"),
]


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    source = tmp_path_factory.mktemp("source")
    for folder in ("pytest_taskv3", "sample_sites"):
        shutil.copytree(
            ROOT / folder, source / folder, ignore=shutil.ignore_patterns("__pycache__")
        )
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, source)
    files = (
        path.relative_to(source).as_posix() for path in source.glob("*/**/*") if path.is_file()
    )
    expected = {
        name.replace("sample_sites/", "pytest_taskv3/sample_sites/")
        for name in files
        if not SUITE_FILE.match(name)
    }
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", source]
    subprocess.run(build, check=True, capture_output=True)
    (built,) = source.glob("dist/*.whl")
    with zipfile.ZipFile(built) as archive:
        assert {name for name in archive.namelist() if ".dist-info" not in name} == expected
    return built


@pytest.fixture(scope="module")
def scripts(wheel, tmp_path_factory):
    """The `bin` of an environment that has the wheel, and borrows its dependencies from ours."""
    home = tmp_path_factory.mktemp("environment")
    venv.create(home, symlinks=True)
    python = home / "bin" / "python"
    install = ["--python", python, "install", "--quiet", "--no-deps", "--no-index", wheel]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    (packages,) = home.glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"), encoding="utf-8")
    launcher = home / "bin" / "pytest"
    launcher.write_text(f'#!/bin/sh\nexec "{python}" -P -m pytest "$@"\n', encoding="utf-8")
    launcher.chmod(0o755)
    return home / "bin"


@pytest.fixture
def shell(scripts, tmp_path, monkeypatch):
    """Runs command lines in a new project, and returns what they printed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", f"{scripts}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("PYTEST_ADDOPTS", "-W error -p no:hypothesispytest")

    def run(lines, status=0):
        printed = ""
        for line in lines.splitlines():
            done = subprocess.run(shlex.split(line), input="", capture_output=True, text=True)
            printed += done.stdout + done.stderr
            assert done.returncode == status, printed
            if done.stdout.startswith("pytest is still running"):
                printed += run("taskv3 answer")
        return printed

    assert str(scripts.parent) in run("python -c 'import pytest_taskv3; print(pytest_taskv3)'")
    yield run
    run("taskv3 stop")


def save(name):
    Path(name).write_text(BLOCKS[name], encoding="utf-8")


def first_test(shell):
    printed = shell(BLOCKS["init"] + BLOCKS["first"])
    assert re.search(r"(?s)1 run recorded.*learned.*1 passed.*1 run replayed.*1 passed", printed)


def test_the_walkthrough_in_a_new_fastapi_project(shell):
    save("main.py")
    first_test(shell)
    save("tests/agent/test_tasks.py")
    assert BLOCKS["page"] in shell(BLOCKS["second"])

    Path("main.py").write_text(BLOCKS["main.py"].replace("My tasks", "Things to do"))
    assert BLOCKS["red"] in shell("pytest --taskv3", status=1)
    assert "2 passed" in shell(BLOCKS["accept"])


def test_the_first_test_and_the_recipe_in_a_new_django_project(shell):
    shell("python -m django startproject library .")
    first_test(shell)

    save("tests/agent/test_admin.py")
    page = shell("taskv3 record tests/agent/test_admin.py -o taskv3_learn=false")
    shell(f"taskv3 answer 'type {ref(page, 'Name:')} Editors; click {ref(page, 'Save')}'")
    assert "1 passed" in shell("taskv3 answer 'finish completed Added'")

    for file in Path("tests/agent").glob("*.py"):
        file.write_text(re.sub(r"(?m)^os\.environ.*", "", file.read_text()))
    assert "Django takes this test for async code" in shell("pytest --taskv3 -x", status=1)


def test_a_sample_site_is_served_from_the_wheel(shell):
    code = (
        "from pytest_taskv3 import sample_sites; from urllib.request import *; "
        "print(build_opener(ProxyHandler({})).open(sample_sites.start('shop').url).read())"
    )
    assert "Blue mug" in shell(f"python -c {shlex.quote(code)}")


def test_pytest_does_not_recompile_the_package(shell):
    """The plugin prevents it through a private name of pytest's, which may go."""
    Path("test_it.py").write_text(
        "from pytest_taskv3.support import urls\n"
        "def test_loader(): assert type(urls.__loader__).__name__ == 'SourceFileLoader'"
    )
    assert "1 passed" in shell("pytest")
