"""The package as users get it: from a wheel, outside the checkout."""

import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from tests.plugin.scripts import ORDER_TEST

ROOT = Path(__file__).parents[1]
SHOP_TEST = """
def test_shop(taskv3, taskv3_site, taskv3_snapshot):
    import pytest_taskv3
    from pytest_taskv3 import ScriptedModel, sample_sites, step

    assert pytest_taskv3.__file__.startswith(SITE) and sample_sites.__file__.startswith(SITE)
    model = ScriptedModel([step.observe(), step.click("link", "Blue mug"), step.finish()])
    assert taskv3.run("Open it", url=taskv3_site("shop").url, model=model) == taskv3_snapshot
"""


def test_the_wheel_holds_every_file_and_records_and_replays(project, tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    for folder in ("pytest_taskv3", "sample_sites"):
        shutil.copytree(
            ROOT / folder, source / folder, ignore=shutil.ignore_patterns("__pycache__")
        )
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, source)
    expected = {
        path.relative_to(source).as_posix().replace("sample_sites/", "pytest_taskv3/sample_sites/")
        for path in source.glob("*/**/*")
        if path.is_file()
    }
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", tmp_path, source]
    subprocess.run(build, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert {name for name in wheel.namelist() if ".dist-info" not in name} == expected
        wheel.extractall(site)

    project.write(f"SITE = {str(site)!r}\n{ORDER_TEST}{SHOP_TEST}")
    for mode in ("--taskv3-record", "--taskv3"):
        project.run(mode, PYTHONPATH=str(site)).assert_outcomes(passed=2)
