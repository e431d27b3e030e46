"""Made-up devices, as real entities of Home Assistant, so that its own services check what they are told.

Each has `facts`, the words that describe its state, and `put`, which sets it at rest or makes it active.
"""

from homeassistant.components import (
    assist_satellite,
    climate,
    cover,
    fan,
    humidifier,
    lawn_mower,
    light,
    lock,
    media_player,
    scene,
    switch,
    todo,
    vacuum,
    valve,
    weather,
)
from homeassistant.helpers.entity import Entity
from homeassistant.util.color import color_name_to_rgb

COLORS = {
    tuple(color_name_to_rgb(name)): name for name in ("red", "green", "blue", "yellow", "orange", "purple", "pink")
}


class Device(Entity):
    """`traits` are the words after its name in a home's file."""

    _attr_should_poll = False

    def __init__(self, traits):
        super().__init__()
        self.traits = traits
        self.put(False)

    def set(self, **values):
        for key, value in values.items():
            setattr(self, f"_attr_{key}", value)
        if self.hass:
            self.async_write_ha_state()

    def put(self, is_active):
        self.set(is_on=is_active)

    def facts(self):
        return []

    async def async_turn_on(self, **_):
        self.set(is_on=True)

    async def async_turn_off(self, **_):
        self.set(is_on=False)


class Sensor(Device):
    def put(self, is_active):
        self.set(state=self.traits[0], unit_of_measurement=(self.traits[1:] or [None])[0])


class Switch(Device, switch.SwitchEntity):
    pass


class Light(Device, light.LightEntity):
    _attr_min_color_temp_kelvin, _attr_max_color_temp_kelvin = 2000, 6500

    def put(self, is_active):
        modes = (
            ["color_temp", "rgb"] if "color" in self.traits else ["onoff" if "plain" in self.traits else "brightness"]
        )
        self.set(supported_color_modes=set(modes), color_mode=modes[0], color_temp_kelvin=4000, rgb_color=None)
        self.set(is_on=is_active, brightness=140)

    async def async_turn_on(self, **given):
        mode = "rgb" if "rgb_color" in given else "color_temp" if "color_temp_kelvin" in given else self.color_mode
        self.set(is_on=True, color_mode=mode, **given)

    def facts(self):
        return [round(self.brightness / 2.55), COLORS.get(self.rgb_color), f"{self.color_temp_kelvin}K"]


class Fan(Device, fan.FanEntity):
    _attr_supported_features = fan.FanEntityFeature(1 | 16 | 32)

    def put(self, is_active):
        self.set(percentage=45 * is_active)

    async def async_turn_on(self, percentage=None, preset_mode=None, **_):
        self.set(percentage=45 if percentage is None else percentage)

    async def async_turn_off(self, **_):
        self.set(percentage=0)

    def facts(self):
        return [self.percentage]


class Cover(Device, cover.CoverEntity):
    def put(self, is_active):
        self.set(supported_features=cover.CoverEntityFeature(3 if "plain" in self.traits else 15))
        self._move(100 * is_active)

    def _move(self, position):
        self.was_stopped = False
        self.set(current_cover_position=position, is_closed=not position)

    async def async_open_cover(self, **_):
        self._move(100)

    async def async_close_cover(self, **_):
        self._move(0)

    async def async_set_cover_position(self, position):
        self._move(position)

    async def async_stop_cover(self, **_):
        self.was_stopped = True

    def facts(self):
        return [self.current_cover_position, self.was_stopped and "stopped"]


class Valve(Device, valve.ValveEntity):
    _attr_supported_features, _attr_reports_position = valve.ValveEntityFeature(7), True

    def put(self, is_active):
        self.set(current_valve_position=100 * is_active)

    async def async_set_valve_position(self, position):
        self.set(current_valve_position=position)

    def facts(self):
        return [self.current_valve_position]


class Lock(Device, lock.LockEntity):
    def put(self, is_active):
        self.set(is_locked=is_active)

    async def async_lock(self, **_):
        self.put(True)

    async def async_unlock(self, **_):
        self.put(False)


class Climate(Device, climate.ClimateEntity):
    _attr_supported_features, _attr_native_temperature_unit = climate.ClimateEntityFeature(1 | 128 | 256), "°C"

    def put(self, is_active):
        self.set(hvac_modes=list(map(climate.HVACMode, ["heat", "off"])), hvac_mode=climate.HVACMode.HEAT)
        self.set(native_target_temperature=18, native_current_temperature=float(self.traits[0]))

    async def async_turn_on(self):
        self.set(hvac_mode=climate.HVACMode.HEAT)

    async def async_turn_off(self):
        self.set(hvac_mode=climate.HVACMode.OFF)

    async def async_set_temperature(self, temperature, **_):
        self.set(native_target_temperature=temperature)

    def facts(self):
        return [f"{self.native_target_temperature:g}"]


