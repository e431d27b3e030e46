"""A Raspberry Pi 4 and a Pi 5, as qemu emulates their CPUs. `make test-arm` sets it up."""

import json
import os
import subprocess
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from hammer_edge_export.exporter import export
from support import ROOT, bundle_logits, tool

pytestmark = pytest.mark.arm

ARM = ROOT / ".cache/arm"
CHIPS = {"cortex-a72": ("0xd08", ""), "cortex-a76": ("0xd0b", " atomics fphp asimdhp asimdrdm asimddp")}


@pytest.fixture(scope="module")
def on_both(tmp_path_factory):
    """Runs arm64 Python as each Pi at once, and gives the two outputs."""
    roots = {chip: tmp_path_factory.mktemp(chip) for chip in CHIPS}
    for chip, (part, features) in CHIPS.items():
        for folder in (ARM / "sysroot").iterdir():
            (roots[chip] / folder.name).symlink_to(folder) if folder.name != "proc" else None
        # qemu would show the host's own, on which onnxruntime crashes.
        (roots[chip] / "proc").mkdir()
        facts = f"Features\t: fp asimd crc32 cpuid{features}\n"
        facts += f"CPU implementer\t: 0x41\nCPU architecture: 8\nCPU part\t: {part}\n"
        (roots[chip] / "proc/cpuinfo").write_text(
            "".join(f"processor\t: {cpu}\n{facts}\n" for cpu in range(os.cpu_count()))
        )

    def run(chip, arguments, environment):
        qemu = [
            ARM / "qemu/usr/bin/qemu-aarch64-static",
            "-L",
            roots[chip],
            "-cpu",
            chip,
            ARM / "sysroot/usr/bin/python3.11",
        ]
        paths = {"PYTHONPATH": f"{ARM / 'site'}:{ROOT}:{ROOT / 'native'}:{ROOT / 'tests'}"}
        done = subprocess.run(
            [*qemu, *map(str, arguments)],
            cwd=ROOT,
            env=os.environ | paths | environment,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
        return done.stdout

    with ThreadPoolExecutor(2) as pool:
        yield lambda *arguments, **environment: list(pool.map(lambda chip: run(chip, arguments, environment), CHIPS))


def test_the_engines_tests_pass_on_both_backends(on_both, tiny_bundle):
    for output in on_both(
        "-m", "pytest", "tests/test_engine.py", "-p", "no:cacheprovider", "-rp", READY_BUNDLE=str(tiny_bundle())
    ):
        passed = [line for line in output.splitlines() if line.startswith("PASSED")]
        assert sum("[native" in line for line in passed) == sum("[onnxruntime" in line for line in passed) > 20


def test_int4_logits_are_those_of_x86_and_info_knows_the_cpu(on_both, tiny_checkpoint, tmp_path):
    for precision in ("int4", "int8"):
        export(str(tiny_checkpoint), tmp_path / precision, precision=precision)
    expected = bundle_logits(tmp_path / "int4", range(3, 80))
    script = f"import support; print(support.bundle_logits({str(tmp_path / 'int4')!r}, range(3, 80)).tolist())"
    for output in on_both("-c", script):
        assert abs(np.array(json.loads(output)) - expected).max() < 0.05 * abs(expected).max()
    pi4, pi5 = map(json.loads, on_both("-m", "hammer_edge", "info", tmp_path / "int8", "--json"))
    assert (pi4["cpu_features"], pi5["cpu_features"], pi5["warnings"]) == (
        ["asimd"],
        ["asimd", "asimddp", "asimdhp"],
        [],
    )
    assert "--precision int4" in pi4["warnings"][0]


def test_the_real_model_decides(on_both, real_bundle, tmp_path):
    """In the compact dialect, whose prompt is short: the Pi 4 is emulated at seconds a token."""
    (tmp_path / "tools.json").write_text(json.dumps([tool("lock", ["door"], door={"enum": ["front", "back"]})]))
    options = ["--tools", tmp_path / "tools.json", "--tool-choice", "lock", "--threads", 1, "--json"]
    for output in on_both("-m", "hammer_edge", "call", real_bundle("int4", "compact"), *options, "lock the back door"):
        assert json.loads(output)["calls"] == [{"name": "lock", "arguments": {"door": "back"}}]
