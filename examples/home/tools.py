"""A pretend home. Each function is what an app would write; here they only say what they did."""

from typing import Annotated, Literal

import hammer_edge

tools = hammer_edge.ToolRegistry()

# Each room, with the other names that people call it by. Add one while the app runs, and the model sees it.
rooms = {"kitchen": [], "lounge": ["sitting room"], "study": [], "hallway": [], "bathroom": [], "guest room": []}


@tools.tool
def switch_light(room: str, state: Literal["on", "off"]) -> str:
    """Turn a room's light on or off.

    Args:
        room: Where the light is.
        state: Whether it should be on or off.
    """
    return f"The {room} light is {state}."


@tools.tool
def dim_light(room: str, percent: Annotated[int, {"minimum": 1, "maximum": 100}]) -> str:
    """Dim a room's light to a level.

    Args:
        room: Where the light is.
        percent: The level, in percent.
    """
    return f"The {room} light is at {percent}%."


@tools.tool
def set_heating(degrees: Annotated[float, {"minimum": 5, "maximum": 30}]) -> str:
    """Set the temperature that the house is heated to.

    Args:
        degrees: Degrees Celsius.
    """
    return f"Heating to {degrees:g} °C."


@tools.tool
def start_timer(minutes: Annotated[int, {"minimum": 1}], name: str | None = None) -> str:
    """Start a countdown timer.

    Args:
        minutes: How long it runs.
        name: A label, only if the user gives one.
    """
    return f"{name or 'Timer'}: {minutes} minutes, starting now."


@tools.tool
def add_to_groceries(item: str) -> str:
    """Put something on the grocery list.

    Args:
        item: What to buy.
    """
    return f"Added {item} to the list."


@tools.tool(confirm="Lock the {door} door?")
def lock_door(door: Literal["front", "back", "shed"]) -> str:
    """Lock a door.

    Args:
        door: Which door.
    """
    return f"The {door} door is locked."


tools.set_enum("room", lambda: rooms)
