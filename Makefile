# Each target sets up all that it needs, in .venv.
PYTHON ?= python3
TEXT ?= uh show me flights from boston to denver on june first
export UTTERANCE := $(value TEXT)
BIN := .venv/bin
DECLARATIONS := $(wildcard parser/slotnet/*.pxd parser/slotnet/*/*.pxd)

.PHONY: install run test lint benchmark clean

install: .venv/installed

run: install
	@$(BIN)/slotnet parse atis "$$UTTERANCE"

test: install .venv/extra-test
	$(BIN)/pytest --numprocesses auto --maxprocesses 4
	SLOTNET_PLAIN=1 $(BIN)/pytest --numprocesses auto --maxprocesses 4

lint: install .venv/extra-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict parser/slotnet

benchmark: install .venv/extra-benchmark
	$(BIN)/python -m benchmarks $(ARGS)

clean:
	rm -rf .venv build dist parser/*.egg-info
	find parser -name '*.so' -delete

$(BIN)/python:
	@$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml setup.py $(DECLARATIONS) $(DECLARATIONS:.pxd=.py) | $(BIN)/python
	@echo "Installing slotnet and compiling its search; this takes about a minute." >&2
	@$(BIN)/pip install --quiet --disable-pip-version-check --editable . >&2
	@touch $@

.venv/extra-%: pyproject.toml | .venv/installed
	$(BIN)/python -c 'import tomllib; print(*tomllib.load(open("$<", "rb"))["project"]["optional-dependencies"]["$*"], sep="\n")' > $@.txt
	$(BIN)/pip install --quiet --disable-pip-version-check --requirement $@.txt
	@touch $@
