import os
import subprocess
import sys

import pytest
from filelock import FileLock

from tests.project import REAL_HOME, ROOT


@pytest.fixture(scope="session")
def plugins_path():
    """Installs other pytest plugins apart, since they would load into every run of this suite."""

    def install(*requirements):
        target = ROOT / "build" / "plugins" / "+".join(requirements)
        target.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{target}.lock"):
            if not target.exists():
                pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps"]
                environment = os.environ | REAL_HOME
                subprocess.run(
                    [*pip, "--target", target, *requirements], check=True, env=environment
                )
        return str(target)

    return install
