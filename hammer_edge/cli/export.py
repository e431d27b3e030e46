"""Make a bundle of the general model, a hub model or a checkpoint folder."""

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from hammer_edge.cli.options import needing_extra, number
from hammer_edge.dialects.dialect import SYNTAXES
from hammer_edge.engine.bundle import Manifest
from hammer_edge.files import read_text

if TYPE_CHECKING:
    from hammer_edge_export.exporter import Exported

_PRECISION_HELP = "default: int4, and int8 for a speech model"


def add_output_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "source",
        metavar="SOURCE",
        nargs="?",
        help="a hub name, or a folder with safetensors weights (default: hammer-edge's general model)",
    )
    parser.add_argument("-o", "--output", metavar="DIR", type=Path, required=True, help="where the bundle goes")
    parser.add_argument("--precision", choices=["int4", "int8", "fp32"], default="int4", help=_PRECISION_HELP)
    parser.add_argument("--checkpoint", metavar="DIR2", type=Path, help="also save a merged transformers checkpoint")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_output_arguments(parser)
    parser.set_defaults(precision=None)
    parser.add_argument(
        "--quantizer",
        choices=["auto", "nearest", "calibrated"],
        default="auto",
        help="calibrated is slower and more exact (default: only where plain rounding damages the model)",
    )
    parser.add_argument(
        "--cache-precision", choices=["fp32", "int8"], default="fp32", help="of the KV cache (default: fp32)"
    )
    parser.add_argument("--target", choices=["cpu", "npu"], default="cpu", help="what the graph is shaped for")
    parser.add_argument(
        "--context", metavar="N", type=number(int, 128, 2**20), help="tokens that an NPU's cache holds (default: 2048)"
    )
    parser.add_argument("--dialect", choices=list(SYNTAXES), help="default: detected")
    parser.add_argument("--template", metavar="F", type=Path, help="a Jinja chat template to use instead")
    parser.add_argument(
        "--instructions", metavar="F", type=Path, help="the fixed wording that Hammer 2.0 or FunctionGemma expects"
    )
    parser.add_argument("--adapter", metavar="DIR", help="a PEFT LoRA to merge first")


def run(arguments: argparse.Namespace) -> None:
    with needing_extra("export", "export"):
        from hammer_edge_export.exporter import export

        exported = export(
            arguments.source,
            arguments.output,
            precision=arguments.precision,
            quantizer=arguments.quantizer,
            cache_precision=arguments.cache_precision,
            target=arguments.target,
            context=arguments.context,
            dialect=arguments.dialect,
            template=read_text(arguments.template) if arguments.template else None,
            instructions=read_text(arguments.instructions) if arguments.instructions else None,
            adapter=arguments.adapter,
            checkpoint=arguments.checkpoint,
        )
    print_exported(exported, arguments.output)


def print_exported(exported: "Exported", output: Path) -> None:
    manifest, agreement = exported.manifest, exported.agreement
    megabytes = sum(entry["bytes"] for entry in manifest.files.values()) / 1e6
    kind = manifest.dialect["name"] if isinstance(manifest, Manifest) else "speech"
    print(f"Wrote {output}: {manifest.source}, {manifest.precision}, {kind}, {megabytes:.0f} MB.")
    if damage := agreement.damage:
        print(f"Warning: quantizing has damaged this model. {damage} Use a higher --precision.", file=sys.stderr)
    else:
        print(
            f"Self-check passed: logits correlate {agreement.correlation:.4f} with the source's, and the best token is "
            f"the same at {agreement.same_best_token} of {agreement.positions} positions."
        )
        if agreement.divergence is not None:
            print(f"On sample calls, it diverges from the source by {agreement.divergence:.3f} nats a token.")
    print(f"Source licence: {manifest.licence}. It covers the bundle too{_licence_warning(manifest.licence)}.")


def _licence_warning(licence: str) -> str:
    if licence == "unknown":
        return "; find it out before you ship"
    return ", and forbids commercial use" if "-nc" in licence.lower() else ""
