"""Tools for things wired to a Raspberry Pi's GPIO pins. Pins go by their BCM numbers."""

from typing import Annotated, Literal

from gpiozero import PWMLED, Button, OutputDevice

import hammer_edge

lamps = {"desk lamp": PWMLED(17), "night light": PWMLED(27)}
fan = OutputDevice(22)
latch = OutputDevice(23)
door_contact = Button(24)

tools = hammer_edge.ToolRegistry()


@tools.tool(enums={"lamp": list(lamps)}, reply="The {lamp} is {state}.")
def switch_lamp(lamp: str, state: Literal["on", "off"]) -> None:
    """Turn a lamp on or off."""
    lamps[lamp].value = state == "on"


@tools.tool(enums={"lamp": list(lamps)}, reply="The {lamp} is at {percent} percent.")
def dim_lamp(lamp: str, percent: Annotated[int, {"minimum": 0, "maximum": 100}]) -> None:
    """Dim a lamp to a level."""
    lamps[lamp].value = percent / 100


@tools.tool(reply="The fan is {state}.")
def switch_fan(state: Literal["on", "off"]) -> None:
    """Turn the fan on or off."""
    fan.value = state == "on"


@tools.tool(confirm="Should I {action} the door?", reply="The door is {action}ed.")
def work_latch(action: Literal["lock", "unlock"]) -> None:
    """Lock or unlock the door."""
    latch.value = action == "unlock"


@tools.tool
def check_door() -> str:
    """Tell whether the door is open or shut."""
    return "The door is shut." if door_contact.is_pressed else "The door is open."
