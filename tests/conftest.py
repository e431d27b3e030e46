import functools
import os
import shutil
from pathlib import Path

import pytest

from support import ScriptedModel

# Under emulation there is no exporter, so the tiny bundle is handed in.
READY_BUNDLE = os.environ.get("READY_BUNDLE")
if not READY_BUNDLE:
    from checkpoints import SMALL_MODEL, make_checkpoint
    from hammer_edge_export.exporter import export
    from qwen_files import qwen_file, qwen_tokenizer


@pytest.fixture(scope="session", autouse=True)
def _own_cache_folder(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HAMMER_EDGE_CACHE", str(tmp_path_factory.mktemp("prefixes")))
        yield


@pytest.fixture(scope="session")
def tiny_checkpoint(tmp_path_factory):
    folder = tmp_path_factory.mktemp("checkpoint")
    make_checkpoint(folder)
    return folder


@pytest.fixture(scope="session")
def tiny_bundle(request, tmp_path_factory):
    """`tiny_bundle(dialect)` is an FP32 bundle with random weights and 300 tokens."""
    if READY_BUNDLE:
        return lambda: Path(READY_BUNDLE)
    tiny_checkpoint = request.getfixturevalue("tiny_checkpoint")

    @functools.cache
    def bundle(dialect="smollm"):
        folder = tmp_path_factory.mktemp(dialect)
        export(str(tiny_checkpoint), folder, precision="fp32", dialect=dialect)
        return folder

    return bundle


@pytest.fixture(scope="session")
def real_bundle(tmp_path_factory):
    """`real_bundle(precision, dialect)` is the real 135M. It is rounded plainly, which is lossy but quick."""
    if READY_BUNDLE:
        pytest.skip("too slow under emulation")

    @functools.cache
    def bundle(precision="int4", dialect=None):
        folder = tmp_path_factory.mktemp(precision)
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr("hammer_edge_export.self_check._MOST_DIVERGENCE", float("inf"))
            export(SMALL_MODEL, folder, precision=precision, dialect=dialect)
        return folder

    return bundle


@pytest.fixture(scope="session")
def general_bundle(tmp_path_factory):
    """The general model. `make test` exports it once for all the checks, and names it in GENERAL_BUNDLE."""
    if ready := os.environ.get("GENERAL_BUNDLE"):
        return Path(ready)
    folder = tmp_path_factory.mktemp("general")
    export(None, folder)
    return folder


@pytest.fixture(scope="session")
def qwen_bundle(tmp_path_factory):
    """`qwen_bundle(kind)` is a checkpoint and its bundle, with random weights but Qwen's vocabulary and template."""

    @functools.cache
    def bundle(kind="qwen2"):
        folder = tmp_path_factory.mktemp(kind)
        template = qwen_file("Qwen-Qwen3-0.6B.jinja" if kind == "qwen3" else "Qwen-Qwen2.5-7B-Instruct.jinja")
        shape = {"vocab_size": 151_936, "eos_token_id": [151_645, 151_643], "tie_word_embeddings": True, "head_dim": 16}
        make_checkpoint(folder / "checkpoint", kind, qwen_tokenizer(), template.read_text(), **shape)
        export(str(folder / "checkpoint"), folder / "bundle")
        return folder / "checkpoint", folder / "bundle"

    return bundle


@pytest.fixture
def scripted(tiny_bundle):
    return ScriptedModel(tiny_bundle())


@pytest.fixture(params=["hammer", "qwen", "smollm", "smollm-chat", "compact", "llama", "functiongemma"])
def any_dialect(request, tiny_bundle):
    return ScriptedModel(tiny_bundle(request.param))


@pytest.fixture
def page():
    """A page in headless Chromium, which can reach nothing but loopback."""
    from playwright.sync_api import sync_playwright

    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    assert chromium, "these tests need Chromium on the PATH"
    flags = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=chromium, args=flags) as browser:
        own = browser.new_page()
        own.set_default_timeout(120_000)
        yield own


@pytest.fixture(params=["onnxruntime", "native"])
def backend(request, monkeypatch):
    """Each backend in turn, which "auto" then also picks."""
    if request.param == "native":
        monkeypatch.setenv("HAMMER_EDGE_ONNXRUNTIME", "")
    return request.param
