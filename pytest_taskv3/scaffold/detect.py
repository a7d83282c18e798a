"""Finds a project's app by reading its files. None of its code is run."""

from __future__ import annotations

import ast
import json
import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from pytest_taskv3.support.errors import Taskv3Error

_DEPTH = 3
_NOT_THE_APP = {"node_modules", "tests", "test", "docs", "examples", "build", "dist", "migrations"}
_FRAMEWORKS: dict[str, AppKind] = {"Flask": "Flask", "FastAPI": "FastAPI", "Starlette": "FastAPI"}
_STATIC_FOLDERS = (".", "public", "site", "www", "dist", "build", "docs", "static", "src")
_SCRIPTS = ("dev", "start", "serve", "preview")
_TAKES_PORT_FLAG = re.compile(
    r"(?<![\w./-])(vite(press)?|next|nux[ti]|astro|ng|webpack(-dev-server)?|parcel|gatsby"
    r"|(@11ty/)?eleventy|remix vite:dev|react-router|vue-cli-service|docusaurus|rsbuild|rspack"
    r"|wrangler|http-server)(?![\w./:-])"
)
_KEEPS_OWN_PORT = re.compile(
    r"\b(astro|eleventy|gatsby|http-server|vue-cli-service|wrangler)\b.* (-p|--port)\b"
)
"""With these, a second port flag does not replace the first."""
_RUNS_ALONE = re.compile(r"\b(next|astro|nux[ti])(?: dev\b| -|$)")
"""These allow one dev server in a folder."""
_RUNS_SCRIPT = re.compile(r"(?:npm|pnpm|yarn|bun)(?: run)? ([\w:-]+)")
_LOCK_FILES = {"pnpm-lock.yaml": "pnpm", "yarn.lock": "yarn", "bun.lock": "bun"}
_SETTINGS_MODULE = re.compile(r"""DJANGO_SETTINGS_MODULE['"]\W+([\w.]+)""")
_PAGE_ROUTE = re.compile(r"""(?m)^\s*@\w+\.(?:get|route)\(\s*['"](/[^'"{<]*)['"](?!.*methods)""")
_SQLITE_DEFAULT = re.compile(
    r"""(?:environ\.get|getenv)\(\s*['"](\w+)['"],\s*f?['"]"""
    r"""(?:(sqlite[+\w]*:///)[^'"]*|[^'"]*\.(?:db|sqlite3?))['"]"""
)

AppKind = Literal["Django", "Flask", "FastAPI", "command", "folder"]


@dataclass(frozen=True)
class App:
    kind: AppKind
    target: str
    """The settings module, `module:name`, the command, or the folder."""
    folder: str = "."
    """Where it is imported or run from."""
    start_page: str = "/"
    is_factory: bool = False
    databases: Mapping[str, str] = field(default_factory=dict)
    """The variables that name its SQLite files, each with what goes before the path."""
    runs_alone: bool = False
    """It refuses to start while another copy runs in its folder."""


def find_app(root: Path) -> App:
    app = _django(root) or _python_app(root) or _node(root) or _static(root)
    if app is None:
        raise Taskv3Error(
            f"Found no Django, Flask or FastAPI app, package.json script or index.html in {root}. "
            "Run this in your project's root, or say what serves your site: "
            "taskv3 init --serve 'my-server --port {port}'"
        )
    return app


def _django(root: Path) -> App | None:
    for manage in (*root.glob("manage.py"), *sorted(root.glob("*/manage.py"))):
        if settings := _SETTINGS_MODULE.search(_read(manage)):
            folder = manage.parent
            urls = _read(folder / settings[1].partition(".")[0] / "urls.py")
            # Its docstring holds examples of routes.
            urls = urls.partition("urlpatterns =")[2]
            routes = re.findall(r"""(?m)^[^#\n]*\bpath\(\s*['"]([^'"<]*)['"]""", urls)
            page = min(routes, key=lambda route: (route != "", "admin" in route), default="")
            return App("Django", settings[1], folder.relative_to(root).as_posix(), f"/{page}")
    return None


