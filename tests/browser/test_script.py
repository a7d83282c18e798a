"""The files of the page's script."""

from collections import Counter
from importlib.resources import files

import pytest

from pytest_taskv3.browser.script import _DECLARED


@pytest.mark.parametrize("folder", ["js", "evidence/js", "fields/js"])
def test_no_function_silently_replaces_one_of_another_file(folder):
    """The files of a folder are joined into one scope."""
    paths = files("pytest_taskv3.browser").joinpath(folder).iterdir()
    source = "\n".join(path.read_text(encoding="utf-8") for path in paths)
    counts = Counter(_DECLARED.findall(source))
    assert counts
    assert [name for name, count in counts.items() if count > 1] == []
