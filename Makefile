# Every target sets up what it needs, and is quick the second time.

PYTHON ?= python3
BIN := .venv/bin
NODE := node_modules/.package-lock.json
COMPILED := build/compiled/made
# For long runs. One thread of NumPy's adds in the same order on any number of cores.
FAST := PYTHONPATH=build/compiled OPENBLAS_NUM_THREADS=1 $(BIN)/python
# These tests spend their time in searches, so they too run compiled.
SEARCHING := tests/builder/test_grades.py tests/solver tests/coach tests/app tests/fair \
	tests/test_deal_lists.py tests/cli/test_coaching.py tests/cli/test_positions.py
SEVEN_PILES := scorpion-head chinese scorpion wasp dragon klondike klondike-3 yukon russian
ON_TWO_CORES := --numprocesses 2 --dist worksteal

.PHONY: play test test-searches lint format bench train deals principles puzzles messages prove-deals browsers screenshot vendor chromium

play: .venv/installed vendor
	$(BIN)/stinger serve

# The searches need no browser, so they run while one is being installed.
test:
	$(MAKE) --jobs 3 test-searches lint vendor chromium
	$(BIN)/pytest $(ON_TWO_CORES) $(SEARCHING:%=--ignore=%)

test-searches: $(COMPILED)
	$(FAST) -m pytest $(ON_TWO_CORES) $(SEARCHING)

lint: .venv/installed-dev $(NODE)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/python -m stinger.builder.protocol
	npm run --silent lint

format: .venv/installed-dev $(NODE)
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	npm run --silent format

# What is timed runs as plain Python, as it does for players.
bench: vendor chromium $(COMPILED)
	$(BIN)/python -m bench.solver $(SEVEN_PILES)
	$(BIN)/python -m bench.solver spider-1 spider-2 spider --deals 1-30 --no-ten-times
	$(BIN)/python -m bench.freecell speed
	$(FAST) -m bench.freecell verdicts
	$(FAST) -m bench.freecell ease
	$(FAST) -m bench.winnability
	$(FAST) -m bench.grades
	$(FAST) -m bench.fair strength
	$(FAST) -m bench.hints
	$(FAST) -m bench.review mistakes
	$(FAST) -m bench.teaching principles
	$(FAST) -m bench.teaching explaining
	$(FAST) -m bench.accuracy
	$(BIN)/python -m bench.review speed
	$(BIN)/python -m bench.review page
	$(BIN)/python -m bench.startup
	$(BIN)/python -m bench.table

# These take GAMES="wasp dragon", and go on from where they were stopped.
train: $(COMPILED)
	$(FAST) -m stinger.builder.training $(GAMES)

deals: $(COMPILED)
	$(FAST) $(BIN)/stinger make-deals $(GAMES)

principles puzzles: $(COMPILED)
	$(FAST) -m stinger.builder.teaching $@ $(GAMES)

messages: .venv/installed
	$(BIN)/python -m stinger.builder.catalogues

prove-deals: $(COMPILED)
	$(FAST) $(BIN)/stinger prove-deals --jobs 2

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

$(COMPILED): .venv/installed-dev tools/compile.py $(shell find py -name '*.py' 2>/dev/null)
	$(BIN)/python tools/compile.py
	touch $@

# Checked first, since a .venv keeps the Python that made it. One that an old Python made is cleared.
RECENT := -c 'import sys; sys.exit(sys.version_info < (3, 11))'
.venv/made:
	@$(PYTHON) $(RECENT) || { echo "Stinger needs Python 3.11 or later, and $(PYTHON) is not that." \
		"Name one, as in: make PYTHON=python3.13 $(MAKECMDGOALS)" >&2; exit 1; }
	$(BIN)/python $(RECENT) 2>/dev/null || $(PYTHON) -m venv --clear .venv
	touch $@

.venv/installed: pyproject.toml | .venv/made
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/installed-dev: pyproject.toml | .venv/made
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@ .venv/installed

$(NODE): package-lock.json
	npm ci
