PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
RECENT = import sys; sys.exit(sys.version_info < (3, 11))
TOO_OLD = This needs Python 3.11 or later, and $(PYTHON) is not. Name one: make $(MAKECMDGOALS) PYTHON=python3.12
QUICK = -m "not slow"
# The tests start the trainer hundreds of times, and without bytecode each start would compile it.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play test test-slow test-voice test-windows test-versions lint bench pictures pinned voices

play: $(VENV)/.play $(if $(VOICE),$(VENV)/.voice)
	@$(BIN)/trainer $(ARGS)

# Most of the suite's time is spent waiting on real terminals, so it uses more workers than cores.
test: $(VENV)/.dev
	$(BIN)/pytest -n 6 $(QUICK) $(ARGS)

test-slow: $(VENV)/.dev
	$(BIN)/pytest -n 2 -m slow $(ARGS)

# In an environment of its own, so that `make test` shows that the trainer works without the extra.
test-voice:
	$(MAKE) VENV=.venv-voice .venv-voice/.test .venv-voice/.voice
	.venv-voice/bin/pytest -n 2 --with-voice tests/voice $(ARGS)

test-windows: $(BIN)/uv
	UV=$(BIN)/uv .ci/windows $(ARGS)

# The oldest Python and libraries that we declare, and the newest Python that conda-forge has.
test-versions: $(BIN)/uv
	test -e .venv-lowest || micromamba create -q -y -p ./.venv-lowest -c conda-forge python=3.11
	$(BIN)/uv pip install -q --python .venv-lowest/bin/python --resolution lowest-direct -e ".[test]"
	.venv-lowest/bin/pytest -n 6 -q $(QUICK) $(ARGS)
	test -e .venv-newest || micromamba create -q -y -p ./.venv-newest -c conda-forge python
	$(BIN)/uv pip install -q --python .venv-newest/bin/python -e ".[test]"
	.venv-newest/bin/python --version
	.venv-newest/bin/pytest -n 6 -q $(QUICK) $(ARGS)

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

# It needs espeak-ng. The environment is its own, since the recognizer is large.
voices:
	$(MAKE) VENV=.venv-voices .venv-voices/.voices
	.venv-voices/bin/python -m tools.render_voices $(ARGS)

pinned: $(VENV)/.dev
	$(BIN)/python -m tests.pinned.record

# An environment that works is kept. One of an old Python, or a half-made one, is made again.
$(VENV)/.python:
	@$(BIN)/python -c 'import pip; $(RECENT)' 2>/dev/null || { \
	  $(PYTHON) -c '$(RECENT)' || { echo '$(TOO_OLD)' >&2; exit 1; }; \
	  $(PYTHON) -m venv $(if $(wildcard $(VENV)/pyvenv.cfg),--clear) $(VENV); }
	@touch $@

$(BIN)/uv: | $(VENV)/.python
	$(BIN)/python -m pip install --quiet uv

$(VENV)/.play: pyproject.toml $(VENV)/.python
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

$(VENV)/.dev $(VENV)/.bench $(VENV)/.test $(VENV)/.voice $(VENV)/.voices: $(VENV)/.%: pyproject.toml $(VENV)/.python
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	@touch $@
