"""Builds the pages of fixtures/libraries from npm, once for each version of their sources."""

import hashlib
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from filelock import FileLock

SOURCES = Path(__file__).parents[2] / "fixtures" / "libraries"
BUILT = SOURCES / "built"


@pytest.fixture(scope="session")
def library_pages():
    digest = hashlib.sha256()
    for path in [SOURCES / "package.json", SOURCES / "build.mjs", *sorted(SOURCES.glob("pages/*"))]:
        digest.update(path.name.encode() + path.read_bytes())
    folder = BUILT / digest.hexdigest()[:12]
    BUILT.mkdir(exist_ok=True)
    with FileLock(BUILT / "lock"):
        if not folder.exists():
            draft = BUILT / "draft"
            shutil.rmtree(draft, ignore_errors=True)
            _run("npm", "install", "--no-audit", "--no-fund", "--ignore-scripts")
            _run("node", "build.mjs", str(draft))
            draft.rename(folder)
    return folder


def _run(program, *args):
    path = shutil.which(program)
    if path is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"The component-library pages need {program}: install Node.js 20 or later.")
    done = subprocess.run(
        [path, *args], cwd=SOURCES, capture_output=True, encoding="utf-8", timeout=600
    )
    if done.returncode:
        pytest.fail(f"`{program} {' '.join(args)}` failed:\n{done.stderr}", pytrace=False)
