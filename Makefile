# Each target installs what it needs in .venv, and again when the dependencies change.
# Choose an interpreter with PYTHON=..., and pass options on with ARGS="...".

VENV := .venv
BIN := $(VENV)/bin
D20 := .venv-d20
NEW_ENOUGH := -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null
PYTHON ?= $(shell for python in python3 python3.14 python3.13 python3.12 python3.11 python; do \
	$$python $(NEW_ENOUGH) && echo $$python && exit; done; echo python3)
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e

.PHONY: help practice run test test-every-game test-postgres lint bench bench-dice soak docs pictures
.NOTPARALLEL:

help:
	@echo "make practice   try the bot in your browser, with no Discord"
	@echo "make run        connect to Discord"
	@echo "make test       run the tests"
	@echo "make test-every-game  run in full those that make test shares out among games and languages"
	@echo "make test-postgres  run those that store anything on PostgreSQL (needs it installed)"
	@echo "make lint       check style, types and imports"
	@echo "make bench      measure every feature (about a quarter of an hour)"
	@echo "make bench-dice measure only the dice, beside d20"
	@echo "make soak       play at random, kill the bot under load, then watch its memory (needs PostgreSQL)"
	@echo "make docs       rewrite the generated pages in docs"
	@echo "make pictures   retake docs/pictures (needs Chromium)"

practice: $(VENV)/has-practice
	@$(BIN)/rollcard practice $(ARGS)

run: $(VENV)/has-bot
	@$(BIN)/rollcard run

test: $(VENV)/has-dev
	$(BIN)/pytest -n auto -q $(ARGS)

test-every-game: $(VENV)/has-dev
	EVERY_GAME=all EVERY_LANGUAGE=all RANDOM_PLAYER_SEEDS=1 $(BIN)/pytest -n auto -q \
		tests/random_player tests/cogs/test_character_round_trip.py tests/systems/test_any_entry.py \
		tests/systems/test_every_language.py tests/systems/test_short_forms.py $(ARGS)

test-postgres: $(VENV)/has-dev
	$(BIN)/python -m tests.postgres $(BIN)/pytest -n auto -q tests/store tests/cogs tests/hosting $(ARGS)

lint: $(VENV)/has-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)/has-dev $(D20)/has-d20
	$(BIN)/python -m benchmarks.dice
	@echo
	$(BIN)/python -m benchmarks $(ARGS)
	@for part in reader features load start scripts chronicle; do echo; $(BIN)/python -m benchmarks.$$part || exit; done
	@echo
	$(BIN)/python -m benchmarks.chores --engine sqlite

bench-dice: $(VENV)/has-bot $(D20)/has-d20
	$(BIN)/python -m benchmarks.dice $(ARGS)

soak: $(VENV)/has-dev
	RANDOM_PLAYER_SEEDS=1-2 RANDOM_PLAYER_ACTIONS=400 $(BIN)/pytest -n auto -q tests/random_player
	@echo
	$(BIN)/python -m benchmarks.kills $(ARGS)
	@echo
	$(BIN)/python -m benchmarks.soak $(ARGS)

docs: $(VENV)/has-bot
	$(BIN)/python -m docs.generate

pictures: $(VENV)/has-pictures
	$(BIN)/python -m docs.pictures.take

$(VENV)/has-python:
	@$(PYTHON) $(NEW_ENOUGH) || { \
		echo "rollcard needs Python 3.11 or newer, and found: $$($(PYTHON) --version 2>&1)"; \
		echo "Install one, or name it: make $(MAKECMDGOALS) PYTHON=/path/to/python3.11"; \
		exit 1; } >&2
	@$(PYTHON) -m venv $(VENV)
	@touch $@

# d20 installs an old lark under the same name as ours, so it needs an environment of its own.
$(D20)/has-d20: $(VENV)/has-python
	@echo "Installing d20 in $(D20) ..."
	@$(BIN)/python -m venv $(D20)
	@$(D20)/bin/python -m pip install --quiet --disable-pip-version-check d20==1.1.2
	@touch $@

$(VENV)/has-bot: pyproject.toml constraints.txt $(VENV)/has-python
	@echo "Installing rollcard in $(VENV) ..."
	@$(INSTALL) .
	@touch $@

$(VENV)/has-%: pyproject.toml constraints.txt $(VENV)/has-python
	@echo "Installing rollcard[$*] in $(VENV) ..."
	@$(INSTALL) ".[$*]"
	@touch $@
