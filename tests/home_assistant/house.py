"""A real Home Assistant on loopback, with a few made-up devices. Usage: house.py FOLDER PORT. Prints a token."""

import asyncio
import json
import logging
import sys

from homeassistant import auth, bootstrap, config_entries, core, core_config, loader
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.helpers import area_registry, entity_registry
from homeassistant.setup import async_setup_component

# Its area, its aliases, and whether Assist may use it.
DEVICES = {
    "light.floor_lamp": ("Den", ["reading light"], True),
    "light.ceiling": ("Attic", [], True),
    "light.secret": ("Den", [], False),
    "lock.front_door": ("Den", [], True),
    "sensor.satellite": ("Attic", [], False),
}


async def main(folder, port):
    hass = core.HomeAssistant(folder)
    hass.config.skip_pip = True
    loader.async_setup(hass)
    config = {"http": {"server_host": ["127.0.0.1"], "server_port": port}}
    hass.config_entries = config_entries.ConfigEntries(hass, config)
    await bootstrap.async_load_base_functionality(hass)
    await core_config.async_process_ha_core_config(hass, {})
    hass.auth = await auth.auth_manager_from_config(hass, [], [])
    for domain in ("homeassistant", "http", "auth", "api", "websocket_api", "config", "light", "conversation"):
        assert await async_setup_component(hass, domain, config), domain

    areas, entities = area_registry.async_get(hass), entity_registry.async_get(hass)
    areas.async_create("Den", aliases={"snug"})
    for entity, (area, aliases, is_exposed) in DEVICES.items():
        domain, _, key = entity.partition(".")
        name = key.replace("_", " ").capitalize()
        entities.async_get_or_create(domain, "test", key, suggested_object_id=key, original_name=name)
        own = {"area_id": areas.async_get_or_create(area).id, "aliases": [entity_registry.COMPUTED_NAME, *aliases]}
        entities.async_update_entity(entity, **own)
        hass.states.async_set(entity, "locked" if domain == "lock" else "off", {"friendly_name": name})
        async_expose_entity(hass, "conversation", entity, is_exposed)

    async def switch(call):
        targets = call.data["entity_id"]
        for entity in [targets] if isinstance(targets, str) else targets:
            state = {"turn_on": "on", "turn_off": "off", "unlock": "unlocked"}[call.service]
            hass.states.async_set(entity, state, hass.states.get(entity).attributes)

    for domain, service in (("light", "turn_on"), ("light", "turn_off"), ("lock", "unlock")):
        hass.services.async_register(domain, service, switch)

    await hass.async_start()
    owner = await hass.auth.async_create_user("owner", group_ids=["system-admin"])
    token = hass.auth.async_create_access_token(await hass.auth.async_create_refresh_token(owner, "http://localhost/"))
    print(json.dumps(token), flush=True)
    await asyncio.Event().wait()


if __name__ == "__main__":
    logging.basicConfig(level=logging.WARNING)
    asyncio.run(main(sys.argv[1], int(sys.argv[2])))
