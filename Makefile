PYTHON ?= python3
BIN := .venv/bin
WORKERS ?= 2
# No target may reach a paid model, whatever the shell holds.
export OPENAI_BASE_URL := http://127.0.0.1:9/v1

.PHONY: demo test lint apps soak browser

demo: browser
	$(BIN)/pytest --taskv3 sample_sites

test: browser
	$(BIN)/pytest --taskv3 -n $(WORKERS) --dist worksteal

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# ARGS chooses apps, measures and counts: make apps ARGS="time --apps wagtail --count 5"
apps: browser
	$(BIN)/python -m benchmarks.apps $(ARGS)

soak: browser
	$(BIN)/python -m benchmarks.apps soak $(ARGS)

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable ".[dev]"
	$(BIN)/python -m compileall -q pytest_taskv3
	touch $@

# Playwright's own Chromium, or Debian's where that is present or the other cannot be fetched.
browser: .venv/installed
	@command -v chromium-headless-shell >/dev/null \
	|| $(BIN)/playwright install --only-shell chromium \
	|| { sudo=$$([ "$$(id -u)" = 0 ] || echo sudo); \
	     $$sudo apt-get update -qq && $$sudo apt-get install -y -qq chromium-headless-shell; }
