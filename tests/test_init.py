import json
import subprocess
import sys
import tomllib
from pathlib import Path

import iniconfig
import pytest

from pytest_taskv3 import Taskv3Error
from pytest_taskv3.cli.main import main
from pytest_taskv3.scaffold.detect import App, find_app

MANAGE = "os.environ.setdefault('DJANGO_SETTINGS_MODULE', 'shop.settings.dev')"
URLS = '''"""Add to urlpatterns: path('', views.home)"""
urlpatterns = [
    path("admin/", admin.site.urls),
    # path("", old),
    path("books/", include("books.urls")),
]'''
FLASK_FACTORY = """
def create_app(config=None):
    app = flask.Flask(__name__)
    app.config["DB"] = os.environ.get("BLOG_DB", "blog.sqlite3")
"""
FASTAPI = """
from .models import Note
URL = os.getenv("DATABASE_URL", "sqlite:///./notes.db")
api: FastAPI = FastAPI()
@api.get("/notes/{id}")
def one(id): ...
@api.get("/notes")
def all(): ...
"""
VITE = json.dumps({"scripts": {"build": "vite build", "dev": "vite"}})
PROJECTS = {
    "django": (
        {"src/manage.py": MANAGE, "src/shop/urls.py": URLS, "package.json": VITE},
        App("Django", "shop.settings.dev", "src", "/books/"),
    ),
    "flask": (
        {"src/blog/__init__.py": FLASK_FACTORY, "broken.py": "Flask(", "tests/x.py": "a = Flask()"},
        App("Flask", "blog:create_app", "src", "/", True, {"BLOG_DB": ""}),
    ),
    "fastapi": (
        {"app/main.py": FASTAPI, "env/pyvenv.cfg": "", "env/a.py": "app = Flask()"},
        App("FastAPI", "app.main:api", ".", "/notes", False, {"DATABASE_URL": "sqlite:///"}),
    ),
    "vite": (
        {"package.json": "\ufeff" + VITE, "index.html": ""},
        App("command", "npm run dev -- --port {port}"),
    ),
    "next": (
        {"package.json": '{"scripts": {"dev": "next dev"}}', "pnpm-lock.yaml": ""},
        App("command", "pnpm run dev --port {port}", runs_alone=True),
    ),
    "static": ({"public/index.html": "", "package.json": "{}"}, App("folder", "public")),
}


