# Each target sets up all that it needs, in .venv.
PYTHON ?= python3
TEXT ?= uh show me flights from boston to denver on june first
export UTTERANCE := $(value TEXT)
BIN := .venv/bin
DECLARATIONS := $(wildcard parser/slotnet/*.pxd parser/slotnet/*/*.pxd)
# The threads of a learner would spin against the other test processes.
PYTEST := OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 $(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal
# These test code that is never compiled, so one run of them is enough.
ABOVE_THE_ENGINE := check corpus_tools docs domains examples grading hvs learning repl suites

.PHONY: install run test lint benchmark clean

install: .venv/installed

run: install
	@$(BIN)/slotnet parse atis "$$UTTERANCE"

test: install .venv/extra-test
	$(PYTEST)
	SLOTNET_PLAIN=1 $(PYTEST) $(ABOVE_THE_ENGINE:%=--ignore tests/test_%.py)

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