class Humidifier(Device, humidifier.HumidifierEntity):
    def put(self, is_active):
        self.set(is_on=is_active, target_humidity=40)

    async def async_set_humidity(self, humidity):
        self.set(target_humidity=humidity)

    def facts(self):
        return [self.target_humidity]


class Player(Device, media_player.MediaPlayerEntity):
    _attr_supported_features = media_player.MediaPlayerEntityFeature(
        1 | 4 | 8 | 16 | 32 | 128 | 256 | 512 | 16384 | 2**22
    )

    def put(self, is_active):
        self.set(state=(self.traits or ["idle"])[0], volume_level=0.33, is_volume_muted="muted" in self.traits)
        self.set(media_title="first")

    async def async_turn_on(self):
        self.set(state="on")

    async def async_turn_off(self):
        self.set(state="off")

    async def async_media_pause(self):
        self.set(state="paused")

    async def async_media_play(self):
        self.set(state="playing")

    async def async_media_next_track(self):
        self.set(media_title="next")

    async def async_media_previous_track(self):
        self.set(media_title="previous")

    async def async_set_volume_level(self, volume):
        self.set(volume_level=volume)

    async def async_mute_volume(self, mute):
        self.set(is_volume_muted=mute)

    async def async_search_media(self, query):
        title = query.search_query
        about = {"media_class": "track", "media_content_type": "music", "can_play": True, "can_expand": False}
        return media_player.SearchMedia(result=[media_player.BrowseMedia(media_content_id=title, title=title, **about)])

    async def async_play_media(self, media_type, media_id, **_):
        self.set(state="playing", media_title=media_id)

    def facts(self):
        return [round(self.volume_level * 100), "muted" if self.is_volume_muted else "unmuted", self.media_title]


class Vacuum(Device, vacuum.StateVacuumEntity):
    def put(self, is_active):
        self.rooms = []
        self.set(supported_features=vacuum.VacuumEntityFeature(16 | 4096 | 8192 | 16384 * ("rooms" in self.traits)))
        self.set(activity=vacuum.VacuumActivity("cleaning" if is_active else "docked"))

    async def async_start(self):
        self.put(True)

    async def async_return_to_base(self, **_):
        self.put(False)

    async def async_clean_segments(self, segment_ids, **_):
        self.put(True)
        self.rooms = segment_ids

    def facts(self):
        return self.rooms


class Mower(Device, lawn_mower.LawnMowerEntity):
    _attr_supported_features = lawn_mower.LawnMowerEntityFeature(1 | 4)

    def put(self, is_active):
        self.set(activity=lawn_mower.LawnMowerActivity("mowing" if is_active else "docked"))

    async def async_start_mowing(self):
        self.put(True)

    async def async_dock(self):
        self.put(False)


class List(Device, todo.TodoListEntity):
    _attr_supported_features = todo.TodoListEntityFeature(7)

    def put(self, is_active):
        self.set(todo_items=[todo.TodoItem(own, own, todo.TodoItemStatus.NEEDS_ACTION) for own in self.traits])

    async def async_create_todo_item(self, item):
        self.set(todo_items=[*self.todo_items, item])

    async def async_update_todo_item(self, item):
        self.set(todo_items=[item if own.uid == item.uid else own for own in self.todo_items])

    async def async_delete_todo_items(self, uids):
        self.set(todo_items=[own for own in self.todo_items if own.uid not in uids])

    def facts(self):
        return [("done " if own.status == "completed" else "") + own.summary for own in self.todo_items]


class Weather(Device, weather.WeatherEntity):
    _attr_condition, _attr_native_temperature, _attr_native_temperature_unit = "rainy", 11, "°C"


class Scene(Device, scene.Scene):
    def put(self, is_active):
        self.has_run = False

    async def async_activate(self, **_):
        self.has_run = True

    def facts(self):
        return [self.has_run and "run"]


class Satellite(Device, assist_satellite.AssistSatelliteEntity):
    _attr_supported_features = assist_satellite.AssistSatelliteEntityFeature.ANNOUNCE

    def async_get_configuration(self):
        raise NotImplementedError

    async def async_set_configuration(self, config):
        raise NotImplementedError

    def on_pipeline_event(self, event):
        raise NotImplementedError


BY_DOMAIN = {
    "assist_satellite": Satellite,
    "binary_sensor": Sensor,
    "climate": Climate,
    "cover": Cover,
    "fan": Fan,
    "humidifier": Humidifier,
    "lawn_mower": Mower,
    "light": Light,
    "lock": Lock,
    "media_player": Player,
    "scene": Scene,
    "sensor": Sensor,
    "switch": Switch,
    "todo": List,
    "vacuum": Vacuum,
    "valve": Valve,
    "weather": Weather,
}
