"""Reading a home over Home Assistant's WebSocket API, and following its changes. Nothing is ever changed this way."""

import asyncio
import contextlib
import itertools
import json
import logging
from collections.abc import AsyncIterator, Callable
from typing import Any
from urllib.parse import urlsplit

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from hammer_edge.errors import InputError
from hammer_edge.home_assistant.home import Home, read_home

_EVENTS = ("state_changed", *(f"{own}_registry_updated" for own in ("entity", "device", "area", "floor")))
# Exposing an entity that has no registry entry fires no event, so everything is also read again this often.
_REFRESH_SECONDS = 60
_RETRY_SECONDS = 5
# Changes come in bursts, as when an integration loads.
_BURST_SECONDS = 0.2
_LONGEST_WAIT_SECONDS = 3
_TIMEOUT_SECONDS = 20
_LARGEST_MESSAGE = 256 * 2**20

logger = logging.getLogger(__name__)


class _Session:
    """Commands go one at a time. Events that arrive among the answers go to `on_event`."""

    def __init__(self, socket: ClientConnection, on_event: Callable[[Any], None]) -> None:
        self._socket, self._on_event, self._ids = socket, on_event, itertools.count(1)

    async def ask(self, kind: str, otherwise: Any = ..., **fields: Any) -> Any:
        """`otherwise` is the result of a command that is refused, if we can do without it."""
        async with asyncio.timeout(_TIMEOUT_SECONDS):
            await self._socket.send(json.dumps({"id": next(self._ids), "type": kind, **fields}))
            while (answer := await self.receive())["type"] == "event":
                pass
        if answer["success"]:
            return answer["result"]
        if otherwise is ...:
            message = answer["error"]["message"]
            raise InputError(f"Home Assistant refused {kind}: {message}. Use an administrator's token.")
        return otherwise

    async def receive(self) -> Any:
        message = {"type": "result"} | json.loads(await self._socket.recv())
        if message["type"] == "event":
            self._on_event(message["event"])
        return message


class HomeLink:
    """`home` is the latest reading. `on_read` is called with each new one."""

    def __init__(self, url: str, token: str | None, on_read: Callable[[Home], None] = lambda _: None) -> None:
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.netloc:
            raise InputError(f"'{url}' is no address of a Home Assistant. Write it as http://HOST:8123.")
        if not token:
            raise InputError("Set HOME_ASSISTANT_TOKEN to a long-lived access token of an administrator.")
        self._address = f"ws{parts.scheme[4:]}://{parts.netloc}{parts.path.rstrip('/')}/api/websocket"
        self._url, self._token, self._on_read = url, token.strip(), on_read
        self.home = Home()
        self._is_stale = False
        self._changed_states: dict[str, Any] = {}
        self._is_current = asyncio.Event()
        self._is_current.set()

    async def refresh(self) -> None:
        async with self._session() as session:
            await self._read(session)

    async def keep_fresh(self) -> None:
        """Until it is cancelled. While Home Assistant cannot be reached, the last reading stays in use."""
        has_warned = False
        while True:
            try:
                async with self._session() as session:
                    for event in _EVENTS:
                        await session.ask("subscribe_events", None, event_type=event)
                    while True:
                        await self._read(session)
                        has_warned = False
                        await self._await_change(session)
            except InputError as error:
                if not has_warned:
                    logger.warning("%s The last names stay in use.", error)
                has_warned = True
            self._is_current.set()
            await asyncio.sleep(_RETRY_SECONDS)

    async def catch_up(self) -> None:
        """Wait a little for a reading that is due, so that a request can use a name that was just given."""
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._is_current.wait(), _LONGEST_WAIT_SECONDS)

    @contextlib.asynccontextmanager
    async def _session(self) -> AsyncIterator[_Session]:
        try:
            async with connect(self._address, proxy=None, max_size=_LARGEST_MESSAGE) as socket:
                async with asyncio.timeout(_TIMEOUT_SECONDS):
                    await socket.recv()
                    await socket.send(json.dumps({"type": "auth", "access_token": self._token}))
                    answer = json.loads(await socket.recv())
                if answer["type"] != "auth_ok":
                    raise InputError(f"Home Assistant at {self._url} refused the token. Check HOME_ASSISTANT_TOKEN.")
                yield _Session(socket, self._take_event)
        except InputError:
            raise
        except (OSError, WebSocketException, ValueError, LookupError, TypeError, AttributeError) as error:
            cause = str(error) or type(error).__name__
            raise InputError(f"Home Assistant at {self._url} cannot be read ({cause}). Check the address.") from error

    async def _await_change(self, session: _Session) -> None:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_REFRESH_SECONDS):
                while not self._is_stale:
                    await session.receive()
        await asyncio.sleep(_BURST_SECONDS)

    async def _read(self, session: _Session) -> None:
        await session.ask("get_config", {})  # Takes in the events that wait, which this reading covers.
        self._is_stale = False
        states = await session.ask("get_states")
        self._changed_states = {}
        exposure = (await session.ask("homeassistant/expose_entity/list"))["exposed_entities"]
        home = read_home(
            {key for key, assistants in exposure.items() if assistants.get("conversation")},
            states,
            await session.ask("config/floor_registry/list", []),
            await session.ask("config/area_registry/list"),
            await session.ask("config/device_registry/list"),
            await session.ask("config/entity_registry/get_entries", entity_ids=[own["entity_id"] for own in states]),
            await session.ask("get_config", {}),
        )
        for entity in home.entities.values():
            if entity.domain == "todo":
                items = (await session.ask("todo/item/list", {"items": []}, entity_id=entity.id))["items"]
                entity.items = [item["summary"] for item in items if item.get("status") != "completed"]
        for key in self._changed_states.keys() & home.entities.keys():
            home.entities[key].take_state(self._changed_states[key])
        self._on_read(home)
        self.home = home
        if not self._is_stale:
            self._is_current.set()

    def _take_event(self, event: Any) -> None:
        key, old, new = (event["data"].get(field) for field in ("entity_id", "old_state", "new_state"))
        if new:
            self._changed_states[key] = new
            if entity := self.home.entities.get(key):
                entity.take_state(new)
        is_same_thing = old and new and old["attributes"].get("friendly_name") == new["attributes"].get("friendly_name")
        if not is_same_thing or key.startswith("todo."):
            self._is_stale = True
            self._is_current.clear()
