PYTHON ?= python3
PYTHONS ?= python3.11 python3.14
BIN := .venv/bin
NEW_ENOUGH := -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null

.PHONY: play serve test browser versions lint bench fuzz catalogue

play: .venv/play-ready
	@$(BIN)/crawler $(ARGS)

serve: .venv/serve-ready
	@$(BIN)/crawler serve $(ARGS)

test: .venv/dev-ready
	$(BIN)/pytest -q -n auto

browser: .venv/dev-ready .venv/browser-ready
	@tools/need-chromium.sh
	$(BIN)/pytest -q tests/browser

versions: .venv/dev-ready
	$(BIN)/python -m tools.versions $(ARGS) $(PYTHONS)

lint: .venv/dev-ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict crawler
	$(BIN)/lint-imports

bench: .venv/dev-ready
	$(BIN)/python -m tests.benchmarks $(ARGS)

fuzz: .venv/dev-ready
	$(BIN)/python -m tools.fuzz $(ARGS)

catalogue: .venv/dev-ready
	$(BIN)/python -m tools.catalogue $(ARGS)

# Any name but "play" is an extra. A .venv that is half made, or from too old a Python, is made again.
.venv/%-ready: pyproject.toml $(BIN)/python
	@if ! { test -x $(BIN)/pip && $(BIN)/python $(NEW_ENOUGH); }; then \
	    $(PYTHON) $(NEW_ENOUGH) || { \
	        echo "The game needs Python 3.11 or later, and $(PYTHON) is $$($(PYTHON) -V 2>&1 | grep ^Python || echo missing)." \
	            "Name a newer one: make $(or $(MAKECMDGOALS),play) PYTHON=python3.11" >&2; \
	        exit 1; \
	    }; \
	    $(PYTHON) -m venv --clear .venv; \
	fi
	$(BIN)/pip install --quiet --editable ".$(if $(filter-out play,$*),[$*])"
	@$(BIN)/python -m compileall -q crawler
	@touch $@ .venv/play-ready

# While it is missing, all that needs it is out of date.
$(BIN)/python: ;
