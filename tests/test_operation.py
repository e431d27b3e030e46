"""Ctrl-C, forks, and bundles that change while they are open. What could hang or crash runs in `mishaps.py`."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import httpx2
import pytest

import hammer_edge
from hammer_edge.engine import opening
from hammer_edge.engine.bundle import GRAPH, HINTS, MANIFEST, TOKENIZER, VOCABULARY, WEIGHTS
from hammer_edge.engine.mapped_file import MappedFile
from hammer_edge.errors import BundleError, InputError
from mishaps import TOOLS, decide
from serving import serving_chat

FILES = [MANIFEST, GRAPH, WEIGHTS, TOKENIZER, VOCABULARY, HINTS]


@pytest.fixture
def folder(tiny_bundle, tmp_path):
    return shutil.copytree(tiny_bundle("compact"), tmp_path / "bundle")


def survives(mishap, folder):
    script = [sys.executable, Path(__file__).with_name("mishaps.py"), mishap, folder]
    done = subprocess.run(script, capture_output=True, text=True, timeout=600)
    assert (done.returncode, done.stdout) == (0, "survived\n"), done.stderr


def scramble(path):
    """In place, with the same size and the same time of change, as `cp -p` can leave it."""
    status = path.stat()
    path.write_bytes(path.read_bytes()[::-1])
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))


@pytest.mark.parametrize("mishap", ["ctrl_c", "fork", "overwriting"])
def test_the_process_survives(folder, backend, mishap):
    survives(mishap, folder)


@pytest.mark.parametrize("damage", [scramble, lambda path: os.truncate(path, 1)], ids=["scrambled", "cut"])
@pytest.mark.parametrize("name", FILES)
def test_a_file_that_changes_gives_an_error_or_the_old_answer(folder, tiny_bundle, tmp_path, backend, name, damage):
    expected = decide(hammer_edge.load(folder, cache_dir=False))
    model = hammer_edge.load(folder, cache_dir=tmp_path / "cache")
    damage(folder / name)
    if name == WEIGHTS:
        with pytest.raises(BundleError, match=r"written to.*Load the bundle again"):
            decide(model)
        shutil.copyfile(tiny_bundle("compact") / name, folder / name)
    assert decide(model) == expected
    assert decide(hammer_edge.load(tiny_bundle("compact"), cache_dir=tmp_path / "cache")) == expected


def test_the_weights_are_checked_where_there_are_no_leases(folder, monkeypatch):
    monkeypatch.setattr(MappedFile, "_take_lease", lambda self: False)
    model = hammer_edge.load(folder)
    os.truncate(folder / WEIGHTS, 0)
    with pytest.raises(BundleError, match="written to"):
        decide(model)


def test_touching_renaming_and_deleting_a_bundle_harm_nothing(folder, backend):
    model = hammer_edge.load(folder, cache_dir=False)
    expected = decide(model)
    for change in (
        (folder / WEIGHTS).touch,
        lambda: (folder / WEIGHTS).chmod(0o400),
        lambda: shutil.rmtree(folder.rename(folder.with_name("old"))),
    ):
        change()
        assert decide(model) == expected


@pytest.mark.parametrize("name", FILES[1:])
@pytest.mark.parametrize("change", [scramble, Path.unlink])
def test_a_file_that_changes_during_loading_is_noticed(folder, monkeypatch, name, change):
    load_backend = opening._load_backend
    monkeypatch.setattr(opening, "_load_backend", lambda *given: change(folder / name) or load_backend(*given))
    with pytest.raises(BundleError, match="changed while it was loading"):
        hammer_edge.load(folder)


def test_damage_that_sampling_misses_spoils_no_other_copys_cache(general_bundle, tmp_path):
    damaged = shutil.copytree(general_bundle, tmp_path / "damaged", copy_function=shutil.copyfile)
    with (damaged / WEIGHTS).open("rb+") as file:
        file.seek(8192)
        file.write(b"\x11" * 4096)
    hammer_edge.load(damaged, cache_dir=tmp_path / "cache").prepare(TOOLS[:1])
    intact = hammer_edge.load(general_bundle, cache_dir=tmp_path / "cache")
    assert list((tmp_path / "cache").iterdir())
    assert intact.decide("hello", TOOLS[:1], max_tokens=1).stats.cached_tokens == 0


def test_the_server_says_that_its_bundle_changed(folder):
    with serving_chat(hammer_edge.load(folder), TOOLS) as port:
        scramble(folder / WEIGHTS)
        request = {"messages": [{"role": "user", "content": "lamp"}]}
        response = httpx2.post(f"http://127.0.0.1:{port}/v1/chat/completions", json=request)
    assert (response.status_code, "written to" in response.json()["error"]["message"]) == (503, True)


def test_a_call_from_inside_a_call_is_refused_rather_than_hung(tiny_bundle):
    model = hammer_edge.load(tiny_bundle())
    expected = decide(model)
    with pytest.raises(InputError, match="from inside"):
        model.write([{"role": "user", "content": "hi"}], on_text=lambda _: decide(model))
    assert decide(model) == expected
