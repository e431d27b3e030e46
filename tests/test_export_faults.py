import errno
import os
import shutil
import signal
import subprocess
import sys

import pytest

from checkpoints import SMALL_MODEL
from hammer_edge.engine.bundle import Bundle
from hammer_edge.errors import ExportError
from hammer_edge_export import fused
from hammer_edge_export.exporter import export
from hammer_edge_export.source import find_checkpoint
from support import run_cli


@pytest.fixture
def checkpoint(tiny_checkpoint, tmp_path):
    return shutil.copytree(tiny_checkpoint, tmp_path / "in")


@pytest.mark.parametrize(
    ("filename", "change", "message"),
    [
        ("config.json", None, "no config.json"),
        ("config.json", lambda data: data[:40], "not valid JSON"),
        ("config.json", lambda data: data.replace(b'"intermediate_size": 96', b'"intermediate_size": 8'), "implies"),
        ("config.json", lambda data: data.replace(b"hidden_size", b"width"), "hidden_size"),
        ("config.json", lambda data: data.replace(b"{", b'{"quantization_config": {},', 1), "already quantized"),
        ("model.safetensors", None, "Only safetensors"),
        ("model.safetensors", lambda data: data[:-100], "cut short"),
        ("model.safetensors", lambda data: b"version 1, a pointer to a large file", "no header"),
        ("model.safetensors", lambda data: data[:-4] + b"\xff" * 4, "NaN"),
        ("tokenizer.json", None, "tokenizer.json"),
        ("chat_template.jinja", lambda data: b"{% if %}", "--template"),
        ("chat_template.jinja", lambda data: b"{{ ''.__class__.__mro__[1].__subclasses__() }}", "unsafe"),
    ],
)
def test_broken_checkpoint_is_named(checkpoint, tmp_path, capsys, filename, change, message):
    path = checkpoint / filename
    path.write_bytes(change(path.read_bytes())) if change else path.unlink()
    code, _, error = run_cli(capsys, "export", checkpoint, "-o", tmp_path / "out")
    assert code == 2
    assert message in error
    assert [path.name for path in tmp_path.iterdir()] == ["in"]


@pytest.mark.parametrize("name", ["HuggingFaceTB/there-is-no-such-model", "./no/such/folder"])
def test_unknown_model(tmp_path, capsys, name):
    code, _, error = run_cli(capsys, "export", name, "-o", tmp_path / "out")
    assert code == 2
    assert name in error


def test_with_no_hub_a_cached_model_is_used_even_without_its_card(tmp_path, monkeypatch):
    cached = find_checkpoint(SMALL_MODEL).folder.parents[1]
    copy = shutil.copytree(cached, tmp_path / cached.name, ignore=shutil.ignore_patterns("blobs", "README.md"))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    source = find_checkpoint(SMALL_MODEL)
    assert (source.folder.is_relative_to(copy), source.licence()) == (True, "unknown")


def test_other_architecture_names_its_extra(checkpoint, tmp_path, monkeypatch, capsys):
    config = checkpoint / "config.json"
    config.write_text(config.read_text().replace('"llama"', '"gpt2"'))
    monkeypatch.setitem(sys.modules, "optimum", None)
    assert '".[optimum]"' in run_cli(capsys, "export", checkpoint, "-o", tmp_path / "out")[2]


def test_only_a_bundle_is_replaced(checkpoint, tmp_path):
    with pytest.raises(ExportError, match="would be lost"):
        export(str(checkpoint), checkpoint)
    export(str(checkpoint), tmp_path / "out")
    assert (
        export(str(checkpoint), tmp_path / "out", precision="int8").manifest == Bundle.open(tmp_path / "out").manifest
    )
    (tmp_path / "out/notes.txt").write_text("mine")
    with pytest.raises(ExportError, match=r"notes\.txt"):
        export(str(checkpoint), tmp_path / "out")


def test_full_disk_harms_no_bundle(checkpoint, tmp_path, monkeypatch):
    def fail(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    export(str(checkpoint), tmp_path / "out")
    monkeypatch.setattr(fused, "_save_fused", fail)
    with pytest.raises(ExportError, match="No space left"):
        export(str(checkpoint), tmp_path / "out", precision="int8")
    Bundle.open(tmp_path / "out").verify()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["in", "out"]


def test_killed_export_harms_no_bundle_and_is_cleared_away(checkpoint, tmp_path):
    before = export(str(checkpoint), tmp_path / "out").manifest
    program = (
        "import os, sys, hammer_edge.cli, hammer_edge_export.fused as fused\n"
        "fused._save_fused = lambda *_: os.kill(os.getpid(), 9)\n"
        "hammer_edge.cli.main(sys.argv[1:])"
    )
    command = [sys.executable, "-c", program, "export", checkpoint, "-o", tmp_path / "out", "--precision", "fp32"]
    assert subprocess.run(command, capture_output=True).returncode == -signal.SIGKILL
    assert Bundle.open(tmp_path / "out").manifest == before
    export(str(checkpoint), tmp_path / "out")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["in", "out"]


def test_self_check_catches_a_wrong_graph(checkpoint, tmp_path, monkeypatch):
    monkeypatch.setattr(fused, "_with_padded_heads", lambda layer, _: layer | {"k": layer["v"], "v": layer["k"]})
    with pytest.raises(ExportError, match="self-check failed"):
        export(str(checkpoint), tmp_path / "out", precision="fp32")
    assert not (tmp_path / "out").exists()


def test_export_names_the_licence(checkpoint, tmp_path, capsys):
    (checkpoint / "README.md").write_text("---\nlicense: cc-by-nc-4.0\n---\n# A model\n")
    code, output, _ = run_cli(capsys, "export", checkpoint, "-o", tmp_path / "out")
    assert code == 0
    assert "Self-check passed" in output
    assert "cc-by-nc-4.0" in output
    assert "forbids commercial use" in output
