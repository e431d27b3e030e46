PYTHON ?= python3
MODEL ?= HuggingFaceTB/SmolLM2-1.7B-Instruct
TUNE_MODEL ?= HuggingFaceTB/SmolLM2-135M-Instruct
# The version that the tests are run with.
TORCH ?= torch==2.13.0

VENV := .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip install --quiet
KERNELS := native/hammer_edge_native/kernels
KERNEL_SOURCES := $(wildcard $(KERNELS)/*.py $(KERNELS)/*.[ch] $(KERNELS)/*/*.[ch])
BUILD_INPUTS := pyproject.toml setup.py $(KERNEL_SOURCES)
SOURCES := hammer_edge export native pyproject.toml setup.py README.md $(wildcard LICENSE* NOTICE*)
EXAMPLE := examples/home
bundle_name = $(shell printf %s "$(1)" | tr -cs 'A-Za-z0-9.' - | sed 's/^[.-]*//')
BUNDLE := bundles/$(call bundle_name,$(MODEL))
ADAPTER := export/hammer_edge_export/general/adapter
GENERAL := bundles/general
# The demos use the general model, unless MODEL or TUNE_MODEL is given.
DEMO := $(if $(filter file,$(origin MODEL)),$(GENERAL),$(BUNDLE))
DEMO_TUNE_MODEL := $(if $(filter file,$(origin TUNE_MODEL)),,"$(TUNE_MODEL)")
TUNED := bundles/home-$(or $(call bundle_name,$(DEMO_TUNE_MODEL)),general)
ANSWER := --tools $(EXAMPLE)/tools.py --run < $(EXAMPLE)/requests.txt

# What `make bench` measures. Point these at a suite of your own.
TOOLS ?= $(EXAMPLE)/tools.py
TRAIN ?= $(EXAMPLE)/train.jsonl
CASES ?= $(EXAMPLE)/dev.jsonl
BENCH ?= .cache/bench
SUITE := --tools $(TOOLS) --cases $(CASES)
COMPARE := $(BIN)/python benchmarks/compare.py $(SUITE) --environments $(BENCH)

# The voice example's models. Piper is under the GPL, and is installed only for these targets.
WHISPER := bundles/whisper-base
VOICE_NAME := en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx
VOICE := .cache/piper/$(VOICE_NAME)
VOICE_FLAGS ?= --say "Turn on the kitchen light." --say "And in the study." --say "Start a timer." --say "Ten minutes." \
	--save .cache/replies.wav

FUZZ_SECONDS ?= 300
CHECKS := installs browser voice home-assistant arm android npu
.PHONY: addon bench bench-general bench-homes bench-stock demo demo-tuned demo-voice fuzz general lint test wheels $(CHECKS:%=test-%)

demo: $(DEMO)/manifest.json
	$(BIN)/hammer-edge call $(DEMO) $(ANSWER)

demo-tuned: $(TUNED)/manifest.json
	$(BIN)/hammer-edge eval $(TUNED) --tools $(EXAMPLE)/tools.py --cases $(EXAMPLE)/dev.jsonl
	$(BIN)/hammer-edge call $(TUNED) $(ANSWER)

demo-voice: $(DEMO)/manifest.json $(WHISPER)/manifest.json $(VOICE) $(VENV)/has-piper
	$(BIN)/python examples/voice/talk.py $(DEMO) --tools $(EXAMPLE)/tools.py --whisper $(WHISPER) --voice $(VOICE) $(VOICE_FLAGS)

test: $(VENV)/has-dev $(GENERAL)/manifest.json
	GENERAL_BUNDLE="$(CURDIR)/$(GENERAL)" $(BIN)/pytest

$(CHECKS:%=test-%): test-%: $(VENV)/has-dev $(GENERAL)/manifest.json
	GENERAL_BUNDLE="$(CURDIR)/$(GENERAL)" $(BIN)/pytest -m $(subst -,_,$*)

test-browser: $(VENV)/has-browser
test-voice: $(WHISPER)/manifest.json $(VOICE) $(VENV)/has-piper $(VENV)/has-espeak
test-home-assistant: .cache/home-assistant/ready
test-arm: .cache/arm/ready wheels
test-android: .cache/android/ready
test-npu: $(VENV)/has-npu

# Each wheel is built from a fresh source archive. docs/kernels.md says what they are.
WHEEL := $(BIN)/python -m build --no-isolation --quiet
wheels: $(VENV)/has-wheels
	rm -rf dist
	HAMMER_EDGE_KERNELS=stock $(WHEEL)
	set -e; for tag in manylinux_2_17_x86_64 manylinux_2_17_aarch64 android_24_arm64_v8a; do HAMMER_EDGE_WHEEL=$$tag $(WHEEL); done

# The Supervisor builds an add-on from its folder alone, so the source goes inside.
addon:
	rm -rf build/addon
	mkdir -p build/addon/hammer_edge/source
	cp addon/Dockerfile addon/config.yaml addon/run.py build/addon/hammer_edge
	tar -cf - --exclude=__pycache__ --exclude='*.so' --exclude='*.egg-info' $(SOURCES) | tar -xf - -C build/addon/hammer_edge/source

lint: $(VENV)/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	PYTHONPATH=export:native $(BIN)/lint-imports --no-cache

