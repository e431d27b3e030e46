PYTHON ?= python3
MODEL ?= HuggingFaceTB/SmolLM2-1.7B-Instruct
TUNE_MODEL ?= HuggingFaceTB/SmolLM2-135M-Instruct
# The version that the tests are run with.
TORCH ?= torch==2.13.0

VENV := .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip install --quiet
BUILD_INPUTS := pyproject.toml setup.py $(wildcard native/hammer_edge_native/kernels/*.[ch])
EXAMPLE := examples/home
bundle_name = $(shell printf %s "$(1)" | tr -cs 'A-Za-z0-9.' - | sed 's/^[.-]*//')
BUNDLE := bundles/$(call bundle_name,$(MODEL))
TUNED := bundles/home-$(call bundle_name,$(TUNE_MODEL))
ANSWER := --tools $(EXAMPLE)/tools.py --run < $(EXAMPLE)/requests.txt

# What `make bench` measures. Point these at a suite of your own.
TOOLS ?= $(EXAMPLE)/tools.py
TRAIN ?= $(EXAMPLE)/train.jsonl
CASES ?= $(EXAMPLE)/dev.jsonl
BENCH ?= .cache/bench
SUITE := --tools $(TOOLS) --cases $(CASES)
COMPARE := $(BIN)/python benchmarks/compare.py $(SUITE) --environments $(BENCH) $(BENCH_FLAGS)

.PHONY: bench demo demo-tuned test test-installs lint

demo: $(BUNDLE)/manifest.json
	$(BIN)/hammer-edge call $(BUNDLE) $(ANSWER)

demo-tuned: $(TUNED)/manifest.json
	$(BIN)/hammer-edge eval $(TUNED) --tools $(EXAMPLE)/tools.py --cases $(EXAMPLE)/dev.jsonl
	$(BIN)/hammer-edge call $(TUNED) $(ANSWER)

test: $(VENV)/has-dev
	$(BIN)/pytest

test-installs: $(VENV)/has-dev
	$(BIN)/pytest -m installs

lint: $(VENV)/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: $(BUNDLE)/manifest.json $(BENCH)/tuned/manifest.json $(BENCH)/peers/ready $(BENCH)/optimum/ready $(VENV)/has-dev
	$(COMPARE) $(BENCH)/checkpoint $(BENCH)/tuned --work $(BENCH)/small
	$(COMPARE) "$(MODEL)" $(BUNDLE) --work $(BENCH)/stock
	$(BIN)/python benchmarks/hammer_shapes.py $(SUITE) --work $(BENCH)
	$(BIN)/python benchmarks/scaling.py $(BENCH)/tuned $(SUITE)
	$(BIN)/python benchmarks/chart.py docs/speed.svg \
		"$(notdir $(TUNE_MODEL)), tuned=$(BENCH)/small/result.json" "$(notdir $(MODEL))=$(BENCH)/stock/result.json"

$(BENCH)/tuned/manifest.json: $(TOOLS) $(TRAIN) | $(VENV)/has-tune
	$(BIN)/hammer-edge tune "$(TUNE_MODEL)" --tools $(TOOLS) --cases $(TRAIN) -o $(BENCH)/tuned \
		--checkpoint $(BENCH)/checkpoint $(TUNE_FLAGS)
	rm -rf $(BENCH)/small

$(BENCH)/%/ready: benchmarks/peers/%.txt
	$(PYTHON) -m venv $(@D)
	CMAKE_ARGS=-DGGML_NATIVE=ON $(@D)/bin/python -m pip install --quiet "$(TORCH)" -r $<
	touch $@

$(BUNDLE)/manifest.json: | $(VENV)/has-export
	$(BIN)/hammer-edge export "$(MODEL)" -o $(BUNDLE)

$(TUNED)/manifest.json: $(EXAMPLE)/tools.py $(EXAMPLE)/train.jsonl | $(VENV)/has-tune
	$(BIN)/hammer-edge tune "$(TUNE_MODEL)" --tools $(EXAMPLE)/tools.py --cases $(EXAMPLE)/train.jsonl -o $(TUNED) $(TUNE_FLAGS)

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/has-export: $(BUILD_INPUTS) | $(BIN)/python
	$(PIP) -e ".[export]"
	touch $@

$(VENV)/has-tune $(VENV)/has-dev: $(VENV)/has-%: $(BUILD_INPUTS) | $(BIN)/python
	$(PIP) "$(TORCH)" -e ".[$*]"
	touch $@
