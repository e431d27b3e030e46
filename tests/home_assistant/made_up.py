"""A home, a model and a Supervisor for tests that have no real Home Assistant."""

import contextlib
import re

from starlette.applications import Starlette
from starlette.responses import JSONResponse
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocketDisconnect

from hammer_edge.calls import Decision, PendingCall
from hammer_edge.home_assistant.home import read_home
from hammer_edge_export.general.corpus import Exchange, _read_calls, as_case

TOKEN = "made-up"
_STATES = {"light": "on", "lock": "locked", "cover": "open", "valve": "open", "vacuum": "docked", "climate": "heat"}
_ATTRIBUTES = {
    "light": {"brightness": 128},
    "climate": {"temperature": 18, "min_temp": 7, "max_temp": 35},
    "vacuum": {"supported_features": 16 | 8192 | 16384},
}


def slug(name):
    return re.sub(r"\W+", "_", name.lower())


def records(plan):
    """What the WebSocket API answers to each command, for a plan from `tasks.read_plan`."""
    states, entries, exposed = [], {}, {}
    for thing in plan["things"]:
        domain, traits = thing["domain"], thing["traits"]
        key, attributes = f"{domain}.{slug(thing['key'])}", dict(_ATTRIBUTES.get(domain, {}))
        attributes |= {"friendly_name": thing["name"], "device_class": thing["device_class"]}
        attributes |= {"supported_features": 3} if domain == "cover" and "plain" in traits else {}
        attributes |= {"current_temperature": float(traits[0])} if domain == "climate" else {}
        state = _STATES.get(domain) or (traits[0] if traits else "idle" if domain == "media_player" else "off")
        states.append({"entity_id": key, "state": state, "attributes": attributes})
        entries[key] = {"area_id": thing["area"] and slug(thing["area"]), "aliases": [None, *thing["aliases"]]}
        exposed[key] = {"conversation": "hidden" not in traits}
    return {
        "homeassistant/expose_entity/list": {"exposed_entities": exposed},
        "get_states": [*states, {"entity_id": "assist_satellite.one", "state": "idle", "attributes": {}}],
        "config/floor_registry/list": [
            {"floor_id": name, "name": name, "level": level} for name, level in plan["floors"].items()
        ],
        "config/area_registry/list": [
            own | {"area_id": slug(own["name"]), "floor_id": own["floor"]} for own in plan["areas"]
        ],
        "config/device_registry/list": [{"id": own["name"], "area_id": slug(own["name"])} for own in plan["areas"]],
        "config/entity_registry/get_entries": entries,
        "get_config": {},
    }


def home_of(plan):
    """A device with a room's name stands in each room."""
    exposure, *others = records(plan).values()
    home = read_home({key for key, own in exposure["exposed_entities"].items() if own["conversation"]}, *others)
    for thing in plan["things"]:
        if thing["domain"] == "todo":
            home.entities[f"todo.{slug(thing['key'])}"].items = thing["traits"]
    return home


class Labels:
    """Stands in for the model. `calls` are its next answer, spelled as in the corpus."""

    can_write, calls = False, "none"

    def threshold(self):
        return 0.5

    def count_tokens(self, text):
        return len(text)

    def decide(self, query, tools, **_):
        case = as_case(Exchange(query, _read_calls(self.calls), {}))
        assert {call.name for call in case.calls} <= set(tools)
        pending = [PendingCall(own.name, own.arguments, own.missing) for own in case.pending]
        return Decision(query, case.calls, pending, None if case.calls else "no_match", 1.0, None)


class Supervisor:
    """The routes that an add-on uses. Home Assistant is still starting for the first `outages` requests."""

    def __init__(self, plan, outages=0):
        self.answers, self.outages, self.discovered = records(plan), outages, []
        routes = [Route("/core/api/", self._api), Route("/discovery", self._discovery, methods=["POST"])]
        self.app = Starlette(routes=[*routes, WebSocketRoute("/core/api/websocket", self._socket)])

    async def _api(self, request):
        self.outages -= 1
        return JSONResponse({}, 401 if not _has_token(request) else 502 if self.outages >= 0 else 200)

    async def _discovery(self, request):
        if _has_token(request):
            self.discovered.append(await request.json())
        return JSONResponse({}, 200 if _has_token(request) else 401)

    async def _socket(self, socket):
        await socket.accept()
        await socket.send_json({"type": "auth_required"})
        is_known = (await socket.receive_json())["access_token"] == TOKEN
        await socket.send_json({"type": "auth_ok" if is_known else "auth_invalid"})
        with contextlib.suppress(WebSocketDisconnect):
            while is_known:
                command = await socket.receive_json()
                result = {"success": command["type"] in self.answers, "result": self.answers.get(command["type"])}
                await socket.send_json({"id": command["id"], "error": {"message": "Unknown command."}, **result})


def _has_token(request):
    return request.headers.get("authorization") == f"Bearer {TOKEN}"
