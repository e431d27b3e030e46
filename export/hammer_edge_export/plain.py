"""Any other causal architecture: optimum traces the graph, and onnxruntime's quantizer shrinks it."""

import logging
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import onnx

from hammer_edge.engine.bundle import GRAPH, WEIGHTS
from hammer_edge.engine.graphs import cache_names
from hammer_edge.engine.onnxruntime_backend import import_onnxruntime
from hammer_edge.errors import ExportError, MissingExtraError
from hammer_edge_export.adapter import Adapter
from hammer_edge_export.architecture import LONGEST_CONTEXT
from hammer_edge_export.fused import WrittenGraph
from hammer_edge_export.quantization import BLOCK
from hammer_edge_export.source import Source


def write_plain_graph(
    source: Source, adapter: Adapter | None, folder: Path, bits: int, probe: Sequence[int]
) -> WrittenGraph:
    kind = source.json("config.json").get("model_type")
    import_onnxruntime()
    try:
        import torch
        from optimum.exporters.onnx import onnx_export_from_model
        from transformers import AutoModelForCausalLM
    except ImportError as error:
        raise MissingExtraError(f"Exporting this '{kind}' model", "optimum") from error
    with tempfile.TemporaryDirectory(dir=folder) as traced:
        try:
            model = AutoModelForCausalLM.from_pretrained(source.folder, use_safetensors=True, trust_remote_code=False)
            model = model.float().eval()
            with torch.no_grad():
                for name, parameter in model.named_parameters() if adapter else ():
                    assert adapter is not None
                    parameter.copy_(torch.from_numpy(adapter.merge(name, parameter.detach().numpy())))
                expected = model(torch.tensor([probe]), use_cache=True)
            onnx_export_from_model(model, traced, task="text-generation-with-past", do_validation=False)
        except (ValueError, KeyError, RuntimeError) as error:
            cause = str(error).strip().partition("\n")[0][:200]
            raise ExportError(f"optimum cannot export this '{kind}' model ({cause}). Choose another model.") from error
        graph = onnx.load(Path(traced) / "model.onnx")
    cache = _describe_cache(graph, expected.past_key_values, kind)
    onnx.save(_quantized(graph, bits), folder / GRAPH, save_as_external_data=True, location=WEIGHTS)
    (folder / WEIGHTS).chmod((folder / GRAPH).stat().st_mode)  # onnx makes it readable by its owner only.
    context = min(getattr(model.config, "max_position_embeddings", 2048), LONGEST_CONTEXT)
    return WrittenGraph("plain", context, cache, [expected.logits[0].numpy()])


def _describe_cache(model: onnx.ModelProto, past: Any, kind: str | None) -> dict[str, Any]:
    inputs = {value.name for value in model.graph.input}
    layers = sum(name.endswith(".key") for name in inputs)
    known = {"input_ids", "attention_mask", "position_ids", *(name for name, _ in cache_names(layers))}
    if not layers or inputs - known or past[0][0].dim() != 4 or past[0][0].shape != past[0][1].shape:
        raise ExportError(f"A '{kind}' model keeps its state in a form that the runtime cannot cache. Choose another.")
    _, heads, _, head_size = past[0][0].shape
    shape = {"layers": layers, "heads": heads, "head_size": head_size, "precision": "fp32"}
    return shape | {"takes_positions": "position_ids" in inputs}


def _quantized(model: onnx.ModelProto, bits: int) -> onnx.ModelProto:
    if bits == 32:
        return model
    from onnxruntime.quantization import matmul_nbits_quantizer as nbits

    _split_gemms(model.graph)
    logging.getLogger(nbits.__name__).setLevel(logging.WARNING)
    config = nbits.DefaultWeightOnlyQuantConfig(block_size=BLOCK, is_symmetric=False, accuracy_level=4, bits=bits)
    quantizer = nbits.MatMulNBitsQuantizer(model, bits=bits, algo_config=config)
    quantizer.process()
    quantized: onnx.ModelProto = quantizer.model.model
    return quantized


def _split_gemms(graph: onnx.GraphProto) -> None:
    """The quantizer knows only MatMul, and GPT-2's layers trace as Gemm."""
    nodes = []
    for node in graph.node:
        settings = {item.name: onnx.helper.get_attribute_value(item) for item in node.attribute}
        is_plain = all(value == (name in ("alpha", "beta")) for name, value in settings.items())
        if node.op_type == "Gemm" and len(node.input) == 3 and is_plain:
            product = f"{node.output[0]}_product"
            nodes.append(onnx.helper.make_node("MatMul", node.input[:2], [product], f"{node.name}_MatMul"))
            nodes.append(onnx.helper.make_node("Add", [product, node.input[2]], node.output, f"{node.name}_Add"))
        else:
            nodes.append(node)
    del graph.node[:]
    graph.node.extend(nodes)