def _python_app(root: Path) -> App | None:
    files = sorted(_python_files(root), key=lambda file: (len(file.parts), file))
    for file in files:
        source = _read(file)
        if made := _app_made_in(source):
            kind, name, is_factory = made
            folder = _import_root(file, source, root)
            parts = file.relative_to(folder).with_suffix("").parts
            module = ".".join(part for part in parts if part != "__init__")
            pages = _PAGE_ROUTE.findall(source)
            defaults = (found for other in files for found in _SQLITE_DEFAULT.findall(_read(other)))
            return App(
                kind,
                f"{module}:{name}",
                folder.relative_to(root).as_posix(),
                "/" if "/" in pages else next(iter(pages), "/"),
                is_factory,
                dict(defaults),
            )
    return None


def _python_files(root: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(root):
        here = Path(parent)
        folders[:] = [
            name
            for name in folders
            if len(here.relative_to(root).parts) < _DEPTH
            and not name.startswith(".")
            and name not in _NOT_THE_APP
            and not any((here / name / mark).exists() for mark in ("pyvenv.cfg", "conda-meta"))
        ]
        for name in names:
            if name.endswith(".py") and not name.startswith(("test_", "conftest")):
                yield here / name


def _app_made_in(source: str) -> tuple[AppKind, str, bool] | None:
    """The framework, the name of the app or of its factory, and whether it is the factory."""
    try:
        statements = ast.parse(source).body if any(n in source for n in _FRAMEWORKS) else []
    except (SyntaxError, ValueError):
        return None
    factories = {
        node.name: (kind, node)
        for node in statements
        if isinstance(node, ast.FunctionDef)
        for inner in ast.walk(node)
        if (kind := _FRAMEWORKS.get(_called(inner)))
    }
    makers = _FRAMEWORKS | {name: kind for name, (kind, _) in factories.items()}
    for node in statements:
        match node:
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, value):
                if kind := makers.get(_called(value)):
                    return kind, name, False
    for name, (kind, function) in factories.items():
        if len(function.args.args) == len(function.args.defaults):
            return kind, name, True
    return None


def _called(node: ast.AST | None) -> str:
    return ast.unparse(node.func).rpartition(".")[2] if isinstance(node, ast.Call) else ""


def _import_root(file: Path, source: str, root: Path) -> Path:
    folder = file.parent
    imports_own_folder = re.search(rf"(?m)^from (\.|{re.escape(folder.name)}\b)", source)
    if folder != root and imports_own_folder:
        folder = folder.parent
    while folder != root and (folder / "__init__.py").exists():
        folder = folder.parent
    return folder


def _node(root: Path) -> App | None:
    if not (text := _read(root / "package.json")):
        return None
    try:
        scripts = json.loads(text).get("scripts") or {}
    except (ValueError, AttributeError) as error:
        raise Taskv3Error(f"Cannot read package.json: {error}. Mend it, or pass --serve.") from None
    name = next((name for name in _SCRIPTS if name in scripts), None)
    if name is None:
        return None
    manager = next((tool for lock, tool in _LOCK_FILES.items() if (root / lock).exists()), "npm")
    # npm would not pass a flag on through a script that only runs another.
    if (inner := _RUNS_SCRIPT.fullmatch(scripts[name])) and inner[1] in scripts:
        name = inner[1]
    command = f"{manager} run {name}"
    # A flag goes to the script's last program. Others, such as react-scripts, read PORT.
    last = re.split("[&;|]", re.sub(r"""(["']).*?\1""", "", scripts[name]))[-1]
    takes_flag = _TAKES_PORT_FLAG.search(last)
    if _KEEPS_OWN_PORT.search(last) or (not takes_flag and re.search(r"\bPORT=\d", scripts[name])):
        raise Taskv3Error(
            f"The script {name!r} in package.json names its own port, and tests need a free one. "
            "Take the port out of the script, or pass --serve."
        )
    if takes_flag:
        command += " --" * (manager == "npm") + " --port {port}"
    return App("command", command, runs_alone=bool(_RUNS_ALONE.search(scripts[name])))


def _static(root: Path) -> App | None:
    found = (name for name in _STATIC_FOLDERS if (root / name / "index.html").is_file())
    return next((App("folder", name) for name in found), None)


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8-sig", errors="replace") if file.is_file() else ""
