"""The kinds of thing that people speak of, such as "the blinds", and which entities are of each kind."""

from hammer_edge.home_assistant.home import Entity

_COVERINGS = "cover.blind cover.shade cover.curtain cover.shutter"
# For each kind: what is one, and what may stand in for one where there is none. Each entry is a domain, a domain
# and a device class, or a domain and a bare full stop for an entity with no class. The words are in languages/.
_KINDS = {
    "everything": ("light fan switch media_player", ""),
    "light": ("light", ""),
    "lamp": ("", "light"),
    "fan": ("fan", ""),
    "switch": ("switch input_boolean", ""),
    "plug": ("switch.outlet", "switch"),
    "cover": ("cover", ""),
    "blind": ("cover.blind cover.shade", f"{_COVERINGS} cover."),
    "curtain": ("cover.curtain", f"{_COVERINGS} cover."),
    "shutter": ("cover.shutter", f"{_COVERINGS} cover."),
    "awning": ("cover.awning", ""),
    "window": ("cover.window binary_sensor.window", _COVERINGS),
    "door": ("lock cover.door cover.garage binary_sensor.door binary_sensor.garage_door", ""),
    "garage": ("cover.garage binary_sensor.garage_door", ""),
    "gate": ("cover.gate", ""),
    "lock": ("lock", ""),
    "valve": ("valve", ""),
    "thermostat": ("climate", ""),
    "heating": ("", "climate"),
    "cooling": ("", "climate"),
    "humidifier": ("humidifier", ""),
    "player": ("media_player", ""),
    "music": ("media_player", ""),
    "tv": ("media_player.tv", "media_player."),
    "speaker": ("media_player.speaker", "media_player. media_player.receiver"),
    "vacuum": ("vacuum", ""),
    "mower": ("lawn_mower", ""),
    "scene": ("scene", ""),
    "script": ("script automation", "scene"),
    "list": ("todo", ""),
    "shopping": ("", ""),
    "tasks": ("", "todo"),
    "temperature": ("sensor.temperature", "climate"),
    "humidity": ("sensor.humidity", "humidifier"),
    "battery": ("sensor.battery binary_sensor.battery", ""),
    "motion": ("binary_sensor.motion binary_sensor.occupancy binary_sensor.presence", ""),
    "person": ("person", ""),
}
KINDS = frozenset(_KINDS)
WAYS_IN = frozenset({"door", "garage", "gate"})

# What a name may say that an entity is. A switch called "Desk lamp" is a lamp, but a "Fan light" is no fan.
_KINDS_BY_NAME = {
    "light": {"lamp"},
    "cover": {"blind", "curtain", "shutter", "awning", "window", *WAYS_IN},
    "lock": {"gate", "window"},
    "climate": {"heating", "cooling"},
    "media_player": {"tv", "speaker"},
    "todo": {"shopping", "tasks"},
    "sensor": {"temperature", "humidity", "battery"},
    "binary_sensor": {"window", "motion", *WAYS_IN},
    "switch": KINDS - {"everything", "music", "player", "list", "scene", "script", "person"},
}
_KINDS_BY_NAME["input_boolean"] = _KINDS_BY_NAME["switch"]


def kinds_of(entity: Entity, in_name: set[str]) -> tuple[frozenset[str], frozenset[str]]:
    """The kinds that an entity is, and those that it may stand in for. `in_name` are the kinds that its names say."""
    named = in_name & _KINDS_BY_NAME.get(entity.domain, set())
    if named & {"light", "lamp"}:
        named = named - WAYS_IN | {"light"}
    labels = {entity.domain, f"{entity.domain}.{entity.device_class}"}
    own = named | {kind for kind, (members, _) in _KINDS.items() if labels.intersection(members.split())}
    if named - {"blind", "curtain", "shutter", "window"}:
        labels.discard(f"{entity.domain}.")  # Its name stands for the class that it lacks.
    near = {kind for kind, (_, stand_ins) in _KINDS.items() if labels.intersection(stand_ins.split())}
    if "shopping" in own:
        near.discard("tasks")
    return frozenset(own), frozenset(near)
