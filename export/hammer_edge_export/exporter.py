"""A checkpoint to a bundle."""

from dataclasses import asdict, dataclass
from pathlib import Path

from hammer_edge.engine import bundle
from hammer_edge.engine.bundle import Manifest
from hammer_edge.errors import ExportError
from hammer_edge.grounding.hints import load_hints, save_hints
from hammer_edge_export.adapter import Adapter
from hammer_edge_export.architecture import fits_fused_graph
from hammer_edge_export.cache_scales import sample_tokens
from hammer_edge_export.dialect_choice import TUNED_DIALECT, choose_dialect
from hammer_edge_export.fused import write_fused_graph
from hammer_edge_export.graph_writer import PRECISION_BITS
from hammer_edge_export.plain import write_plain_graph
from hammer_edge_export.self_check import PROBE_TEXT, Agreement, self_check
from hammer_edge_export.source import Source, find_adapter, find_checkpoint
from hammer_edge_export.staging import check_replaceable, staged
from hammer_edge_export.tokenizer_files import write_tokenizer

# `tune` leaves this file in the checkpoints that it saves.
TUNED_HINTS = "hammer_edge_hints.json"

# Each withholds more wrong calls than right ones. `eval --calibrate` fits a stricter one.
_STOCK_THRESHOLD = 0.15
_TUNED_THRESHOLD = 0.3

_NPU_CONTEXT = 2048

_FILES = (bundle.GRAPH, bundle.WEIGHTS, bundle.TOKENIZER, bundle.VOCABULARY, bundle.HINTS)


@dataclass(frozen=True)
class Exported:
    manifest: Manifest
    agreement: Agreement


def check_output(output: Path) -> None:
    """Refuse to replace anything but a bundle."""
    check_replaceable(output, (*_FILES, bundle.PREFILL_GRAPH, bundle.MANIFEST), bundle.VOCABULARY)


def export(
    model: str | Source,
    output: Path,
    *,
    precision: str = "int4",
    cache_precision: str = "fp32",
    target: str = "cpu",
    context: int | None = None,
    dialect: str | None = None,
    template: str | None = None,
    adapter: str | None = None,
) -> Exported:
    """`model` and `adapter` are hub names or folders, and `template` is the text of a chat template."""
    check_output(output)
    source = find_checkpoint(model) if isinstance(model, str) else model
    config = source.json("config.json")
    if "quantization_config" in config:
        raise ExportError(f"{source.name} is already quantized. Export its FP32, FP16 or BF16 original.")
    lora = Adapter(find_adapter(adapter)) if adapter else None
    chosen = choose_dialect(source, dialect, template)
    hints = source.folder / TUNED_HINTS
    if cache_precision == "int8" and not fits_fused_graph(config):
        raise ExportError("An INT8 cache needs a Llama, Qwen2 or Qwen3 model. Leave --cache-precision out.")
    if target == "npu" and (cache_precision == "int8" or not fits_fused_graph(config)):
        raise ExportError("--target npu needs a Llama, Qwen2 or Qwen3 model and an FP32 cache. Export for the CPU.")
    if context and target != "npu":
        raise ExportError("--context is for --target npu: on a CPU the cache grows as needed. Leave it out.")
    static_context = (context or _NPU_CONTEXT) if target == "npu" else None
    with staged(output) as folder:
        tokenizer = write_tokenizer(source, chosen, folder)
        codec = tokenizer.codec
        probe = codec.tokenizer.encode(PROBE_TEXT)[:24] or [0]
        if fits_fused_graph(config):
            sample = sample_tokens(codec) if cache_precision == "int8" else []
            graph = write_fused_graph(source, lora, folder, PRECISION_BITS[precision], probe, sample, static_context)
        else:
            graph = write_plain_graph(source, lora, folder, PRECISION_BITS[precision], probe)
        if lora:
            lora.check_all_merged()
        save_hints(load_hints(hints) if hints.is_file() else {}, folder / bundle.HINTS)
        manifest = Manifest(
            format=bundle.FORMAT,
            source=source.name,
            licence=source.licence(),
            architecture=str(config.get("model_type")),
            precision=precision,
            graph=graph.kind,
            vocabulary_size=len(codec.vocabulary.pieces),
            context_length=graph.context_length,
            cache=graph.cache,
            dialect=asdict(chosen),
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
        return Exported(manifest, self_check(folder, probe, graph.expected_logits))
