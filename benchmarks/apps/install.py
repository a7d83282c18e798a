"""Installs each app in an environment of its own, outside the checkout.

The product is never installed there: pytest runs with the Python that started the benchmark.
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

from filelock import FileLock

from benchmarks.apps.catalog import App

CACHE = Path(os.environ.get("TASKV3_APPS_CACHE", "~/.cache/taskv3-apps")).expanduser().resolve()


def home(app: App, version: str) -> Path:
    return CACHE / f"{app.name}-{version}"


def python(app: App, version: str) -> Path:
    return home(app, version) / "bin" / "python"


def install(app: App, version: str) -> None:
    folder = home(app, version)
    prepare = app.folder / "server" / "prepare.py"
    inputs = [path for path in (prepare, prepare.with_name("package.json")) if path.exists()]
    recipe = repr((app.versions[version], [path.read_bytes() for path in inputs]))
    marker = folder / f"installed-{hashlib.sha256(recipe.encode()).hexdigest()[:12]}"
    CACHE.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if marker.exists():
            return
        print(f"Installing {app.title} {version} in {folder}", flush=True)
        if not python(app, version).exists():
            venv.create(folder, symlinks=True)
        if requirements := app.versions[version]:
            pip = [sys.executable, "-m", "pip", "--python", python(app, version)]
            options = ["--quiet", "--disable-pip-version-check"]
            subprocess.run([*pip, "install", *options, *requirements], check=True)
        if prepare.exists():
            settings = os.environ | {"APP_HOME": str(folder), "APP_DATA": str(folder)}
            subprocess.run([python(app, version), prepare], env=settings, check=True)
        for stale in folder.glob("installed-*"):
            stale.unlink()
        marker.touch()


def oldest_chromium() -> Path | None:
    """The folder of Debian's oldest headless shell, if it has several. It is only unpacked."""
    offers = subprocess.check_output(["apt-cache", "madison", "chromium-headless-shell"], text=True)
    versions = [*dict.fromkeys(line.split("|")[1].strip() for line in offers.splitlines())]
    if len(versions) < 2:
        return None
    folder = CACHE / f"chromium-{versions[-1]}"
    if not (folder / "installed").exists():
        folder.mkdir(parents=True, exist_ok=True)
        packages = [f"chromium-{part}={versions[-1]}" for part in ("headless-shell", "common")]
        subprocess.run(["apt-get", "download", *packages], cwd=folder, check=True)
        for package in folder.glob("*.deb"):
            subprocess.run(["dpkg-deb", "--extract", package, folder], check=True)
        (folder / "installed").touch()
    return folder / "usr" / "lib" / "chromium"
