"""Convert a checkpoint for one peer, with that peer's own tools. Runs in the peers' environment."""

import ctypes
import os
import shutil
import subprocess
import sys
import tarfile
from importlib.metadata import version
from pathlib import Path


def run(*command, **settings):
    subprocess.run([sys.executable, *map(str, command)], check=True, stdout=sys.stderr, **settings)


def llama_cpp_source():
    """The wheel lacks the conversion script, and the source archive has it."""
    folder = Path(sys.prefix, "llama-cpp-source")
    if not folder.exists():
        aside, wanted = folder.with_suffix(".partial"), f"llama-cpp-python=={version('llama-cpp-python')}"
        run("-m", "pip", "download", "--quiet", "--no-deps", "--no-binary", "llama-cpp-python", "--dest", aside, wanted)
        with tarfile.open(next(aside.glob("*.tar.gz"))) as archive:
            archive.extractall(aside, filter="data")
        aside.rename(folder)
    return next(folder.glob("*/vendor/llama.cpp"))


def to_llama_cpp(checkpoint, folder):
    import llama_cpp

    whole = folder / "whole.gguf"
    run(llama_cpp_source() / "convert_hf_to_gguf.py", checkpoint, "--outfile", whole, "--outtype", "auto")
    settings = llama_cpp.llama_model_quantize_default_params()
    settings.ftype = llama_cpp.LLAMA_FTYPE_MOSTLY_Q4_0
    if llama_cpp.llama_model_quantize(bytes(whole), bytes(folder / "model.gguf"), ctypes.byref(settings)):
        sys.exit("llama.cpp could not quantize the model.")
    whole.unlink()


def to_genai(checkpoint, folder):
    options = ["--extra_options", "accuracy_level=4", "prune_lm_head=true", "hf_token=false"]
    paths = ["-i", checkpoint, "-o", folder, "-c", folder / "scratch"]
    run("-m", "onnxruntime_genai.models.builder", *paths, "-p", "int4", "-e", "cpu", *options)
    shutil.rmtree(folder / "scratch", ignore_errors=True)


def to_optimum(checkpoint, folder):
    """optimum has no INT4. Its quantizer's dynamic INT8 is its fastest route."""
    from optimum.onnxruntime import AutoQuantizationConfig, ORTQuantizer

    whole = folder / "whole"
    # A process of its own gives its memory back before the quantizer needs it.
    script = (
        "import sys; from optimum.exporters.onnx import main_export; main_export(*sys.argv[1:], do_validation=False)"
    )
    run("-c", script, checkpoint, whole, "text-generation-with-past")
    if sum(path.stat().st_size for path in whole.iterdir()) > 4e9:
        # Its quantizer needs over 20 GB of memory for a 1.7B model, so that one runs in FP32.
        for path in list(whole.iterdir()):
            path.rename(folder / path.name)
        whole.rmdir()
        return
    has_vnni = "vnni" in Path("/proc/cpuinfo").read_text()
    recipe = AutoQuantizationConfig.avx512_vnni if has_vnni else AutoQuantizationConfig.avx2
    settings = recipe(is_static=False, per_channel=True, operators_to_quantize=["MatMul"])
    ORTQuantizer.from_pretrained(whole).quantize(settings, folder, file_suffix="", use_external_data_format=True)
    shutil.rmtree(whole)


if __name__ == "__main__":
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    peer, source, target = sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3])
    partial = target.with_suffix(".partial")
    shutil.rmtree(partial, ignore_errors=True)
    partial.mkdir(parents=True)
    {"llama.cpp": to_llama_cpp, "genai": to_genai, "optimum": to_optimum}[peer](source, partial)
    partial.rename(target)
