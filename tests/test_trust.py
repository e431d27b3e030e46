"""A bundle or a checkpoint is data. It runs no code, reaches nothing outside its folder, and nothing goes online."""

import json
import os
import shutil
import subprocess
import sys

import onnx
import pytest

import hammer_edge
from hammer_edge.engine.bundle import Bundle, describe_file
from hammer_edge_export.exporter import export
from support import HOME, ROOT, tool


def can_unshare():
    return shutil.which("unshare") and subprocess.run(["unshare", "-rnm", "true"]).returncode == 0


needs_namespaces = pytest.mark.skipif(not can_unshare(), reason="this system gives no namespaces")


@pytest.fixture
def bundle(tiny_bundle, tmp_path):
    return shutil.copytree(tiny_bundle(), tmp_path / "bundle")


def reseal(folder, **changes):
    """As the author of a hostile bundle would."""
    manifest = json.loads((folder / "manifest.json").read_text())
    del manifest["checksum"]
    files = {name: describe_file(folder / name) for name in manifest["files"]}
    hammer_edge.engine.bundle.Manifest(**manifest | {"files": files} | changes).save(folder)


@pytest.mark.parametrize("location", ["../outside.bin", "{}/outside.bin", "link.bin"])
def test_a_graph_cannot_read_weights_from_outside(bundle, tmp_path, backend, location):
    shutil.copy(bundle / "model.onnx.data", tmp_path / "outside.bin")
    (bundle / "link.bin").symlink_to(tmp_path / "outside.bin")
    model = onnx.load(bundle / "model.onnx", load_external_data=False)
    for entry in (own for tensor in model.graph.initializer for own in tensor.external_data if own.key == "location"):
        entry.value = location.format(tmp_path)
    (bundle / "model.onnx").write_bytes(model.SerializeToString())
    reseal(bundle)
    with pytest.raises(hammer_edge.HammerEdgeError, match="cannot load"):
        hammer_edge.load(bundle, backend=backend)


def test_a_manifest_cannot_name_a_file_outside(bundle, tmp_path):
    (tmp_path / "secret").write_text("x")
    reseal(bundle, files=Bundle.open(bundle).manifest.files | {"../secret": describe_file(tmp_path / "secret")})
    with pytest.raises(hammer_edge.HammerEdgeError, match="own files"):
        hammer_edge.load(bundle)


def test_links_out_of_a_bundle_or_a_checkpoint_are_refused(bundle, tiny_checkpoint, tmp_path):
    checkpoint = shutil.copytree(tiny_checkpoint, tmp_path / "checkpoint")
    for folder in (bundle, checkpoint):
        (folder / "tokenizer.json").symlink_to((folder / "tokenizer.json").rename(tmp_path / f"{folder.name}.json"))
    with pytest.raises(hammer_edge.HammerEdgeError, match="cp -rL"):
        hammer_edge.load(bundle)
    with pytest.raises(hammer_edge.HammerEdgeError, match="cp -rL"):
        export(str(checkpoint), tmp_path / "out")


@pytest.mark.parametrize(
    "template",
    [
        "{{ cycler.__init__.__globals__.os.mkdir(PATH) }}",
        "{{ messages.__class__.__mro__[1].__subclasses__() }}",
        "{% include PATH %}",
    ],
)
def test_a_template_stays_in_its_sandbox(bundle, tmp_path, template):
    dialect = Bundle.open(bundle).manifest.dialect
    reseal(
        bundle, dialect=dialect | {"wording": None, "template": template.replace("PATH", repr(str(tmp_path / "made")))}
    )
    with pytest.raises(hammer_edge.HammerEdgeError, match="template"):
        hammer_edge.load(bundle).decide("hi", [tool("a")])
    assert not (tmp_path / "made").exists()


def test_a_checkpoints_own_code_is_never_run(tiny_checkpoint, tmp_path):
    checkpoint = shutil.copytree(tiny_checkpoint, tmp_path / "checkpoint")
    (checkpoint / "own.py").write_text(f"open({str(tmp_path / 'made')!r}, 'w')")
    config = json.loads((checkpoint / "config.json").read_text())
    (checkpoint / "config.json").write_text(json.dumps(config | {"auto_map": {"AutoModelForCausalLM": "own.Model"}}))
    export(str(checkpoint), tmp_path / "out")
    assert not (tmp_path / "made").exists()
    assert not (tmp_path / "out/own.py").exists()


@needs_namespaces
def test_load_decide_and_serve_work_with_no_route_and_try_no_connection(tiny_bundle):
    environment = {key: value for key, value in os.environ.items() if key != "ORT_DISABLE_TELEMETRY"}
    command = ["unshare", "-rn", sys.executable, ROOT / "tests/offline.py", tiny_bundle(), HOME / "tools.py"]
    output = subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True).stdout
    assert json.loads(output) == {"calls": ["lock_door"] * 3, "attempts": 0, "counted": True}


@needs_namespaces
@pytest.mark.parametrize("mounted", ["ro", "size=8k"])
def test_a_cache_that_is_read_only_or_full_is_done_without(tiny_bundle, tmp_path, mounted):
    call = [sys.executable, "-m", "hammer_edge", "call", tiny_bundle(), "--tools", HOME / "tools.py", "--json", "shed"]
    script = f'mount -t tmpfs -o {mounted} none "$HAMMER_EDGE_CACHE" && "$@" && ls -A "$HAMMER_EDGE_CACHE"'
    confined = ["unshare", "-rm", "sh", "-c", script, "sh", *call]
    output = subprocess.check_output(confined, env=os.environ | {"HAMMER_EDGE_CACHE": str(tmp_path)})
    assert json.loads(output) | {"stats": 0} == json.loads(subprocess.check_output(call)) | {"stats": 0}


def test_two_processes_share_a_cache_and_a_path_with_spaces_and_accents(tiny_bundle, tmp_path):
    folder = shutil.copytree(tiny_bundle(), tmp_path / "mes modèles" / "é 1")
    settings = {
        "HAMMER_EDGE_CACHE": str(tmp_path / "cäche x"),
        "LC_ALL": "C",
        "PYTHONUTF8": "0",
        "PYTHONCOERCECLOCALE": "0",
    }
    call = [sys.executable, "-m", "hammer_edge", "call", folder, "--tools", HOME / "tools.py", "--json", "café 鍵"]

    def start(backend):
        return subprocess.Popen([*call, "--backend", backend], stdout=subprocess.PIPE, env=os.environ | settings)

    first, second = [json.loads(process.communicate()[0]) for process in [start("onnxruntime"), start("native")]]
    third = json.loads(start("onnxruntime").communicate()[0])
    assert first | {"stats": 0} == second | {"stats": 0} == third | {"stats": 0}
    assert (third["query"], third["stats"]["cached_tokens"] > 900) == ("café 鍵", True)
