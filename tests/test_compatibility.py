"""What programs and stored files rely on. Add to these expectations; never take from them."""

import inspect
import json
import re

import numpy as np
import pytest

import hammer_edge
from hammer_edge import voice
from hammer_edge.engine.bundle import Bundle
from support import ROOT, bundle_logits, run_cli

FORMAT_1 = ROOT / "tests/format-1"
LOGITS = [
    [0.56, 1.49, 0.37, 1.16, 0.09, 0.03, 0.32, 0.25],
    [0.48, -0.04, 0.81, -0.23, -0.76, 0.81, 0.12, -0.33],
    [0.8, 0.12, 0.56, 0.67, 0.63, 0.49, 0.39, -0.17],
    [0.29, 0.61, 0.03, 0.53, 1.12, 0.61, 0.75, 0.42],
    [0.46, -0.04, 0.4, -0.44, 0.53, 0.32, 0.51, 0.0],
]


def test_a_bundle_of_format_1_opens_whole_and_gives_its_logits(backend):
    Bundle.open(FORMAT_1).verify()
    np.testing.assert_allclose(bundle_logits(FORMAT_1, range(3, 80))[:, ::40], LOGITS, atol=0.06)
    model = hammer_edge.load(FORMAT_1)
    tools = [{"name": "lamp", "description": "Light it.", "parameters": {"room": {"enum": ["den", "attic"]}}}]
    assert model.prompt("den", tools)[0] == "# Light it.\nlamp\n(room?: den, attic)\n> den\n"
    assert model.decide("den", tools, tool_choice="lamp").calls[0].name == "lamp"


def test_a_calibration_of_format_1(tmp_path, caplog):
    record = {
        "format": 1,
        "min_confidence": 0.62,
        "bundle": "5b846207a87243d13600fbf169a1a91ad8d08076674bfc13437933a7af3f5cea",
        "wrong_actions": 0.02,
        "cases": 191,
    }
    (tmp_path / "c.json").write_text(json.dumps(record))
    assert hammer_edge.load(FORMAT_1, calibration=tmp_path / "c.json").threshold() == 0.62
    assert "needs calibrating again" in caplog.text
    (tmp_path / "c.json").write_text(json.dumps(record | {"min_confidence": 0.01}))
    assert (
        hammer_edge.load(FORMAT_1, calibration=tmp_path / "c.json").threshold()
        == hammer_edge.load(FORMAT_1).threshold()
    )


def python_surface():
    def line(name, function):
        parameters = inspect.signature(function).parameters.values()
        bare = inspect.Signature([own.replace(annotation=own.empty) for own in parameters])
        return f"{name}{bare}"

    for name in hammer_edge.__all__:
        own = getattr(hammer_edge, name)
        # A Model comes only from load.
        yield name if name in ("Model", "HammerEdgeError") else line(name, own)
        for key, member in vars(own).items() if inspect.isclass(own) else ():
            if not key.startswith("_") and (isinstance(member, property | classmethod) or callable(member)):
                yield f"{name}.{key}" if isinstance(member, property) else line(f"{name}.{key}", getattr(own, key))
    for name in voice.__all__:
        own = getattr(voice, name)
        yield line(f"voice.{name}", own)
        for key in ("is_awake", "listen", "feed", "finish", "speaking", "reset") if own is voice.Listener else ():
            yield f"voice.{name}.{key}" if key == "is_awake" else line(f"voice.{name}.{key}", getattr(own, key))
    for returned in (hammer_edge.calls.Stats, hammer_edge.calls.Written):
        yield line(returned.__name__, returned)


def command_surface(capsys):
    def help_for(*command):
        with pytest.raises(SystemExit):
            run_cli(capsys, *command, "--help")
        return capsys.readouterr().out

    for command in re.findall(r"^    (\w+)  ", help_for(), re.MULTILINE):
        flags = re.findall(r"(?<![\w-])--?[a-z][\w-]*(?: \{.*?\})?", help_for(command).partition("\n\n")[0])
        yield f"hammer-edge {command} {' '.join(sorted(flags))}"


def test_the_public_surface_is_the_one_on_record(capsys):
    routes = re.findall(r'Route\("(.*?)"', (ROOT / "hammer_edge/serve/http.py").read_text())
    java = (ROOT / "native/android/src/main/java/dev/hammeredge" / name for name in ("HammerEdge.java", "Answer.java"))
    members = [
        own for path in java for own in re.findall(r"^ *(public [^{;]*?)(?: \{|;)", path.read_text(), re.MULTILINE)
    ]
    found = [*python_surface(), *command_surface(capsys), *routes, *(" ".join(own.split()) for own in members)]
    assert "\n".join(found) + "\n" == (ROOT / "tests/surface.txt").read_text()
