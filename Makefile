PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# The build hook packs WordNet and compiles the spelling rules, so a change to these needs a new install.
BUILD_INPUTS := pyproject.toml hatch_build.py src/amphibol/lexicon/packing.py \
	src/amphibol/morphology/spelling.py src/amphibol/morphology/features.py

.PHONY: install peers demo test lint train

install: $(VENV)/.installed

$(VENV)/.installed: $(BUILD_INPUTS)
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet "pip>=25.1"
	$(BIN)/python -m pip install --quiet --editable ".[all]" --group dev
	touch $@

# The benchmarks' other peers. With KenLM, the tests also check that it reads our ARPA files as we do.
peers: install
	$(BIN)/python -m pip install --quiet --group peers

# Status 1 means that there are findings, which is the point of the example.
demo: install
	$(BIN)/amphibol check examples/greenhouse.md || test $$? -eq 1

test: install
	$(BIN)/python -m pytest -q

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

train: install
	$(BIN)/python -m pip install --quiet --editable ".[train]"
	$(BIN)/python -m training
