"""A real Home Assistant on loopback. Usage: house.py FOLDER PORT. Prints a token.

A test furnishes it, and reads and resets its devices, by POST to /api/test/furnish, /facts and /reset.
"""

import asyncio
import json
import logging
import sys
from datetime import timedelta
from pathlib import Path

from devices import BY_DOMAIN
from homeassistant import auth, bootstrap, config_entries, core, core_config, loader
from homeassistant.components import http, intent
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.helpers import area_registry, device_registry, entity_platform, entity_registry, floor_registry
from homeassistant.setup import async_setup_component

CORE = ("homeassistant", "http", "auth", "api", "websocket_api", "config", "conversation", "script")
# Between changes, so that events are sent. Home Assistant drops a listener that has 4,096 of them waiting.
PAUSE_SECONDS = 0.002


class Furniture(http.HomeAssistantView):
    url, name = "/api/test/{command}", "test"

    def __init__(self, hass):
        self.hass, self.things, self.platforms, self.scripts, self.heard = hass, {}, {}, {}, []
        self.areas, self.floors = area_registry.async_get(hass), floor_registry.async_get(hass)
        self.devices, self.entities = device_registry.async_get(hass), entity_registry.async_get(hass)
        self.timers = hass.data[intent.TIMER_DATA]
        about = {"data": {}, "options": {}, "discovery_keys": {}, "subentries_data": [], "unique_id": None}
        self.entry = config_entries.ConfigEntry(
            domain="test", title="", source="user", version=1, minor_version=1, **about
        )
        hass.config_entries._entries[self.entry.entry_id] = self.entry
        # Speaking needs a voice, so announcements are only noted. So are the events by which scripts say that they ran.
        hass.services.async_register(
            "assist_satellite", "announce", lambda call: self.heard.append(call.data["message"])
        )
        hass.bus.async_listen("ran", core.callback(lambda event: self.scripts[event.data["key"]].append("run")))

    async def post(self, request, command):
        result = await getattr(self, command)(**await request.json())
        await self.hass.async_block_till_done()
        return self.json(result)

    async def furnish(self, floors, areas, things):
        """Gives the ids of the satellite in each area."""
        await self._clear()
        floor_ids = {name: self.floors.async_create(name, level=level).floor_id for name, level in floors.items()}
        satellites = {}
        for area in areas:
            self.areas.async_create(area["name"], aliases=set(area["aliases"]), floor_id=floor_ids.get(area["floor"]))
            about = {
                "key": f"satellite {area['name']}",
                "name": "Satellite",
                "area": area["name"],
                "traits": ["hidden"],
            }
            entry = await self._add(len(satellites), domain="assist_satellite", **about)
            satellites[area["name"]] = {"satellite_id": entry.entity_id, "device_id": entry.device_id}
            intent.async_register_timer_handler(self.hass, entry.device_id, lambda *_: None)
        self.satellites = satellites
        scripts = [thing for thing in things if thing["domain"] == "script"]
        await self._write_scripts(scripts)
        for number, thing in enumerate(things):
            if thing not in scripts:
                await self._add(number, **thing)
                await asyncio.sleep(PAUSE_SECONDS)
        return satellites

    async def reset(self, active, timers):
        """`active` are the keys of the things that start on, open, locked or at work."""
        for key, thing in self.things.items():
            thing.put(key in active)
        for runs in (*self.scripts.values(), self.heard):
            runs.clear()
        for timer in list(self.timers.timers):
            await self.timers.async_cancel_timer(timer)
        for name, minutes, is_paused in timers:
            device = next(iter(self.satellites.values()))["device_id"]
            timer = self.timers.start_timer(device, None, minutes, None, "en", name)
            if is_paused:
                await self.timers.async_pause_timer(timer)

    async def facts(self):
        await self.hass.async_block_till_done()
        facts = {
            key: [*own.facts(), own.entity_id.startswith("scene") or own.state] for key, own in self.things.items()
        }
        facts |= self.scripts | {"announced": self.heard, "timers": []}
        for timer in self.timers.timers.values():
            facts["timers"] += [timer.name, f"{round(timer.seconds_left / 30) / 2:g} min", timer.is_active or "paused"]
        return {
            key: [str(own).lower() for own in words if not isinstance(own, bool | None)] for key, words in facts.items()
        }

    async def _add(self, number, key, domain, name, area, traits, aliases=(), device_class=None):
        """The area is by turns the entity's own, its device's, and that of its device's parent."""
        thing = self.things[key] = BY_DOMAIN[domain]([own for own in traits if own != "hidden"])
        thing.set(name=name, unique_id=key, device_class=device_class)
        if domain not in self.platforms:
            about = {
                "platform_name": "test",
                "platform": None,
                "scan_interval": timedelta(hours=1),
                "entity_namespace": None,
            }
            self.platforms[domain] = entity_platform.EntityPlatform(
                hass=self.hass, logger=logging.root, domain=domain, **about
            )
            self.platforms[domain].config_entry = self.entry
            self.platforms[domain].async_prepare()
        await self.platforms[domain].async_add_entities([thing])
        area_id = area and self.areas.async_get_area_by_name(area).id
        changes = {"aliases": [entity_registry.COMPUTED_NAME, *aliases], "area_id": area_id}
        if number % 3 or domain == "assist_satellite":
            owner = {"config_entry_id": self.entry.entry_id, "name": name}
            device = self.devices.async_get_or_create(identifiers={("test", key)}, **owner)
            self.devices.async_update_device(device.id, area_id=area_id)
            if number % 3 == 2:
                device = self.devices.async_get_or_create_child(
                    identifiers={("part", key)}, parent_device_id=device.id, **owner
                )
            changes |= {"area_id": None, "device_id": device.id}
        if "rooms" in traits:
            rooms = {own.id: [own.name] for own in self.areas.async_list_areas()}
            self.entities.async_update_entity_options(thing.entity_id, "vacuum", {"area_mapping": rooms})
        async_expose_entity(self.hass, "conversation", thing.entity_id, "hidden" not in traits)
        return self.entities.async_update_entity(thing.entity_id, **changes)

    async def _write_scripts(self, scripts):
        self.scripts = {own["key"]: [] for own in scripts}
        config = {
            own["name"].lower().replace(" ", "_"): {
                "alias": own["name"],
                "sequence": [{"event": "ran", "event_data": {"key": own["key"]}}],
            }
            for own in scripts
        }
        path = Path(self.hass.config.path("configuration.yaml"))
        await self.hass.async_add_executor_job(path.write_text, json.dumps({"script": config}))
        await self.hass.services.async_call("script", "reload", blocking=True)
        for key in config:
            async_expose_entity(self.hass, "conversation", f"script.{key}", True)

    async def _clear(self):
        await self.reset([], [])
        for thing in self.things.values():
            self.entities.async_remove(thing.entity_id)
            await asyncio.sleep(PAUSE_SECONDS)
        await self.hass.async_block_till_done()
        self.things = {}
        self.devices.async_clear_config_entry(self.entry.entry_id)
        for area in list(self.areas.async_list_areas()):
            self.areas.async_delete(area.id)
        for floor in list(self.floors.async_list_floors()):
            self.floors.async_delete(floor.floor_id)


