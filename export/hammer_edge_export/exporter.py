"""A checkpoint to a bundle."""

import contextlib
import sys
from dataclasses import dataclass
from pathlib import Path

from hammer_edge.dialects.dialect import Dialect
from hammer_edge.engine import bundle
from hammer_edge.engine.bundle import BaseManifest, Manifest
from hammer_edge.errors import ExportError
from hammer_edge.retrieval.hints import load_hints, save_hints
from hammer_edge.voice.bundle import ENCODER_GRAPH
from hammer_edge_export.adapter import Adapter
from hammer_edge_export.architecture import (
    FAMILIES,
    fits_fused_graph,
    is_dense_granite,
    is_gemma,
    read_architecture,
    refuse_recurrent,
)
from hammer_edge_export.checkpoint import HINTS, check_checkpoint_target, write_merged
from hammer_edge_export.dialect_choice import TUNED_DIALECT, choose_dialect
from hammer_edge_export.fused import Calibration, write_fused_graph
from hammer_edge_export.general.release import general_checkpoint
from hammer_edge_export.graph_writer import PRECISION_BITS
from hammer_edge_export.plain import write_plain_graph
from hammer_edge_export.sample_prompts import calibration_packs, checking_pack
from hammer_edge_export.self_check import PROBE_TEXT, Agreement, self_check
from hammer_edge_export.source import Source, find_adapter, find_checkpoint
from hammer_edge_export.speech.exporter import export_speech
from hammer_edge_export.staging import check_replaceable, scratch_beside, staged
from hammer_edge_export.tokenizer_files import write_tokenizer
from hammer_edge_export.tune.packing import Pack

# For decisions without grounding, and for version 0.1. Otherwise the threshold is the one fitted with the scorer.
_STOCK_THRESHOLD = 0.15
_TUNED_THRESHOLD = 0.3

_NPU_CONTEXT = 2048

_FILES = (bundle.GRAPH, bundle.WEIGHTS, bundle.TOKENIZER, bundle.VOCABULARY, bundle.HINTS)


@dataclass(frozen=True)
class Exported:
    manifest: BaseManifest
    agreement: Agreement


class DamagedError(ExportError):
    """The graph is sound, but quantizing has changed its answers."""


def check_output(output: Path) -> None:
    """Refuse to replace anything but a bundle."""
    check_replaceable(output, (*_FILES, bundle.PREFILL_GRAPH, ENCODER_GRAPH, bundle.MANIFEST), bundle.VOCABULARY)


