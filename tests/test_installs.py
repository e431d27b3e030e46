"""The package as users install it, each way in an environment of its own, outside the checkout."""

import json
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import httpx2
import pytest

from serving import serve_command
from support import HOME, ROOT

pytestmark = pytest.mark.installs

REQUEST = ["--tools", HOME / "tools.py", "--tool-choice", "lock_door", "--json", "--run", "lock the shed door"]


def run(*command, cwd):
    done = subprocess.run([str(part) for part in command], cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stdout


def install(folder, *requirements):
    run(sys.executable, "-m", "venv", "env", cwd=folder)
    run("env/bin/python", "-m", "pip", "install", "--quiet", "--no-compile", *requirements, cwd=folder)
    return run("env/bin/python", "-m", "pip", "list", "--format=freeze", cwd=folder)


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree's files, committed to a repository of their own."""
    folder = tmp_path_factory.mktemp("repository")
    for name in run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], [*identity, "commit", "-m", "Snapshot"]):
        run("git", *command, cwd=folder)
    return folder


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--outdir", folder, repository, cwd=folder)
    return next(folder.glob("*.whl"))


def test_the_wheel_alone_decides_and_dispatches(wheel, real_bundle, tmp_path):
    packages = install(tmp_path, wheel)
    assert not [name for name in ("torch", "transformers", "onnx==") if name in packages]
    record = json.loads(run("env/bin/hammer-edge", "call", real_bundle(), *REQUEST, cwd=tmp_path))
    assert record["results"] == [{"value": "The shed door is locked.", "error": None}]


def test_with_nothing_compiled_but_numpy_cffi_and_regex(wheel, real_bundle, tmp_path, monkeypatch):
    """As on Android, where onnxruntime is only a C library."""
    wanted = (ROOT / "native/android/requirements.txt").read_text().splitlines()
    install(tmp_path, "--no-deps", wheel, *(name for name in wanted if not name.startswith(("#", "chaquopy"))))
    for library in (tmp_path / "env").rglob("*.so"):
        if not any(name in str(library.relative_to(tmp_path)) for name in ("numpy", "cffi", "regex")):
            library.unlink()
    monkeypatch.setenv("HAMMER_EDGE_ONNXRUNTIME", str(next(Path(sys.prefix).rglob("libonnxruntime.so*"))))
    record = json.loads(run("env/bin/hammer-edge", "call", real_bundle(), *REQUEST, cwd=tmp_path))
    assert (record["stats"]["backend"], record["results"][0]["value"]) == ("native", "The shed door is locked.")


def test_a_git_url_exports_the_general_model_without_torch(repository, tmp_path):
    assert "torch" not in install(tmp_path, f"hammer-edge[export] @ git+file://localhost{repository}")
    run("env/bin/hammer-edge", "export", "-o", "bundle", cwd=tmp_path)
    record = json.loads(run("env/bin/hammer-edge", "call", "bundle", *REQUEST, cwd=tmp_path))
    assert record["calls"] == [{"name": "lock_door", "arguments": {"door": "shed"}}]
    assert "Self-check passed" in run(
        "env/bin/hammer-edge", "export", "openai/whisper-tiny", "-o", "speech", cwd=tmp_path
    )


def test_the_oldest_dependencies_that_are_allowed(wheel, tiny_bundle, tmp_path, monkeypatch):
    """The other tests here get the newest."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    listed = [
        *project["dependencies"],
        *(own for extra in ("export", "serve", "mcp") for own in project["optional-dependencies"][extra]),
    ]
    install(tmp_path, wheel, "pytest", *(own.replace(">=", "==") for own in listed))
    run("env/bin/hammer-edge", "export", "HuggingFaceTB/SmolLM2-135M-Instruct", "-o", "bundle", cwd=tmp_path)
    monkeypatch.setenv("HAMMER_EDGE_KERNELS", "stock")
    record = json.loads(run("env/bin/hammer-edge", "call", "bundle", *REQUEST, cwd=tmp_path))
    assert record["calls"] == [{"name": "lock_door", "arguments": {"door": "shed"}}]
    monkeypatch.delenv("HAMMER_EDGE_KERNELS")
    monkeypatch.setenv("READY_BUNDLE", str(tiny_bundle()))
    tests = [ROOT / f"tests/test_{name}.py" for name in ("engine", "assistant", "wyoming", "files", "compatibility")]
    tests.append(ROOT / "tests/test_trust.py::test_a_graph_cannot_read_weights_from_outside")
    run("env/bin/pytest", "-p", "no:cacheprovider", *tests, cwd=tmp_path)
    with serve_command(tmp_path / "bundle", "--port", 0, python=tmp_path / "env/bin/python", cwd=tmp_path) as (port,):
        body = {"messages": [{"role": "user", "content": "hi"}], "max_tokens": 3, "stream": True}
        assert httpx2.post(f"http://127.0.0.1:{port}/v1/chat/completions", json=body, timeout=60).text.endswith(
            "[DONE]\n\n"
        )


def test_distilgpt2_goes_through_optimum_into_the_same_runtime(wheel, tmp_path):
    import torch
    import transformers

    import hammer_edge
    from checkpoints import source_logits
    from support import bundle_logits, tool

    install(tmp_path, f"torch=={torch.__version__.partition('+')[0]}", f"{wheel}[optimum]")
    for precision in ("fp32", "int4"):
        options = ["-o", precision, "--precision", precision]
        run("env/bin/hammer-edge", "export", "distilbert/distilgpt2", *options, cwd=tmp_path)
        tools = [tool("lock", ["door"], door={"enum": ["front", "back"]})]
        (call,) = hammer_edge.load(tmp_path / precision).decide("lock up", tools, tool_choice="lock").calls
        assert call.arguments["door"] in ("front", "back")
    tokens = list(range(300, 400))
    expected = source_logits(transformers.AutoModelForCausalLM.from_pretrained("distilbert/distilgpt2"), tokens)[-5:]
    assert abs(bundle_logits(tmp_path / "fp32", tokens) - expected).max() < 1e-3
    sizes = [(tmp_path / precision / "model.onnx.data").stat().st_size for precision in ("fp32", "int4")]
    assert sizes[1] < 0.6 * sizes[0]