async def main(folder, port):
    hass = core.HomeAssistant(folder)
    hass.config.skip_pip = True
    loader.async_setup(hass)
    config = {"http": {"server_host": ["127.0.0.1"], "server_port": port}}
    hass.config_entries = config_entries.ConfigEntries(hass, config)
    await bootstrap.async_load_base_functionality(hass)
    await core_config.async_process_ha_core_config(hass, {})
    hass.auth = await auth.auth_manager_from_config(hass, [], [])
    for domain in (*CORE, *BY_DOMAIN):
        assert await async_setup_component(hass, domain, config), domain
    hass.http.register_view(Furniture(hass))
    await hass.async_start()
    owner = await hass.auth.async_create_user("owner", group_ids=["system-admin"])
    refresh = await hass.auth.async_create_refresh_token(
        owner, "http://localhost/", access_token_expiration=timedelta(days=1)
    )
    print(json.dumps(hass.auth.async_create_access_token(refresh)), flush=True)
    await asyncio.Event().wait()


if __name__ == "__main__":
    logging.basicConfig(level=logging.WARNING)
    # A reply says what failed, and nothing here needs ffmpeg.
    for name in ("homeassistant.components.wyoming", "haffmpeg"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    asyncio.run(main(sys.argv[1], int(sys.argv[2])))
