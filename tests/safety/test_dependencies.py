"""The plugin is installed beside the user's app, and must not change what that app imports."""

import re
import sys
import tomllib
from importlib import metadata

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.project import ROOT

# The modules that are not named after their distribution. Any app under test has pytest's already.
USUAL_NAMES = {
    "attrs": {"attr"},
    "pillow": {"PIL"},
    "pytest": {"py"},
    # pytest-playwright needs it.
    "python-slugify": {"slugify"},
    "pyyaml": {"yaml", "_yaml"},
    "rpds-py": {"rpds"},
}


def installed_with(requirements):
    found, waiting = set(), [(Requirement(line), {""}) for line in requirements]
    while waiting:
        needed, extras = waiting.pop()
        name = canonicalize_name(needed.name)
        applies = not needed.marker or any(needed.marker.evaluate({"extra": e}) for e in extras)
        if applies and name not in found:
            found.add(name)
            lines = metadata.requires(name) or []
            waiting += [(Requirement(line), {"", *needed.extras}) for line in lines]
    return found


def foreign_modules(name):
    """What the distribution installs under a name that may be another's, or runs at start-up."""
    files = [file for file in metadata.files(name) if file.suffix in (".py", ".so", ".pyd", ".pth")]
    tops = {
        file.parts[0] if file.suffix == ".pth" else file.parts[0].split(".")[0] for file in files
    }
    own = {top for top in tops if canonicalize_name(top.strip("_")) == name}
    compiled = {top for top in tops if re.fullmatch(r"\w+__mypyc|__pycache__|", top)}
    return tops - (own - sys.stdlib_module_names) - compiled - USUAL_NAMES.get(name, set())


def test_no_dependency_takes_another_packages_module_name():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    names = installed_with(project["dependencies"])
    assert {"starlette", "anyio"} <= names
    assert {name: found for name in names if (found := foreign_modules(name))} == {}


def test_the_check_would_catch_one():
    assert foreign_modules("python-multipart") == {"multipart"}
