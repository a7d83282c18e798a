"""What an assistant does: one command at a time, reading refs off the output."""

import re
import subprocess
import sys

import psutil

TASKV3 = [sys.executable, "-P", "-m", "pytest_taskv3.cli"]


def taskv3(*arguments, status=0, **options):
    done = subprocess.run([*TASKV3, *arguments], capture_output=True, encoding="utf-8", **options)
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout + done.stderr


def ref(output, name):
    return re.findall(rf'ref=(\d+) \w+ "{name}"', output)[-1]


def folder_of(process):
    try:
        return process.cwd()
    except (psutil.Error, OSError):  # The oldest psutil lets the OSError of an ending process out.
        return None


def processes_in(folder):
    """All that work in this folder, but for the test itself."""
    return [
        p for p in psutil.process_iter() if folder_of(p) == str(folder) and p != psutil.Process()
    ]