@pytest.fixture
def lay_out(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(files):
        for name, text in files.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(text.encode())

    return write


def everything():
    return {str(path): path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.mark.parametrize("kind", PROJECTS)
def test_the_app_is_found_and_a_second_run_changes_nothing(kind, lay_out, tmp_path):
    files, app = PROJECTS[kind]
    lay_out(files)
    assert find_app(tmp_path) == app
    assert main(["init"]) == 0
    for file in Path("tests/agent").glob("*.py"):
        compile(file.read_bytes(), file, "exec")
    assert app.kind == "Django" or app.target in Path("tests/agent/conftest.py").read_text()
    lay_out({"tests/agent/conftest.py": "mine", ".claude/skills/taskv3/SKILL.md": "mine"})
    written = everything()
    assert (main(["init"]), everything()) == (0, written)


@pytest.mark.parametrize(
    ("script", "command"),
    [
        ("next dev -p 3000", "npm run dev -- --port {port}"),
        ("tsc && NODE_ENV=test react-router dev", "npm run dev -- --port {port}"),
        ("npx @11ty/eleventy --serve", "npm run dev -- --port {port}"),
        ("remix vite:dev", "npm run dev -- --port {port}"),
        ("remix dev", "npm run dev"),
        ("npm run dev:web", "npm run dev:web -- --port {port}"),
        ("vite build && node server.js", "npm run dev"),
        ("tsx watch server/vite.ts", "npm run dev"),
        ('concurrently "vite" "node api.js"', "npm run dev"),
    ],
)
def test_the_port_is_passed_as_the_script_takes_it(script, command, lay_out, tmp_path):
    lay_out({"package.json": json.dumps({"scripts": {"dev": script, "dev:web": "vite"}})})
    assert find_app(tmp_path).target == command


@pytest.mark.parametrize(
    "script",
    ["http-server -p 8080", "wrangler dev --port 8787", "cross-env PORT=3001 react-scripts start"],
)
def test_a_port_that_no_flag_can_replace_is_refused(script, lay_out, tmp_path):
    lay_out({"package.json": json.dumps({"scripts": {"dev": script}})})
    with pytest.raises(Taskv3Error, match="names its own port"):
        find_app(tmp_path)


@pytest.mark.parametrize(
    ("script", "runs_alone"), [("astro dev", True), ("nuxt dev", True), ("vite", False)]
)
def test_dev_servers_that_lock_their_folder_take_turns(script, runs_alone, lay_out, tmp_path):
    lay_out({"package.json": json.dumps({"scripts": {"dev": script}})})
    assert find_app(tmp_path).runs_alone == runs_alone


def test_a_script_that_gets_no_port_flag_is_pointed_out(lay_out, capsys):
    lay_out({"package.json": json.dumps({"scripts": {"dev": 'concurrently "vite" "node api"'}})})
    main(["init"])
    assert "listens on the port in the variable PORT" in capsys.readouterr().out


def test_a_test_can_import_the_app(lay_out):
    app = "from flask import Flask\napp = Flask(__name__)\n"
    lay_out({"app.py": app, "tests/agent/test_import.py": "def test_it(): import app"})
    main(["init"])
    # Unlike `python -m pytest`, the command does not put its own folder on the path.
    command = [sys.executable, "-P", "-m", "pytest", "tests/agent/test_import.py"]
    assert b"1 passed" in subprocess.run(command, stdout=subprocess.PIPE).stdout


def test_every_assistant_gets_the_skill_though_only_one_has_a_folder(lay_out):
    lay_out({"index.html": "", ".claude/settings.json": "{}"})
    main(["init"])
    assert {file.parts[0] for file in Path().glob(".*/skills/*/SKILL.md")} == {".agents", ".claude"}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("pytest.ini", ""),
        ("pytest.ini", "[pytest]"),
        ("pytest.ini", "[pytest]\r\naddopts =\r\n  -q\r\n[other]\r\na = b"),
        ("tox.ini", "[tox]\nenvlist = py\n\n[pytest]  \npythonpath = mine\n"),
        ("setup.cfg", "[tool:pytest]\naddopts = -q\n"),
        ("pyproject.toml", '[project]\nname = "shop"'),
        ("pyproject.toml", '[tool.pytest.ini_options] # ours\naddopts = "-q"\n[tool.ruff]\n'),
        ("pyproject.toml", '[tool.pytest]\r\naddopts = ["-q"]\r\n'),
    ],
)
def test_keys_go_where_pytest_reads_them_and_every_line_stays(name, text, lay_out):
    lay_out({"manage.py": MANAGE, name: text, ".gitattributes": "*.png binary"})
    main(["init"])
    now = Path(name).read_bytes().decode()
    remaining = iter(now.splitlines())
    assert all(line in remaining for line in text.splitlines())
    assert now.count("\r\n") == now.count("\n") * ("\r\n" in text)
    if name.endswith(".toml"):
        keys = tomllib.loads(now)["tool"]["pytest"]
        keys = keys.get("ini_options", keys)
    else:
        sections = iniconfig.IniConfig(name).sections
        keys = sections.get("pytest") or sections["tool:pytest"]
    assert keys["DJANGO_SETTINGS_MODULE"] == "shop.settings.dev"
    assert keys["pythonpath"] in ([".", ["."]], ["mine"])["mine" in text]
    assert Path("pytest.ini").exists() == (name == "pytest.ini")
    assert Path(".gitattributes").read_text().startswith("*.png binary\n**/__taskv3__")


def test_settings_with_no_safe_place_are_left_to_the_user(lay_out, capsys):
    text = '[tool]\npytest = { ini_options = { addopts = "-q" } }\n'
    lay_out({"pyproject.toml": text})
    assert main(["init", "--serve", 'php -S "127.0.0.1:{port}"']) == 0
    assert Path("pyproject.toml").read_text() == text
    assert "Add to pytest's settings in pyproject.toml: taskv3_learn" in capsys.readouterr().out
    assert r'"php -S \"127.0.0.1:{port}\""' in Path("tests/agent/conftest.py").read_text()


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({}, "taskv3 init --serve"),
        ({"package.json": "{"}, "Cannot read package.json"),
        ({"index.html": "", "pyproject.toml": "[oops"}, "Cannot read pyproject.toml"),
    ],
)
def test_a_project_that_cannot_be_read_is_left_alone(files, message, lay_out, capsys):
    lay_out(files)
    before = everything()
    assert (main(["init"]), everything()) == (2, before)
    assert message in capsys.readouterr().err
