"""The Java, compiled against android.jar and run on the JVM, with the real Python at the other end of its bridge."""

import json
import shutil
import subprocess
import threading
import tomllib
import weakref
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import pytest
from packaging.requirements import Requirement

from answering import AnsweringModel
from hammer_edge import Call
from hammer_edge.engine.bundle import Bundle
from hammer_edge.serve.bridge import Bridge
from support import ROOT

JAR = ROOT / ".cache/android/usr/share/java/com.android.android-23.jar"
APP = ROOT / "examples/android/app/src/main"
BOTH = "set an alarm for tomorrow at 7 and text Sam I'm late"
ANSWERS = {
    BOTH: [Call("set_alarm", {"when": "tomorrow at 7"}), Call("send_text", {"to": "Sam", "message": "I'm late"})],
    "torch on": [Call("switch_torch", {"state": "on"})],
    "start a timer": [Call("start_timer", {"minutes": 5})],
}


@pytest.fixture(scope="module")
def java(tmp_path_factory):
    classes = tmp_path_factory.mktemp("classes")
    sources = [
        path for folder in (ROOT / "native/android/src", APP, ROOT / "tests/android") for path in folder.rglob("*.java")
    ]
    subprocess.run(
        ["javac", "--release", "8", "-encoding", "UTF-8", "-Werror", "-cp", JAR, "-d", classes, *sources], check=True
    )
    return [
        "java",
        "-Dfile.encoding=UTF-8",
        "-Dstdout.encoding=UTF-8",
        "-cp",
        f"{classes}:{JAR.with_name('json-latest.jar')}:{JAR}",
        "dev.hammeredge.Driver",
    ]


@pytest.mark.android
def test_a_conversation_from_java(java, tiny_bundle, tmp_path, monkeypatch):
    loads, seen = [], []
    monkeypatch.setattr(
        "hammer_edge.serve.bridge.load", lambda **given: loads.append(given) or AnsweringModel(tiny_bundle(), ANSWERS)
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([*java, "talk", tiny_bundle(), tmp_path, APP / "assets/tools.json"], **pipes) as driver:

        class Host:
            def run(self, call):
                print("run", call, file=driver.stdin, flush=True)
                return driver.stdout.readline()

        bridge = Bridge(Host())
        while line := driver.stdout.readline():
            kind, _, text = line.rstrip().partition(" ")
            print(bridge.send(text), file=driver.stdin, flush=True) if kind == "send" else seen.append(text)
    assert seen == [
        "7 AM tomorrow Text Sam Müller: I'm late? | set_alarm null | send_text waits []",
        "Your text to Sam Müller is on its way. | send_text null",
        "Sorry, that didn't work. | switch_torch java.lang.IllegalStateException: no torch",
        "null | start_timer waits [minutes]",
        "There is no tool 'fly' to remove. Check the name.",
        "This HammerEdge is closed. Load another.",
    ]
    assert loads == [{"backend": "native", "path": str(tiny_bundle()), "cache_dir": str(tmp_path)}] * 2


@pytest.mark.android
def test_a_bundle_is_copied_once_and_a_bad_copy_costs_nothing(java, tiny_bundle, tmp_path):
    def install(source):
        done = subprocess.run([*java, "install", source, tmp_path / "app/bundle"], capture_output=True, text=True)
        return done.returncode, len(done.stdout.split())

    assert (install(tiny_bundle()), install(tiny_bundle())) == ((0, 7), (0, 1))
    newer = shutil.copytree(tiny_bundle("qwen"), tmp_path / "newer")
    (newer / "hints.json").write_text("[]")
    assert install(newer)[0] == 1
    assert [path.name for path in (tmp_path / "app").iterdir()] == ["bundle"]
    assert Bundle.open(tmp_path / "app/bundle").manifest.dialect["name"] == "smollm"
    assert install(tiny_bundle("qwen")) == (0, 7)
    (tmp_path / "app/bundle/model.onnx").write_text("cut")
    assert install(tiny_bundle("qwen")) == (0, 7)
    Bundle.open(tmp_path / "app/bundle").verify()


def send(bridge, action, **fields):
    return json.loads(bridge.send(json.dumps({"do": action, **fields})))


def test_the_bridge_loads_natively_and_frees_the_model(tiny_bundle):
    bridge = Bridge(None)
    assert "Load one first" in send(bridge, "decide", text="hi")["error"]
    assert "thread" in send(bridge, "load", model={"path": str(tiny_bundle()), "thread": 2}, assistant={})["error"]
    send(bridge, "load", model={"path": str(tiny_bundle()), "backend": "native"}, assistant={})
    send(bridge, "add_tool", schema={"name": "ring"})
    first, backend = send(bridge, "decide", text="ring")["value"], weakref.ref(bridge._loaded[0]._backend)
    send(bridge, "free_memory")
    assert (backend(), first["stats"]["backend"]) == (None, "native")
    assert send(bridge, "decide", text="ring")["value"]["confidence"] == first["confidence"]


def test_cancelling_from_another_thread(tiny_bundle, monkeypatch):
    model, ran = AnsweringModel(tiny_bundle(), {"ring": [Call("ring")]}), threading.Event()
    monkeypatch.setattr("hammer_edge.serve.bridge.load", lambda **_: model)
    bridge = Bridge(type("Host", (), {"run": lambda self, call: ran.set() or "{}"})())
    send(bridge, "load", model={"path": ""}, assistant={})
    send(bridge, "add_tool", schema={"name": "ring"})
    model.gate.clear()
    with ThreadPoolExecutor() as pool:
        asking = pool.submit(send, bridge, "ask", text="ring")
        model.in_pass.wait()
        send(bridge, "cancel")
    assert (asking.result()["value"]["reason"], ran.is_set()) == ("truncated", False)
    model.gate.set()
    assert send(bridge, "ask", text="ring")["value"]["text"] == "Done."


def test_the_gradle_module_lists_what_pip_would_install_on_android():
    every = map(Requirement, tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"])
    needed = {own.name for own in every if not own.marker or own.marker.evaluate({"sys_platform": "android"})}
    lines = (ROOT / "native/android/requirements.txt").read_text().splitlines()
    assert needed <= {Requirement(line).name for line in lines if not line.startswith("#")}
    assert needed.isdisjoint({"onnxruntime", "tokenizers"})


def test_the_example_removes_the_internet_permission():
    permissions = [
        list(own.attrib.values()) for own in ElementTree.parse(APP / "AndroidManifest.xml").iter("uses-permission")
    ]
    assert [own for own in permissions if "INTERNET" in own[0]] == [["android.permission.INTERNET", "remove"]]
