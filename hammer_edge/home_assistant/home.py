"""A home as Home Assistant describes it: the entities that Assist may use, and where they are."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

# The bits of `supported_features` that decide which intent an entity can take.
_FEATURES = {
    "climate": {"temperature": 1},
    "cover": {"position": 4, "stop": 8},
    "fan": {"speed": 1},
    "lawn_mower": {"start": 1, "dock": 4},
    "media_player": {
        **{"pause": 1, "volume": 4, "mute": 8, "previous": 16, "next": 32, "on": 128, "off": 256},
        **{"volume_step": 1024, "search": 512 | 4194304},
    },
    "vacuum": {"dock": 16, "start": 8192, "clean_area": 16384},
    "valve": {"position": 4, "stop": 8},
}


@dataclass(frozen=True)
class Floor:
    """Here and below, `names` holds the name and then its aliases."""

    id: str
    names: tuple[str, ...]
    level: int | None = None


@dataclass(frozen=True)
class Area:
    id: str
    names: tuple[str, ...]
    floor: Floor | None = None


@dataclass(eq=False)
class Entity:
    """`state` is None where it is not known. So is `items`, the open items of a to-do list."""

    id: str
    names: tuple[str, ...]
    area: Area | None = None
    device_name: str = ""
    state: str | None = None
    attributes: Mapping[str, Any] = field(default_factory=dict)
    items: list[str] | None = None

    @property
    def domain(self) -> str:
        return self.id.partition(".")[0]

    @property
    def device_class(self) -> str:
        return str(self.attributes.get("device_class") or "")

    def supports(self, feature: str) -> bool:
        """An entity that does not list its features is given the benefit of the doubt."""
        bits, listed = _FEATURES[self.domain][feature], self.attributes.get("supported_features")
        return listed is None or listed & bits == bits

    def take_state(self, record: Mapping[str, Any]) -> None:
        self.state, self.attributes = record.get("state"), record["attributes"]


@dataclass(eq=False)
class Home:
    """`locations` has the area of every device and entity, exposed or not, since a satellite may be either."""

    entities: dict[str, Entity] = field(default_factory=dict)
    areas: list[Area] = field(default_factory=list)
    locations: dict[str, Area] = field(default_factory=dict)
    can_broadcast: bool = False
    has_shopping_list: bool = False
    has_unseen_floors: bool = False
    uses_fahrenheit: bool = False

    def area_of(self, ids: Mapping[str, Any]) -> Area | None:
        """Where the satellite or the device of a request is."""
        return self.locations.get(str(ids.get("satellite_id"))) or self.locations.get(str(ids.get("device_id")))


def read_home(
    exposed: set[str], states: Any, floors: Any, areas: Any, devices: Any, entries: Any, config: Mapping[str, Any]
) -> Home:
    """From the answers of the WebSocket API."""
    floor_by_id = {own["floor_id"]: Floor(own["floor_id"], _names(own), own.get("level")) for own in floors}
    area_by_id = {
        own["area_id"]: Area(own["area_id"], _names(own), floor_by_id.get(own.get("floor_id"))) for own in areas
    }
    device_by_id = {device["id"]: device for device in devices}
    area_ids = {
        key: device.get("area_id") or device_by_id.get(device.get("parent_device_id"), {}).get("area_id")
        for key, device in device_by_id.items()
    }
    area_ids |= {key: own.get("area_id") or area_ids.get(own.get("device_id")) for key, own in entries.items() if own}
    home = Home(
        areas=list(area_by_id.values()),
        locations={key: area_by_id[area] for key, area in area_ids.items() if area in area_by_id},
        can_broadcast=any(state["entity_id"].startswith("assist_satellite.") for state in states),
        has_shopping_list="shopping_list" in config.get("components", ()),
        uses_fahrenheit=config.get("unit_system", {}).get("temperature") == "°F",
    )
    for state in sorted(states, key=lambda state: state["entity_id"]):
        if (key := state["entity_id"]) in exposed:
            entry = entries.get(key) or {}
            name = state["attributes"].get("friendly_name") or key.partition(".")[2].replace("_", " ")
            # Among aliases, null stands for the entity's own name. Home Assistant answers to the first name.
            aliases = entry.get("aliases") or [None]
            names = dict.fromkeys(map(str, filter(None, [None in aliases and name, *aliases, name, entry.get("name")])))
            device = device_by_id.get(entry.get("device_id"), {})
            device_name = device.get("name_by_user") or device.get("name") or ""
            home.entities[key] = Entity(key, tuple(names), home.locations.get(key), device_name)
            home.entities[key].take_state(state)
    return home


def _names(record: Mapping[str, Any]) -> tuple[str, ...]:
    return (record["name"], *sorted(record.get("aliases") or ()))
