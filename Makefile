# `make run` serves the site and `make test` tests it. Each first sets up what it needs.

PYTHON ?= python3
# Not `?=`: some shells set HOST to the machine's name.
HOST = 127.0.0.1
PORT = 8000
FOLDER =
BIN = .venv/bin
PIP = $(BIN)/python -m pip install --quiet --disable-pip-version-check

# The tests start many processes, and each would compile every module anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run screenshots cluster test bench lint format words

run: .venv/.site
	@exec $(BIN)/hearts serve --host "$(HOST)" --port "$(PORT)"

cluster: .venv/.site
	@exec $(BIN)/python -m tests.support.cluster --port "$(PORT)" --folder "$(FOLDER)"

test: .venv/.tools
	@$(BIN)/python -m tests.support.browser
	@$(BIN)/pytest --numprocesses=auto --maxprocesses=4 --dist=loadgroup --no-loadscope-reorder \
		-p tests.support.scheduling $(ARGS)

bench: .venv/.tools
	@$(BIN)/python -m tests.benchmarks.live $(ARGS)

lint: .venv/.tools
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/lint-imports
	$(BIN)/djlint templates --lint
	@data=$$(mktemp -d) && trap 'rm -rf "$$data"' EXIT && export HEARTS_DATA_DIR="$$data" && \
		$(BIN)/mypy && $(BIN)/hearts makemigrations --check --dry-run

screenshots: .venv/.tools
	@$(BIN)/python -m tests.browser.table.screenshots

words: .venv/.tools
	@$(BIN)/python -m tests.words.translations $(ARGS)

format: .venv/.tools
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
		"Hearts needs Python 3.11 or newer. Name one like this: make run PYTHON=python3.12")'
	@$(PYTHON) -m venv .venv

.venv/.site: requirements.txt pyproject.toml | $(BIN)/pip
	@echo "Installing the site's packages into .venv"
	@$(PIP) --requirement requirements.txt
	@$(PIP) --no-deps --editable .
	@touch $@

.venv/.tools: requirements-dev.txt .venv/.site
	@echo "Installing the test tools into .venv"
	@$(PIP) --no-compile --requirement requirements-dev.txt
	@touch $@