# Lessons come in many shapes, and oneDNN's default cache would keep making their kernels again.
general: $(VENV)/has-tune
	$(BIN)/python -m hammer_edge_export.general.check
	ONEDNN_PRIMITIVE_CACHE_CAPACITY=16384 LRU_CACHE_CAPACITY=16384 \
		$(BIN)/python -u -m hammer_edge_export.general.recipe --work .cache/general -o $(ADAPTER) $(GENERAL_FLAGS)
	$(BIN)/hammer-edge export -o $(GENERAL)
	$(BIN)/python -m hammer_edge_export.general.score $(GENERAL)

fuzz: $(VENV)/has-dev
	$(PIP) atheris
	set -e; for target in schema matcher calls manifest tokenizer; do \
		mkdir -p .cache/fuzz/$$target; \
		$(BIN)/python fuzz/run.py $$target .cache/fuzz/$$target -artifact_prefix=.cache/fuzz/ -max_total_time=$(FUZZ_SECONDS); \
	done

bench: bench-general $(BENCH)/tuned/manifest.json $(BENCH)/optimum/ready $(VENV)/has-dev
	$(COMPARE) $(BENCH)/checkpoint $(BENCH)/tuned --work $(BENCH)/small --requests 80 $(BENCH_FLAGS)
	$(BIN)/python benchmarks/hammer_shapes.py $(SUITE) --work $(BENCH)
	$(BIN)/python benchmarks/scaling.py $(BENCH)/general $(SUITE)
	$(BIN)/python benchmarks/chart.py docs/speed.svg \
		"The general model=$(BENCH)/race/result.json" "$(notdir $(TUNE_MODEL)), tuned=$(BENCH)/small/result.json"

# This is the one to run on a device. optimum is left out, since it has no INT4.
bench-general: $(BENCH)/general/manifest.json $(BENCH)/peers/ready | $(VENV)/has-export
	$(COMPARE) $(BENCH)/general-checkpoint $(BENCH)/general --work $(BENCH)/race --requests 50 \
		--peers llama.cpp genai $(BENCH_FLAGS)

bench-stock: $(BUNDLE)/manifest.json $(BENCH)/peers/ready
	$(COMPARE) "$(MODEL)" $(BUNDLE) --work $(BENCH)/$(notdir $(BUNDLE)) --requests 20 --peers llama.cpp genai $(BENCH_FLAGS)

$(BENCH)/general/manifest.json: $(wildcard $(ADAPTER)/*) | $(VENV)/has-export
	$(BIN)/hammer-edge export -o $(@D) --checkpoint $(BENCH)/general-checkpoint
	rm -rf $(BENCH)/race

bench-homes: $(VENV)/has-dev $(GENERAL)/manifest.json .cache/home-assistant/ready
	PYTHONPATH=tests $(BIN)/python benchmarks/homes.py $(GENERAL) $(HOMES_FLAGS)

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

$(GENERAL)/manifest.json: $(wildcard $(ADAPTER)/* export/hammer_edge_export/*.py) | $(VENV)/has-export
	$(BIN)/hammer-edge export -o $(GENERAL)

$(TUNED)/manifest.json: $(EXAMPLE)/tools.py $(EXAMPLE)/train.jsonl | $(VENV)/has-tune
	$(BIN)/hammer-edge tune $(DEMO_TUNE_MODEL) --tools $(EXAMPLE)/tools.py --cases $(EXAMPLE)/train.jsonl -o $(TUNED) $(TUNE_FLAGS)

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/has-export $(VENV)/has-npu $(VENV)/has-voice $(VENV)/has-wheels: $(VENV)/has-%: $(BUILD_INPUTS) | $(BIN)/python
	$(PIP) -e ".[$*]"
	touch $@

$(VENV)/has-browser: | $(BIN)/python
	command -v chromium || command -v chromium-browser || command -v google-chrome || (apt-get update -qq && apt-get install -qq -y chromium)
	$(PIP) flet flet-web
	touch $@

$(WHISPER)/manifest.json: $(wildcard export/hammer_edge_export/speech/*.py) | $(VENV)/has-export
	$(BIN)/hammer-edge export openai/$(notdir $(WHISPER)) -o $(WHISPER)

$(VENV)/has-espeak: | $(BIN)/python
	command -v espeak-ng || (apt-get update -qq && apt-get install -qq -y espeak-ng)
	touch $@

$(VENV)/has-piper: | $(VENV)/has-export $(VENV)/has-voice
	$(PIP) piper-tts
	touch $@

$(VOICE): | $(VENV)/has-piper
	$(BIN)/hf download --quiet rhasspy/piper-voices $(VOICE_NAME).json $(VOICE_NAME) --local-dir .cache/piper

.cache/arm/ready .cache/android/ready: .cache/%/ready: tests/%/set-up.sh | $(BIN)/python
	$< $(@D) $(BIN)/python
	touch $@

.cache/home-assistant/ready: tests/home_assistant/requirements.txt
	python3.14 -m venv $(@D) || micromamba create --quiet --yes --prefix "$(CURDIR)/$(@D)" -c conda-forge python=3.14 pip
	$(@D)/bin/python -m pip install --quiet --no-compile -r $<
	touch $@

$(VENV)/has-tune $(VENV)/has-dev: $(VENV)/has-%: $(BUILD_INPUTS) | $(BIN)/python
	$(PIP) "$(TORCH)" -e ".[$*]"
	touch $@
