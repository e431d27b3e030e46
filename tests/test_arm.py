"""The aarch64 wheel on a Raspberry Pi 4, a Pi 5 and a recent phone, as qemu emulates their CPUs.

`make test-arm` sets it up.
"""

import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np
import pytest
from elftools.elf.elffile import ELFFile

from hammer_edge.engine.cpu import cpu_features
from hammer_edge_export.exporter import export
from hammer_edge_native.kernels import LIBRARY, sets_for
from kernel_cases import check_results, write_cases
from run_kernel_cases import run_cases
from support import ROOT, bundle_logits, tool

pytestmark = pytest.mark.arm

ARM, DIST = ROOT / ".cache/arm", ROOT / "dist"
IN_WHEEL = f"hammer_edge_native/kernels/{LIBRARY}"
PI_4, PI_5, PHONE = "cortex-a72", "cortex-a76", "max"
ARMV8_2 = "atomics fphp asimdhp asimdrdm asimddp"
# Each chip's part number, its features beyond ARMv8.0, and the kernel set that it should get.
CHIPS = {PI_4: ("0xd08", "", "neon"), PI_5: ("0xd0b", ARMV8_2, "dotprod"), PHONE: ("0xd47", f"{ARMV8_2} i8mm", "i8mm")}


def wheel(tag):
    (found,) = DIST.glob(f"*-py3-none-{tag}.whl")
    return found


