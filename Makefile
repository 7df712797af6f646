PYTHON ?= python3
BIN := .venv/bin
AS_ROOT := [ "$$(id -u)" = 0 ] && command -v apt-get >/dev/null
APT := apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq

.PHONY: serve test setup chromium packages

# Options for `genus serve` go in ARGS, as in: make serve ARGS="--port 9000"
serve: .venv/serving
	$(BIN)/genus serve $(ARGS)

test:
	$(MAKE) --jobs=2 setup packages
	$(MAKE) chromium
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-cache
	$(BIN)/mypy
	$(BIN)/pytest -n 2 --dist loadfile --no-loadscope-reorder

# Everything that training, the benchmark and the tests need.
setup: .venv/developing

chromium: setup
	@command -v chromium-headless-shell || { $(AS_ROOT) && $(APT) chromium-headless-shell; } \
		|| command -v chromium || command -v chromium-browser || $(BIN)/playwright install chromium

# Without nginx, the test of the documented proxy is skipped.
packages:
	@command -v nginx && command -v chromium-headless-shell \
		|| { $(AS_ROOT) && $(APT) nginx-light chromium-headless-shell; } || true

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/serving: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/developing: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --no-compile --editable ".[train,test]"
	touch $@ .venv/serving
