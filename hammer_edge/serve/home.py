"""What a Home Assistant exposes to Assist, read over its WebSocket API and kept in the tools' enums."""

import asyncio
import json
import logging
from collections.abc import Iterable, Mapping
from importlib import resources
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from hammer_edge.errors import InputError
from hammer_edge.tools.registry import ToolRegistry, current_tools

# On a parameter: "areas", or the domains of the entities that it chooses from.
CHOICES = "x-home-assistant"

_REFRESH_SECONDS = 60
_TIMEOUT_SECONDS = 20
_LARGEST_MESSAGE = 256 * 2**20

logger = logging.getLogger(__name__)


class Area(NamedTuple):
    id: str
    name: str


def built_in_tools() -> ToolRegistry:
    with resources.as_file(resources.files(__package__) / "home_assistant.yaml") as path:
        return ToolRegistry.from_file(path)


class Home:
    def __init__(self, url: str, token: str | None, tools: ToolRegistry) -> None:
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.netloc:
            raise InputError(f"'{url}' is no address of a Home Assistant. Write it as http://HOST:8123.")
        if not token:
            raise InputError("Set HOME_ASSISTANT_TOKEN to a long-lived access token of an administrator.")
        self._address = f"ws{parts.scheme[4:]}://{parts.netloc}{parts.path.rstrip('/')}/api/websocket"
        self._url, self._token, self._tools = url, token.strip(), tools
        self._places: dict[str, Area] = {}

    def area_of(self, ids: Mapping[str, Any]) -> Area | None:
        """Where the satellite or the device of a request is."""
        return self._places.get(str(ids.get("satellite_id"))) or self._places.get(str(ids.get("device_id")))

    async def keep_fresh(self) -> None:
        while True:
            await asyncio.sleep(_REFRESH_SECONDS)
            try:
                await self.refresh()
            except InputError as error:
                logger.warning("%s The last names stay in use.", error)

    async def refresh(self) -> None:
        try:
            async with asyncio.timeout(_TIMEOUT_SECONDS):
                self._take(**await self._fetch())
        except InputError:
            raise
        except (OSError, WebSocketException, ValueError, LookupError, TypeError) as error:
            cause = str(error) or type(error).__name__
            raise InputError(f"Home Assistant at {self._url} cannot be read ({cause}). Check the address.") from error

    async def _fetch(self) -> dict[str, Any]:
        async with connect(self._address, proxy=None, max_size=_LARGEST_MESSAGE) as socket:
            await socket.recv()
            await socket.send(json.dumps({"type": "auth", "access_token": self._token}))
            if json.loads(await socket.recv())["type"] != "auth_ok":
                raise InputError(f"Home Assistant at {self._url} refused the token. Check HOME_ASSISTANT_TOKEN.")
            found: dict[str, Any] = {}

            async def ask(name: str, kind: str, **fields: Any) -> None:
                await socket.send(json.dumps({"id": len(found) + 1, "type": kind, **fields}))
                answer = json.loads(await socket.recv())
                if not answer["success"]:
                    raise InputError(
                        f"Home Assistant refused {kind}: {answer['error']['message']}. Use an administrator's token."
                    )
                found[name] = answer["result"]

            await ask("exposure", "homeassistant/expose_entity/list")
            await ask("states", "get_states")
            await ask("areas", "config/area_registry/list")
            await ask("devices", "config/device_registry/list")
            await ask(
                "entries",
                "config/entity_registry/get_entries",
                entity_ids=[own["entity_id"] for own in found["states"]],
            )
            return found

    def _take(self, exposure: Any, states: Any, areas: Any, devices: Any, entries: Any) -> None:
        by_id = {area["area_id"]: Area(area["area_id"], area["name"]) for area in areas}
        places = {device["id"]: by_id.get(device["area_id"]) for device in devices}
        for entity, entry in entries.items():
            places[entity] = entry and (by_id.get(entry["area_id"]) or places.get(entry["device_id"]))
        self._places = {key: area for key, area in places.items() if area}
        exposed = {
            state["entity_id"]: _names(state, entries.get(state["entity_id"]))
            for state in states
            if exposure["exposed_entities"].get(state["entity_id"], {}).get("conversation")
        }
        for tool in current_tools(self._tools):
            for key, schema in tool.parameters["properties"].items():
                wanted = _wanted(tool.name, key, schema)
                if wanted == "areas":
                    self._tools.set_enum(
                        key, _with_aliases([own["name"], *own["aliases"]] for own in areas), tool=tool.name
                    )
                elif wanted is not None:
                    fitting = (
                        names for entity, names in exposed.items() if not wanted or entity.partition(".")[0] in wanted
                    )
                    self._tools.set_enum(key, _with_aliases(fitting), tool=tool.name)


def _wanted(tool: str, key: str, schema: Any) -> Any:
    """Tools that do not say are taken to name their parameters as Home Assistant's intents do. [] is every domain."""
    if isinstance(schema, dict) and CHOICES in schema:
        own = schema[CHOICES]
        return None if own is False else [own] if isinstance(own, str) and own != "areas" else own
    if key in ("area", "room"):
        return "areas"
    return [] if key in ("name", "device", "entity") and "timer" not in tool.lower() else None


def _names(state: Any, entry: Any) -> list[str]:
    """The first is one that Home Assistant answers to. Among aliases, null stands for the entity's own name."""
    name = state["attributes"].get("friendly_name") or state["entity_id"].partition(".")[2].replace("_", " ")
    aliases = (entry or {}).get("aliases") or [None]
    return [name] * (None in aliases) + [alias for alias in aliases if alias] + [name]


def _with_aliases(named: Iterable[list[str]]) -> dict[str, list[str]]:
    """Sorted, so that the prompt changes only when the home does."""
    merged: dict[str, list[str]] = {}
    for name, *aliases in sorted(named):
        merged[name] = sorted({*merged.get(name, ()), *aliases} - {name})
    return merged
