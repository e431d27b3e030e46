"""Export Whisper with optimum, with 8-bit weights. Usage: export_whisper.py openai/whisper-base FOLDER"""

import os
import shutil
import sys
import tempfile
from pathlib import Path

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

from onnxruntime.quantization import quantize_dynamic
from optimum.exporters.onnx import main_export

if __name__ == "__main__":
    target = Path(sys.argv[2])
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        whole, small = Path(scratch, "whole"), Path(scratch, "small")
        main_export(
            sys.argv[1], whole, "automatic-speech-recognition-with-past", no_post_process=True, do_validation=False
        )
        shutil.copytree(whole, small, ignore=shutil.ignore_patterns("*.onnx*"))
        for graph in whole.glob("*.onnx"):
            quantize_dynamic(
                graph, small / graph.name, op_types_to_quantize=["MatMul"], per_channel=True, reduce_range=True
            )
        small.rename(target)
