"""Reading the made-up homes and their tasks. homes/README.md has the format."""

import re
from pathlib import Path
from typing import NamedTuple

import yaml

FOLDER = Path(__file__).parent / "homes"
PRACTICE = ("terrace", "ranch", "studio", "altbau")
KEPT_OUT = ("harbour", "mill")

_THING = re.compile(r"(\w+)(?:\.(\w+))? ([^:]+)(?:: (.+))?")
_TASK = re.compile(r"(?:\[(.+?)\] )?(.+?)(?: @(.+?))? => (.+)")
# A thing that is to end in one of these starts active, and the other way round.
_AT_REST, _ACTIVE = (
    {"off", "closed", "unlocked", "docked", "up", "down"},
    {"on", "open", "locked", "cleaning", "mowing"},
)


class Task(NamedTuple):
    line: str
    turns: list[str]
    must_ask: list[bool]
    area: str | None
    language: str
    wanted: list[tuple[str, str]]
    active: list[str]
    timers: list[tuple[str, int, bool]]


def read_home(name):
    """Gives what `furnish` takes, and the tasks."""
    record = yaml.load((FOLDER / f"{name}.yaml").read_text(encoding="utf-8"), yaml.BaseLoader)
    plan = read_plan(record["rooms"], record.get("floors", {}))
    keys = [thing["key"] for thing in plan["things"]]
    blocks = record["tasks"].items()
    return plan, [_read_task(line, language, keys) for language, block in blocks for line in block.splitlines()]


def read_plan(rooms, floors):
    areas, things = [], []
    for heading, lines in rooms.items():
        names, _, floor = heading.partition(" @")
        area, *aliases = names.split(" / ")
        areas += [{"name": area, "aliases": aliases, "floor": floor}] * (area != "nowhere")
        for line in lines.splitlines():
            domain, device_class, names, traits = _THING.fullmatch(line).groups()
            name, *aliases = names.split(" / ")
            things.append(
                {"domain": domain, "device_class": device_class, "name": name, "aliases": aliases}
                | {"area": None if area == "nowhere" else area, "traits": traits.split(", ") if traits else []}
            )
    names = [thing["name"] for thing in things]
    for thing in things:
        thing["key"] = f"{thing['area']}/{thing['name']}" if names.count(thing["name"]) > 1 else thing["name"]
    return {"floors": {name: int(level) for name, level in floors.items()}, "areas": areas, "things": things}


def _read_task(line, language, keys):
    start, words, area, outcome = _TASK.fullmatch(line).groups()
    parts = re.split(r" (\|\||\?\?) ", words)
    pairs = (own.split("=") for own in outcome.split("; ") if own != "nothing")
    wanted = [(key, fact.lower()) for names, fact in pairs for key in names.split(", ")]
    assert {key for key, _ in wanted} <= {*keys, "timers", "announced", "says"}, line
    starts_active = start == "on" or any(fact in _AT_REST for key, fact in wanted if key != "says")
    active = [key for key in keys if starts_active and not any((key, fact) in wanted for fact in _ACTIVE)]
    timers = re.findall(r"(\w+) (\d+)( paused)?", start or "")
    timers = [(name, int(minutes), bool(paused)) for name, minutes, paused in timers]
    return Task(line, parts[::2], [mark == "??" for mark in parts[1::2]], area, language, wanted, active, timers)
