import runpy
import shlex

import pytest
from gpiozero import Device
from gpiozero.pins.mock import MockFactory, MockPWMPin

from answering import AnsweringModel
from hammer_edge import Assistant, Call
from hammer_edge.engine import cpu
from support import ROOT, run_cli


def test_the_gpio_tools_drive_their_pins(tiny_bundle, monkeypatch):
    monkeypatch.setattr(Device, "pin_factory", pins := MockFactory(pin_class=MockPWMPin))
    answers = {
        "desk lamp on": [Call("switch_lamp", {"lamp": "desk lamp", "state": "on"})],
        "night light to 25 and fan on": [
            Call("dim_lamp", {"lamp": "night light", "percent": 25}),
            Call("switch_fan", {"state": "on"}),
        ],
        "unlock the door": [Call("work_latch", {"action": "unlock"})],
        "is the door open": [Call("check_door")],
    }
    assistant = Assistant(
        AnsweringModel(tiny_bundle(), answers), runpy.run_path(ROOT / "examples/pi/tools.py")["tools"]
    )
    for text in list(answers)[:3]:
        assistant.ask(text)
    assert [pins.pin(number).state for number in (17, 27, 22, 23)] == [1, 0.25, 1, 0]
    assert (assistant.ask("yes").text, pins.pin(23).state) == ("The door is unlocked.", 1)
    assert assistant.ask("is the door open").text == "The door is open."
    pins.pin(24).drive_low()
    assert assistant.ask("is the door open").text == "The door is shut."


def test_the_service_runs_a_command_that_exists(capsys, monkeypatch):
    unit = (ROOT / "examples/pi/hammer-edge.service").read_text().replace("/opt/hammer-edge", str(ROOT))
    command, given = shlex.split(unit.partition("ExecStart=")[2].partition("\n")[0]), []
    monkeypatch.setattr("hammer_edge.cli.serve.run", given.append)
    assert run_cli(capsys, *command[1:])[0] == 0
    assert given[0].tools.is_file()


@pytest.mark.parametrize(
    ("name", "speeds", "threads"),
    [
        ("cpu_capacity", [1024] * 4, 4),
        ("cpu_capacity", [414] * 4 + [1024] * 4, 4),
        ("cpu_capacity", [325] * 4 + [870] * 3 + [1024], 4),
        ("cpufreq/cpuinfo_max_freq", [1_416_000] * 4 + [1_800_000] * 2, 2),
        ("cpufreq/cpuinfo_max_freq", [4_700_000] * 2 + [4_900_000] * 2, 4),
    ],
)
def test_threads_default_to_the_fast_cores(tmp_path, monkeypatch, name, speeds, threads):
    for number, speed in enumerate(speeds):
        (tmp_path / f"cpu{number}/cpufreq").mkdir(parents=True)
        (tmp_path / f"cpu{number}" / name).write_text(f"{speed}\n")
    monkeypatch.setattr(cpu, "_CPUS", tmp_path)
    monkeypatch.setattr(cpu, "_QUOTA", tmp_path / "none")
    monkeypatch.setattr("os.sched_getaffinity", lambda _: set(range(len(speeds))), raising=False)
    assert cpu.usable_cores() == threads