def export(
    model: str | Source | None,
    output: Path,
    *,
    precision: str | None = None,
    quantizer: str = "auto",
    cache_precision: str = "fp32",
    target: str = "cpu",
    context: int | None = None,
    dialect: str | None = None,
    template: str | None = None,
    instructions: str | None = None,
    adapter: str | None = None,
    checkpoint: Path | None = None,
) -> Exported:
    """`model` and `adapter` are hub names or folders, and `template` and `instructions` are the text of their files.

    With no `model`, it is the general one. With a `checkpoint` folder, the merged weights are also saved there.
    """
    check_output(output)
    if checkpoint:
        check_checkpoint_target(checkpoint, output, model if isinstance(model, str) else None)
    if context and target != "npu":
        raise ExportError("--context is for --target npu: on a CPU the cache grows as needed. Leave it out.")
    if model is None and (template or instructions or dialect not in (None, "compact")):
        raise ExportError(
            "The general model knows only its own prompt. Leave --dialect, --template and --instructions out."
        )
    with contextlib.ExitStack() as stack:
        if model is None:
            source = general_checkpoint(stack.enter_context(scratch_beside(output)), adapter)
        else:
            source = find_checkpoint(model) if isinstance(model, str) else model
        config = source.json("config.json")
        if "quantization_config" in config:
            raise ExportError(f"{source.name} is already quantized. Export its FP32, FP16 or BF16 original.")
        refuse_recurrent(source.name, config)
        if config.get("model_type") == bundle.SPEECH:
            is_plain = (quantizer, cache_precision, target) == ("auto", "fp32", "cpu")
            if not is_plain or dialect or template or adapter or checkpoint:
                raise ExportError("A speech model takes no option but --precision. Leave the others out.")
            return Exported(*export_speech(source, output, precision or "int8"))
        precision = precision or "int4"
        if not fits_fused_graph(config) and (cache_precision == "int8" or quantizer == "calibrated"):
            raise ExportError(
                f"An INT8 cache and --quantizer calibrated need a {FAMILIES} model. "
                "Leave --cache-precision and --quantizer out."
            )
        if target == "npu" and (cache_precision == "int8" or is_gemma(config) or not fits_fused_graph(config)):
            raise ExportError(
                "--target npu needs a Llama, Qwen2, Qwen3 or Granite model and an FP32 cache. Export for the CPU."
            )
        lora = Adapter(find_adapter(adapter)) if adapter and model else None
        static_context = (context or _NPU_CONTEXT) if target == "npu" else None
        chosen = choose_dialect(source, dialect, template, instructions)
        if checkpoint:
            write_merged(source, lora, {}, stack.enter_context(staged(checkpoint)))

        def write(is_calibrated: bool, refuses_damage: bool = True) -> Exported:
            calibration = Calibration(weights=is_calibrated and precision != "fp32", cache=cache_precision == "int8")
            with staged(output) as folder:
                exported = _write_bundle(source, lora, chosen, precision, calibration, static_context, folder)
                if (damage := exported.agreement.damage) and refuses_damage:
                    cure = "" if is_calibrated else "--quantizer calibrated, or "
                    raise DamagedError(
                        f"The self-check failed. {damage} No bundle was written. Use {cure}a higher --precision."
                    )
                return exported

        if quantizer != "auto" or (is_dense_granite(config) and precision == "int4"):
            return write(quantizer != "nearest")
        try:
            return write(False)
        except DamagedError:
            print("Plain rounding damages this model, so it is quantized again with calibration.", file=sys.stderr)
        # Version 0.1 exported these models whatever the damage, so the better bundle is kept even if some is left.
        return write(True, refuses_damage=False)


def _write_bundle(
    source: Source,
    adapter: Adapter | None,
    dialect: Dialect,
    precision: str,
    calibration: Calibration,
    static_context: int | None,
    folder: Path,
) -> Exported:
    config, bits = source.json("config.json"), PRECISION_BITS[precision]
    tokenizer = write_tokenizer(source, dialect, folder)
    codec = tokenizer.codec
    probes = [Pack.of(codec.tokenizer.encode(PROBE_TEXT)[:24] or [0])]
    if fits_fused_graph(config):
        if calibration.weights or calibration.cache:
            calibration = calibration._replace(packs=calibration_packs(codec)[: None if calibration.weights else 1])
        calls, room = checking_pack(codec), read_architecture(config).context
        probes += [calls] * (bits < 32 and max(calls.positions) < min(room, static_context or room))
        graph = write_fused_graph(source, adapter, folder, bits, probes, calibration, static_context)
    else:
        graph = write_plain_graph(source, adapter, folder, bits, probes[0].ids)
    if adapter:
        adapter.check_all_merged()
    hints = source.folder / HINTS
    save_hints(load_hints(hints) if hints.is_file() else {}, folder / bundle.HINTS)
    manifest = Manifest(
        format=1 if dialect.fits_format_1 and not is_gemma(config) else 2,
        source=source.name,
        licence=source.licence(),
        architecture=str(config.get("model_type")),
        precision=precision,
        graph=graph.kind,
        vocabulary_size=len(codec.vocabulary.pieces),
        context_length=graph.context_length,
        cache=graph.cache,
        dialect=dialect.to_dict(),
        special_tokens=tokenizer.special_tokens,
        leading_space=tokenizer.leading_space,
        stop_tokens=list(codec.stop_tokens),
        tuned=TUNED_DIALECT in config,
        min_confidence=_TUNED_THRESHOLD if TUNED_DIALECT in config else _STOCK_THRESHOLD,
        files={
            name: bundle.describe_file(folder / name)
            for name in (*_FILES, *[bundle.PREFILL_GRAPH] * bool(static_context))
        },
    )
    manifest.save(folder)
    return Exported(manifest, self_check(folder, probes, graph.expected_logits))
