PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test lint bench catalogue

play: .venv/play-ready
	@$(BIN)/crawler $(ARGS)

test: .venv/dev-ready
	$(BIN)/pytest -q -n auto

lint: .venv/dev-ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict crawler
	$(BIN)/lint-imports

bench: .venv/dev-ready
	$(BIN)/python -m tests.benchmarks $(ARGS)

catalogue: .venv/dev-ready
	$(BIN)/python -m tools.catalogue $(ARGS)

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/play-ready: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@$(BIN)/python -m compileall -q crawler
	@touch $@

.venv/dev-ready: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable ".[dev]"
	@$(BIN)/python -m compileall -q crawler
	@touch $@ .venv/play-ready
