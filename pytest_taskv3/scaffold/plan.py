"""The files that give a project its first agent test."""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path

import jinja2

from pytest_taskv3.scaffold.detect import App
from pytest_taskv3.scaffold.settings import IniSettings, IniValue, appended, text_of

TESTS = Path("tests", "agent")
_TEMPLATES = Path(__file__).parent / "templates"
_ASSISTANT_FOLDERS = (".agents", ".claude")
"""Where coding assistants look for a `skills` folder."""
_ATTRIBUTES = "**/__taskv3__/**/*.cassette.yaml linguist-generated=true"
"""Folds cassettes away in a pull request, where the snapshot beside each tells the same story."""


@dataclass
class InitPlan:
    texts: dict[Path, str] = field(default_factory=dict)
    """Each is a new file, or an old one with lines added."""
    kept: list[Path] = field(default_factory=list)
    left_to_do: list[str] = field(default_factory=list)

    def create(self, file: Path, text: str) -> None:
        if file.exists() or file.is_symlink():
            self.kept.append(file)
        else:
            self.texts[file] = text


def plan_for(app: App, root: Path) -> InitPlan:
    plan = InitPlan()
    plan.create(root / TESTS / "conftest.py", render("conftest.py.jinja", app=app))
    plan.create(root / TESTS / "test_start_page.py", render("test.py.jinja", app=app))
    if (root / "tests" / "__init__.py").exists():
        plan.create(root / TESTS / "__init__.py", "")
    _add_settings(plan, app, root)
    attributes = text_of(root / ".gitattributes")
    if "__taskv3__" not in attributes:
        plan.texts[root / ".gitattributes"] = appended(attributes, [_ATTRIBUTES])
    skill = (_TEMPLATES / "SKILL.md").read_text(encoding="utf-8")
    for name in _ASSISTANT_FOLDERS:
        plan.create(root / name / "skills" / "taskv3" / "SKILL.md", skill)
    if app.kind == "Django" and not find_spec("pytest_django"):
        plan.left_to_do.append("Install pytest-django, which gives each test an empty database.")
    if app.kind == "command" and "{port}" not in app.target:
        plan.left_to_do.append(
            f"Check that `{app.target}` listens on the port in the variable PORT. "
            f"If it takes a flag instead, add that with {{port}} in {TESTS / 'conftest.py'}."
        )
    if app.kind in ("Flask", "FastAPI", "command") and not app.databases:
        plan.left_to_do.append(
            f"If the app stores data, give it a database of its own in {TESTS / 'conftest.py'}. "
            "Until then the tests use your usual one."
        )
    return plan


def _add_settings(plan: InitPlan, app: App, root: Path) -> None:
    # It is the default, but pytest takes the folder of its settings for the root directory.
    wanted: dict[str, IniValue] = {"taskv3_learn": True}
    if app.kind == "Django":
        wanted["DJANGO_SETTINGS_MODULE"] = app.target
    if app.kind in ("Django", "Flask", "FastAPI"):
        wanted["pythonpath"] = [app.folder]
    settings = IniSettings.of(root)
    missing = {key: value for key, value in wanted.items() if key not in settings.keys}
    if not missing:
        return
    if text := settings.with_keys(missing):
        plan.texts[settings.file] = text
    else:
        lines = "; ".join(settings.lines(missing))
        plan.left_to_do.append(f"Add to pytest's settings in {settings.file.name}: {lines}")


def render(template: str, **values: object) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_TEMPLATES), trim_blocks=True, keep_trailing_newline=True
    )
    environment.filters |= {"quoted": _quoted, "in_project": _in_project}
    return environment.get_template(template).render(values)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _in_project(folder: str) -> str:
    return "pytestconfig.rootpath" + ("" if folder == "." else f" / {_quoted(folder)}")
