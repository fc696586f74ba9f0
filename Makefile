# Each target makes .venv and installs what it needs, so a fresh clone needs only Python 3.11 or later.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: build test test-windows references lint lint-js bench gallery schemas catalogues

build: .venv/installed
	$(BIN)/cardgen build $(ARGS)

test: .venv/installed-dev
	$(BIN)/pytest -n auto $(ARGS)

test-windows: .venv/installed-dev
	bash tests/windows.sh $(ARGS)

references: .venv/installed-dev
	CARDGEN_RENEW_REFERENCES=1 $(BIN)/pytest -n auto -k _pictures

lint-js:
	npx --yes @biomejs/biome@2.6.12 ci

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/installed-dev
	$(BIN)/python -m benchmarks $(ARGS)

gallery: .venv/installed-dev
	$(BIN)/python -m docs.gallery

schemas: .venv/installed
	$(BIN)/python -m cardgen.editing.schemas decks/.schemas

catalogues: .venv/installed
	$(BIN)/python -m cardgen.editing.catalogues $(ARGS)

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e '.[faces]' \
		|| $(BIN)/python -m pip install --quiet --disable-pip-version-check -e .
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e '.[dev]'
	touch $@ .venv/installed
