PYTHON ?= python3
NEWEST_PYTHON ?= python3.14
BIN := .venv/bin
# Many tests wait for a page, so three workers keep two cores busy.
WORKERS ?= 3
NODE_BIN := node_modules/.bin
PAGE_SCRIPT := pytest_taskv3/browser/js
UV := $(BIN)/uv --quiet
# No target may reach a paid model, whatever the shell holds.
export OPENAI_BASE_URL := http://127.0.0.1:9/v1
# Each of the many inner pytest runs would compile its plugins afresh.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo quick test test-js lint bundle apps soak floors newest browser

demo: browser
	$(BIN)/pytest --taskv3 sample_sites

quick: .venv/installed
	$(BIN)/pytest --taskv3 -n 2 --dist worksteal -m "not slow" tests

test: browser test-js
	$(BIN)/pytest --taskv3 -n $(WORKERS) --dist worksteal

# The page script's pure modules. Node 18 cannot read TypeScript, so esbuild goes first.
test-js: node_modules/installed
	$(NODE_BIN)/esbuild --bundle --platform=node --format=esm --log-level=warning \
		--outfile=build/page_script.test.mjs tests/browser/page_script.test.mjs
	node --test build/page_script.test.mjs

lint: .venv/installed node_modules/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(NODE_BIN)/eslint --max-warnings 0
	$(NODE_BIN)/tsc
	node $(PAGE_SCRIPT)/bundle.mjs --check

# The bundle is committed, so that installing the plugin needs no Node.
bundle: node_modules/installed
	node $(PAGE_SCRIPT)/bundle.mjs

# ARGS chooses apps, measures and counts: make apps ARGS="time --apps wagtail --count 5"
apps: browser
	$(BIN)/python -m benchmarks.apps $(ARGS)

soak: browser
	$(BIN)/python -m benchmarks.apps soak $(ARGS)

# Recording and replay in two other environments: the oldest and the newest that a user may have.
SMOKE := --taskv3 -n $(WORKERS) tests/test_promises.py tests/assistant/test_commands.py

floors: browser
	$(PYTHON) -m venv --clear --without-pip build/floors
	sed -n '/^dependencies/,/^]/s/^ *"\(.*\)>=\([0-9.]*\).*/\1==\2/p' pyproject.toml > build/floors.txt
	$(UV) pip install --python build/floors -r build/floors.txt -e . flask pytest-xdist fastapi==0.115.12 vcrpy==7.0.0
	build/floors/bin/pytest $(SMOKE) tests/browser/test_navigation.py
	@# Apart, since vcrpy 7 records nothing while Playwright's event loop is running.
	build/floors/bin/pytest tests/models/test_live.py -k "not fit_the_sdks_types"

newest: browser
	$(NEWEST_PYTHON) -m venv --clear --without-pip build/newest
	$(UV) pip install --python build/newest -e . flask pytest-xdist
	PYTEST_ADDOPTS="-W error" build/newest/bin/pytest $(SMOKE)

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet uv
	$(UV) pip install --python .venv --compile-bytecode --editable ".[dev]"
	$(BIN)/python -m compileall -q pytest_taskv3
	touch $@

node_modules/installed: package.json
	npm install --no-package-lock --ignore-scripts --no-audit --no-fund
	touch $@

# Playwright's own Chromium, or Debian's where that is present or the other cannot be fetched.
browser: .venv/installed
	@command -v chromium-headless-shell >/dev/null \
	|| $(BIN)/playwright install --only-shell chromium \
	|| { sudo=$$([ "$$(id -u)" = 0 ] || echo sudo); \
	     $$sudo apt-get update -qq && $$sudo apt-get install -y -qq chromium-headless-shell; }
