# Every target sets up what it needs, and is quick the second time.

PYTHON ?= python3
BIN := .venv/bin
NODE := node_modules/.package-lock.json

.PHONY: play test lint format bench prove-deals browsers screenshot vendor chromium

play: .venv/installed vendor
	$(BIN)/stinger serve

test: lint vendor chromium
	$(BIN)/pytest --numprocesses 2 --dist worksteal

lint: .venv/installed-dev $(NODE)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	npm run --silent lint

format: .venv/installed-dev $(NODE)
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	npm run --silent format

bench: vendor chromium
	$(BIN)/python -m bench.solver
	$(BIN)/python -m bench.winnability
	$(BIN)/python -m bench.grades
	$(BIN)/python -m bench.startup
	$(BIN)/python -m bench.table

prove-deals: .venv/installed
	$(BIN)/stinger prove-deals --jobs 2

browsers: .venv/installed-dev vendor
	tools/install-browsers.sh
	PATH="$(CURDIR)/build/geckodriver/bin:$$PATH" xvfb-run --auto-servernum \
		$(BIN)/pytest e2e/other_browsers.py

screenshot: vendor chromium
	$(BIN)/python -m e2e.screenshot

vendor: $(NODE)
	npm run --silent vendor

chromium: .venv/installed-dev
	$(BIN)/python -m e2e.chromium

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@ .venv/installed

$(NODE): package-lock.json
	npm ci
