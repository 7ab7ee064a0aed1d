PYTHON ?= python3
BIN := .venv/bin
# Each is a version for uv to find or fetch, or the path of a Python.
OLDEST_PYTHON ?= 3.11
NEWEST_PYTHON ?= 3.15
TESTS ?= -n 2 --dist loadfile

.PHONY: demo test test-versions test-lowest test-newest lint docs studies tables weights

demo: .venv/installed
	$(BIN)/cardluck run quickstart

test: .venv/installed-dev
	$(BIN)/pytest $(TESTS)

test-versions: test-lowest test-newest

# The tools of testing have no floors, so only what users install is pinned.
test-lowest: $(BIN)/uv
	$(BIN)/uv venv --quiet --clear --python $(OLDEST_PYTHON) .venv/lowest
	$(BIN)/uv pip compile --quiet --python .venv/lowest --resolution lowest-direct --only-binary :all: --extra cluster --output-file .venv/lowest/pins.txt pyproject.toml
	$(BIN)/uv pip install --quiet --python .venv/lowest --constraint .venv/lowest/pins.txt --editable '.[dev]'
	.venv/lowest/bin/pytest $(TESTS)

test-newest: $(BIN)/uv
	$(BIN)/uv venv --quiet --clear --python $(NEWEST_PYTHON) .venv/newest
	$(BIN)/uv pip install --quiet --python .venv/newest --editable '.[dev]'
	.venv/newest/bin/pytest $(TESTS)

# mypy reads an installed copy, since only there do the folders nest as they import.
lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	rm -rf build
	$(BIN)/pip install --quiet --no-deps --no-build-isolation --no-compile --target build/installed .
	cd build/installed && ../../$(BIN)/mypy --config-file ../../pyproject.toml --cache-dir ../../.mypy_cache -p cardluck

docs: .venv/installed
	$(BIN)/python tools/json_schema.py
	$(BIN)/python tools/reference.py

studies: .venv/installed
	$(BIN)/python tools/publish.py

# The ladders come from the rows of three published studies.
tables: .venv/installed
	$(BIN)/python tools/publish.py klondike freecell gaps
	$(BIN)/python tools/make_tables.py $(addprefix runs/published/,klondike freecell gaps)

weights: .venv/installed
	$(BIN)/python tools/fit_klondike_heuristic.py
	$(BIN)/python tools/fit_klondike_networks.py
	$(BIN)/python tools/fit_chances.py
	$(BIN)/python tools/fit_freecell_heuristic.py
	$(BIN)/python tools/fit_gaps_values.py

$(BIN)/python:
	$(PYTHON) -m venv .venv

$(BIN)/uv: | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check uv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch .venv/installed $@