@pytest.fixture(scope="module")
def emulated(tmp_path_factory):
    """`emulated(chip, *arguments)` runs arm64 Python, whose own pip has picked a wheel and installed it."""
    home = tmp_path_factory.mktemp("arm")
    for chip, (part, features, _) in CHIPS.items():
        (home / chip / "proc").mkdir(parents=True)
        for folder in (ARM / "sysroot").iterdir():
            (home / chip / folder.name).symlink_to(folder) if folder.name != "proc" else None
        # qemu would show the host's own, on which onnxruntime crashes.
        facts = f"Features\t: fp asimd crc32 cpuid {features}\n"
        facts += f"CPU implementer\t: 0x41\nCPU architecture: 8\nCPU part\t: {part}\n"
        (home / chip / "proc/cpuinfo").write_text(
            "".join(f"processor\t: {n}\n{facts}\n" for n in range(os.cpu_count()))
        )

    def run(chip, *arguments, stdin="", **environment):
        cpu = "max,sve=off,sme=off,pauth=off" if chip == PHONE else chip  # Those three are slow to emulate.
        qemu = [ARM / "qemu/usr/bin/qemu-aarch64-static", "-L", home / chip, "-cpu", cpu]
        paths = {"PYTHONPATH": f"{ARM / 'site'}:{home / 'installed'}:{ROOT / 'tests'}"}
        command = [*qemu, ARM / "sysroot/usr/bin/python3.11", *map(str, arguments)]
        variables = os.environ | paths | environment
        done = subprocess.run(command, input=stdin, cwd=home, env=variables, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
        return done.stdout

    only_ours = ["--isolated", "--no-index", "--no-deps", "--find-links", DIST, "--only-binary=:all:"]
    run(PI_4, "-m", "pip", "install", *only_ours, "--no-compile", "--target", "installed", "hammer-edge")
    subprocess.run([sys.executable, "-m", "compileall", "-q", home / "installed/hammer_edge"], check=True)
    return run


@pytest.fixture(scope="module")
def cases(tmp_path_factory):
    """The cases' folder, and this machine's results."""
    folder = tmp_path_factory.mktemp("cases")
    write_cases(folder)
    return folder, run_cases(folder, sets_for(cpu_features())[0])


@pytest.mark.parametrize("chip", CHIPS)
def test_each_kernel_set_gives_the_right_answers_and_the_bits_of_x86(emulated, cases, chip, tmp_path):
    folder, on_x86 = cases
    emulated(chip, "-m", "run_kernel_cases", folder, CHIPS[chip][2], tmp_path / "results.npz")
    results = dict(np.load(tmp_path / "results.npz"))
    check_results(folder, results)
    np.testing.assert_equal(results, on_x86)


def test_the_engines_tests_pass_on_both_backends(emulated, tiny_bundle):
    arguments = [ROOT / "tests/test_engine.py", "-p", "no:cacheprovider", "-rp"]
    output = emulated(PI_5, "-m", "pytest", *arguments, READY_BUNDLE=str(tiny_bundle()))
    passed = [line for line in output.splitlines() if line.startswith("PASSED")]
    assert sum("[native" in line for line in passed) == sum("[onnxruntime" in line for line in passed) > 20


@pytest.mark.parametrize("chip", CHIPS)
def test_each_chip_gets_its_kernels_and_the_logits_of_x86(emulated, chip, tiny_checkpoint, tmp_path):
    """On the native backend, as on Android."""
    for precision in ("int4", "int8"):
        export(str(tiny_checkpoint), tmp_path / precision, precision=precision)
    int4, int8 = str(tmp_path / "int4"), str(tmp_path / "int8")
    script = f"import support; print(support.bundle_logits({int4!r}, range(3, 80)).tolist())"
    script += "".join(f"; support.main(['info', {bundle!r}, '--json'])" for bundle in (int4, int8))
    logits, ours, stock = map(json.loads, emulated(chip, "-c", script, HAMMER_EDGE_ONNXRUNTIME="").splitlines())
    expected = bundle_logits(int4, range(3, 80))
    np.testing.assert_allclose(logits, expected, atol=0.02 * abs(expected).max())
    assert (ours["kernel_set"], ours["warnings"], stock["kernels"]) == (CHIPS[chip][2], [], "onnxruntime")
    assert ["--precision int4" in warning for warning in stock["warnings"]] == [True] * (chip == PI_4)


def test_the_general_model_decides_on_a_pi_5_as_on_x86(emulated, general_bundle, tmp_path):
    """The prompt and the requests are short, since a token takes about a second to emulate."""
    tools = [tool("lock", ["door"], door={"enum": ["front", "back"]}), tool("timer", minutes={"type": "integer"})]
    (tmp_path / "tools.json").write_text(json.dumps(tools))
    command = ["-m", "hammer_edge", "call", general_bundle, "--tools", tmp_path / "tools.json", "--json", "--threads=1"]
    requests = "lock the back door\n12 minute timer\nwho won?\n"
    outputs = (
        emulated(PI_5, *command, stdin=requests),
        subprocess.run([sys.executable, *command], input=requests, capture_output=True, text=True, check=True).stdout,
    )
    on_arm, on_x86 = ([json.loads(line) for line in output.splitlines()] for output in outputs)
    expected = [
        [{"name": "lock", "arguments": {"door": "back"}}],
        [{"name": "timer", "arguments": {"minutes": 12}}],
        [],
    ]
    assert [own["calls"] for own in on_arm] == [own["calls"] for own in on_x86] == expected
    assert [own["confidence"] for own in on_arm] == pytest.approx([own["confidence"] for own in on_x86], abs=0.05)


@pytest.mark.parametrize("machine", ["x86_64", "aarch64"])
def test_auditwheel_agrees_with_the_manylinux_tags(machine):
    command = [sys.executable, "-m", "auditwheel", "show", wheel(f"manylinux_2_17_{machine}")]
    verdict = " ".join(subprocess.run(command, capture_output=True, text=True, check=True).stdout.split())
    oldest = "manylinux_2_5_x86_64" if machine == "x86_64" else "manylinux_2_17_aarch64"
    assert f'is consistent with the following platform tag: "{oldest}"' in verdict


def test_the_x86_wheel_gives_the_bits_of_the_local_build(cases, tmp_path):
    zipfile.ZipFile(wheel("manylinux_2_17_x86_64")).extractall(tmp_path)
    for name in sets_for(cpu_features()):
        command = [sys.executable, ROOT / "tests/run_kernel_cases.py", cases[0], name, tmp_path / "results.npz"]
        subprocess.run(command, env=os.environ | {"PYTHONPATH": str(tmp_path)}, check=True)
        np.testing.assert_equal(dict(np.load(tmp_path / "results.npz")), cases[1])


def test_the_pure_wheel_holds_no_library():
    assert not [name for name in zipfile.ZipFile(wheel("any")).namelist() if Path(name).suffix == ".so"]


def test_androids_library_is_the_emulated_one_and_loads_on_16_kb_pages():
    android, linux = (zipfile.ZipFile(wheel(tag)) for tag in ("android_24_arm64_v8a", "manylinux_2_17_aarch64"))
    assert android.read(IN_WHEEL) == linux.read(IN_WHEEL)
    library = ELFFile(android.open(IN_WHEEL))
    assert {segment["p_align"] % 2**14 for segment in library.iter_segments("PT_LOAD")} == {0}
    assert not list(library.get_section_by_name(".dynamic").iter_tags("DT_NEEDED"))
    symbols = library.get_section_by_name(".dynsym").iter_symbols()
    assert not [symbol.name for symbol in symbols if symbol.name and symbol["st_shndx"] == "SHN_UNDEF"]
