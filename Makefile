PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin

.PHONY: play test lint bench pictures pinned

play: $(VENV)/.play
	@$(BIN)/trainer $(ARGS)

# Most of the suite's time is spent waiting on real terminals, so it uses more workers than cores.
test: $(VENV)/.dev
	$(BIN)/pytest -n 6 $(ARGS)

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy --platform win32
	$(BIN)/lint-imports

bench: $(VENV)/.bench
	$(BIN)/python -m benchmarks.$(NAME) $(ARGS)

pictures: $(VENV)/.dev
	$(BIN)/python -m docs.pictures.draw

pinned: $(VENV)/.dev
	$(BIN)/python -m tests.pinned.record

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.play: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

$(VENV)/.dev $(VENV)/.bench: $(VENV)/.%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	@touch $@
