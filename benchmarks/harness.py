"""Runs pytest on a throwaway project, as a whole process."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).parents[1]
# Plugins that only this checkout has would pad both sides of a ratio.
_BYSTANDERS = ("hypothesispytest", "anyio")


class Project:
    def __init__(self, path):
        self.path = path
        self.write("pytest.ini", "[pytest]\n")

    def write(self, name, text):
        (self.path / name).write_text(text, encoding="utf-8")

    def pytest(self, *arguments, check=True, **environment):
        """Returns the seconds that it took."""
        command = [sys.executable, "-m", "pytest", "-q", *arguments]
        command += [f"-pno:{name}" for name in _BYSTANDERS]
        if "-n" not in arguments:
            command += ["-pno:xdist", "-pno:xdist.looponfail"]
        environment = {**os.environ, "OPENAI_BASE_URL": "http://127.0.0.1:9/v1", **environment}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        start = time.perf_counter()
        done = subprocess.run(command, cwd=self.path, env=environment, capture_output=True)
        seconds = time.perf_counter() - start
        self.output = (done.stdout + done.stderr).decode(errors="replace")
        if check and done.returncode:
            sys.exit(self.output)
        return seconds

    def results(self, *arguments, **environment):
        """Each test's failure text, or None if it passed."""
        self.pytest(*arguments, "--junitxml=junit.xml", check=False, **environment)
        results = {}
        for case in ElementTree.parse(self.path / "junit.xml").iter("testcase"):
            problems = [child for child in case if child.tag in ("failure", "error", "skipped")]
            name = f"{case.get('classname')}::{case.get('name')}"
            results[name] = (problems[0].text or problems[0].tag) if problems else None
        return results


@contextmanager
def project():
    path = Path(tempfile.mkdtemp(prefix="taskv3-benchmark-"))
    try:
        yield Project(path)
    finally:
        shutil.rmtree(path)
