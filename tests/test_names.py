"""A name means one thing, whichever layer it is met in."""

import ast
from collections import defaultdict

from tests.project import ROOT


def test_no_two_public_classes_share_a_name():
    homes = defaultdict(list)
    for path in (ROOT / "pytest_taskv3").rglob("*.py"):
        for node in ast.parse(path.read_text(encoding="utf-8")).body:
            if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
                homes[node.name].append(path.name)
    assert "Cassette" in homes
    assert {name: paths for name, paths in homes.items() if len(paths) > 1} == {}
