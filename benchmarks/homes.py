"""Play the homes' tasks through a real Home Assistant, and time a large home against a small one."""

import argparse
import statistics
import tempfile
from pathlib import Path
from typing import Any

from home_assistant.playing import running_house
from home_assistant.tasks import KEPT_OUT, PRACTICE, read_home, read_plan
from serving import wait_until

_ROOMS = ["Kitchen", "Lounge", "Bedroom", "Study", "Bathroom", "Hall", "Gym", "Library", "Nursery", "Workshop"]
_FLOORS = {"Ground": 0, "First": 1, "Second": 2, "Attic": 3}
_THINGS = [
    *("light {} Ceiling", "light {} Lamp", "fan {} Fan", "cover.blind {} Blind", "media_player {} Speaker: playing"),
    *(f"{kind} {number}" for kind in ("light {} Spot", "switch {} Socket") for number in range(1, 11)),
]
_TIMED = [
    *("Turn on the {} lamp", "Switch off the lights in the {}", "Set the {} fan to 30 percent", "Close the {} blind"),
    *("Turn the volume up in the {}", "Is the {} ceiling on?"),
]


def score(house: Any, agent: str, names: list[str], shows_misses: bool) -> None:
    for name in names:
        plan, tasks = read_home(name)
        house.furnish(plan)
        outcomes = [house.play(agent, task) for task in tasks]
        for task, outcome in zip(tasks, outcomes, strict=True):
            # Nobody should mend anything from the homes that are kept out, so their misses are never shown.
            if shows_misses and not outcome.is_right and name not in KEPT_OUT:
                print(f"  {task.line}\n    {outcome.replies} {outcome.changes}")
        right, unasked = sum(own.is_right for own in outcomes), sum(own.is_unasked for own in outcomes)
        print(f"{name}: {len(tasks)} tasks, {right} right, {unasked} with a change that was not asked for", flush=True)


def time_sizes(house: Any, agent: str) -> None:
    """The same requests in both homes, twice in turn, so that a change in the machine's load falls on both."""
    areas = [
        f"{wing}{room} @{floor}"
        for wing, floor in zip(("", "East ", "West ", "Top "), _FLOORS, strict=True)
        for room in _ROOMS
    ]
    sizes = {20: (areas[:4], _THINGS[:5]), 1000: (areas, _THINGS)}
    seconds: dict[int, list[float]] = {size: [] for size in sizes}
    for size, (rooms, things) in [*sizes.items()] * 2:
        lines = {own: "\n".join(things).replace("{}", own.partition(" @")[0]) for own in rooms}
        # This scene is added last, so once it can be run, the server has read the whole home.
        house.furnish(read_plan(lines | {"nowhere": f"scene Ready {size}"}, _FLOORS))
        wait_until(
            lambda size=size: house.say(agent, f"Ready {size}", language="en")["text"].startswith("Started"), 120
        )
        house.say(agent, "Turn on the kitchen fan")
        for text in (pattern.format(room.lower()) for room in _ROOMS[:4] for pattern in _TIMED):
            result = house.say(agent, text, language="en")
            if result["response"]["response_type"] == "error":
                print(f"Timed, but not understood: {text}")
            seconds[size].append(result["seconds"])
    small, large = (statistics.median(own) * 1000 for own in seconds.values())
    print(f"Median request: {small:.0f} ms with 20 entities, {large:.0f} ms with 1,000, or {large / small:.2f} times")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bundle", type=Path)
    parser.add_argument("--homes", nargs="*", default=[*PRACTICE, *KEPT_OUT])
    parser.add_argument("--route", choices=["wyoming", "http"], default="wyoming")
    parser.add_argument("--misses", action="store_true", help="list the tasks that go wrong in the practice homes")
    parser.add_argument("--sizes", action="store_true", help="also time a large home against a small one")
    arguments, options = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as folder, running_house(folder) as house:
        serving = house.served_by if arguments.route == "wyoming" else house.chatting_with
        with serving(arguments.bundle, *options) as agent:
            score(house, agent, arguments.homes, arguments.misses)
            if arguments.sizes:
                time_sizes(house, agent)


if __name__ == "__main__":
    main()
