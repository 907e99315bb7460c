PYTHON ?= python3
DIR ?= my-project
BROWSERS := tests/engines/test_browsers.py
BIN := .venv/bin
HOST := src/minicade/export/host_build/web.js
HOST_SOURCES := $(shell find host/src host/runtime $(wildcard src/minicade/games/*/tools/panels/page) -type f) $(wildcard host/*.mjs)

# Tests start many processes, which would each compile the source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play studio test test-engines lint host

play: .venv/play.stamp host
	$(BIN)/minicade play

studio: .venv/play.stamp host
	$(BIN)/minicade studio $(DIR)

test: lint
	cd host && npm test --silent
	scripts/install-chromium $(BIN)/python
	scripts/install-engines
	$(BIN)/pytest -n auto --maxprocesses 4 --dist loadfile -q --durations 8 --ignore $(BROWSERS)

test-engines: .venv/test.stamp host
	scripts/install-engines
	$(BIN)/pytest -q $(BROWSERS)

lint: .venv/test.stamp host
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	cd host && npm run --silent check

host: $(HOST)

$(HOST): $(HOST_SOURCES) host/node_modules/.package-lock.json
	cd host && npm run --silent build

host/node_modules/.package-lock.json: host/package-lock.json
	cd host && npm ci

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/play.stamp: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --no-compile --editable .
	touch $@

.venv/test.stamp: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --no-compile --editable '.[dev]'
	touch $@ .venv/play.stamp
