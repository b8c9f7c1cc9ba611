# Each target sets up all that it needs, in .venv.
PYTHON ?= python3
TEXT ?= uh two of us from boston to denver on june first
export UTTERANCE := $(value TEXT)
BIN := .venv/bin
SOURCES := $(wildcard parser/slotnet/*.p* parser/slotnet/*/*.p*)
PIP := $(BIN)/pip install --quiet --disable-pip-version-check --no-compile
# The threads of a learner would spin against the other test processes.
PYTEST := OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 $(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal
# These also run as plain Python. The others do so only before a release, to keep the run short.
ENGINE := api best_parse disfluency doubts flights grammar negation nets_oracle open_slots precise \
	provisos search_oracle structure words
# Packages are compiled to bytecode as they are first imported, which needs leave to write it.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: install run test lint benchmark clean

install: .venv/built

run: install
	@$(BIN)/slotnet parse flights --format values "$$UTTERANCE"

test: install .venv/extra-test
	$(PYTEST)
	SLOTNET_PLAIN=1 $(PYTEST) $(ENGINE:%=tests/test_%.py)

lint: .venv/extra-lint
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

.venv/installed: pyproject.toml | $(BIN)/python
	@echo "Installing slotnet and compiling its engine; this takes a minute or two." >&2
	@$(PIP) --upgrade 'setuptools>=77' 'Cython>=3.3,<4' >&2
	@SLOTNET_PLAIN=1 $(PIP) --no-build-isolation --editable . >&2
	@touch $@

# Only the modules that have changed are compiled again.
.venv/built: setup.py $(SOURCES) | .venv/installed
	@$(BIN)/python setup.py build_ext --inplace > .venv/build.log 2>&1 || (cat .venv/build.log >&2; false)
	@$(BIN)/python -m compileall -q parser
	@touch $@

.venv/extra-%: pyproject.toml | .venv/installed
	$(BIN)/python -c 'import tomllib; print(*tomllib.load(open("$<", "rb"))["project"]["optional-dependencies"]["$*"], sep="\n")' > $@.txt
	$(PIP) --requirement $@.txt
	@touch $@
