PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --constraint constraints.txt
# A file's tests stay together, since they share a browser or a built site.
PYTEST := $(BIN)/pytest --numprocesses 2 --dist loadfile

.PHONY: run test test-full test-platforms check site bench screenshots reliability translations browser train bench-photos

run: .venv/app-ready
	$(BIN)/biriba $(ARGS)

test: browser
	$(PYTEST) -m 'not slow and not long' $(ARGS)

test-full: browser
	$(PYTEST) $(ARGS)

# One at a time: each browser draws without a graphics card.
test-platforms: .venv/dev-ready
	$(BIN)/pytest tests/platforms $(ARGS)

check: .venv/dev-ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

site: .venv/dev-ready
	$(BIN)/python -m tools.site

bench: browser site
	$(BIN)/python -m tools.bench $(ARGS)

bench-photos: .venv/draw-ready
	$(BIN)/python -m tools.bench_photos $(if $(PHOTOS),"$(PHOTOS)") $(ARGS)

train: .venv/train-ready
	$(BIN)/python -m tools.train $(ARGS)

screenshots: browser
	$(BIN)/python -m tools.screenshots $(ARGS)

reliability: browser
	$(BIN)/python -m tools.reliability $(ARGS)

translations: .venv/dev-ready
	$(BIN)/python -m tools.translations

browser: .venv/dev-ready
	$(BIN)/python -m tools.chromium

# Debian's Python comes without the venv module; root can fetch it, others get Python's own advice.
$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Biriba needs Python 3.11 or newer.")'
	$(PYTHON) -m venv .venv || { [ "$$(id -u)" = 0 ] && apt-get update -qq && apt-get install -y -qq python3-venv && $(PYTHON) -m venv .venv; }

.venv/app-ready: pyproject.toml constraints.txt | $(BIN)/pip
	$(PIP) --editable .
	@touch $@

.venv/dev-ready: .venv/app-ready
	$(PIP) --editable '.[dev]'
	@touch $@

.venv/draw-ready: .venv/app-ready
	$(PIP) --editable '.[draw]'
	@touch $@

.venv/train-ready: .venv/draw-ready
	$(PIP) --editable '.[train]'
	@touch $@
