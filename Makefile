# Every target does its own set-up in .venv. Choose the interpreter with PYTHON=python3.13.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable
# Installing compiles the kernel and bundles the browser app, so a change to either installs again.
BUILT := pyproject.toml setup.py constraints.txt $(shell find src/omaha8/native web -type f ! -name "*.so" ! -name "*.pyc")
# The tests wait a good deal, at a person's pace, so four at once are right even for two cores.
PYTEST := $(BIN)/pytest --numprocesses=4 --dist=loadfile --no-loadscope-reorder
# `test` plays in a browser too, but the tour of every other page takes as long as all the rest.
PLAY_TESTS := tests/browser/test_play.py tests/browser/test_cardroom.py
PAGE_TESTS := $(filter-out $(PLAY_TESTS),$(wildcard tests/browser/test_*.py))

.PHONY: run test test-pages test-slow check train-setup bench-setup

run: .venv/.run
	$(BIN)/omaha8 serve $(ARGS)

# The tests start many processes, which should find bytecode.
test: .venv/.dev
	$(BIN)/python -m compileall -q src
	@$(PYTEST) $(addprefix --ignore=,$(PAGE_TESTS)) $(ARGS)

test-pages: .venv/.dev
	@$(PYTEST) $(PAGE_TESTS) $(ARGS)

test-slow: .venv/.dev
	$(BIN)/pytest -m slow --timeout=3600 $(ARGS)

check: .venv/.train
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/deno task --cwd web check

train-setup: .venv/.train

bench-setup: .venv/.dev
	$(INSTALL) '.[bench]'

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "omaha8 needs Python 3.11 or later")'
	$(PYTHON) -m venv .venv

.venv/.run: $(BUILT) | $(BIN)/python
	@echo "Installing omaha8 into .venv ..."
	$(INSTALL) .
	@touch $@

.venv/.dev: $(BUILT) | $(BIN)/python
	@echo "Installing omaha8 and its test tools into .venv ..."
	$(INSTALL) '.[dev]'
	@touch $@ .venv/.run

# PyTorch is large, so only `check` and training ask for it. Without it, training's tests skip.
.venv/.train: .venv/.dev
	$(INSTALL) '.[train]'
	@touch $@
