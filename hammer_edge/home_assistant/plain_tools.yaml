# Home Assistant's commonest intents as tools, for when the home cannot be read and as a start for a tools file.
# `x-home-assistant` says which names fill a parameter.
# A `template` is rendered by Home Assistant, and is sent as it stands here.
- name: HassTurnOn
  description: Turn on a device, or start a scene or script.
  parameters:
    type: object
    properties:
      name: {type: string, description: Which one., x-question: "Which device?", x-home-assistant: [light, switch, fan, media_player, climate, humidifier, input_boolean, scene, script]}
    required: [name]
  x-reply: Turned on {name}.
- name: HassTurnOff
  description: Turn off a device.
  parameters:
    type: object
    properties:
      name: {type: string, description: Which one., x-question: "Which device?", x-home-assistant: [light, switch, fan, media_player, climate, humidifier, input_boolean]}
    required: [name]
  x-reply: Turned off {name}.
- name: turn_on_room_lights
  description: Turn on all the lights in a room.
  parameters: &room
    type: object
    properties:
      area: &area {type: string, description: The room., x-question: "Which room?", x-home-assistant: areas}
    required: [area]
  x-intent: {name: HassTurnOn, slots: {domain: light}}
  x-reply: Turned on the {area} lights.
- name: turn_off_room_lights
  description: Turn off all the lights in a room.
  parameters: *room
  x-intent: {name: HassTurnOff, slots: {domain: light}}
  x-reply: Turned off the {area} lights.
- name: HassLightSet
  description: Dim one light, or set its brightness or color.
  parameters:
    type: object
    properties:
      name: {type: string, description: The light., x-question: "Which light?", x-home-assistant: [light]}
      brightness: &brightness {type: integer, minimum: 0, maximum: 100, description: In percent.}
      color: {type: string, enum: [white, red, orange, yellow, green, blue, purple, pink]}
    required: [name]
  x-reply: Adjusted {name}.
- name: dim_room_lights
  description: Dim all the lights in a room, or set their brightness.
  parameters:
    type: object
    properties: {area: *area, brightness: *brightness}
    required: [area, brightness]
  x-intent: {name: HassLightSet}
  x-reply: The {area} lights are at {brightness} percent.
- name: lock
  description: Lock a door.
  parameters: &lock
    type: object
    properties:
      name: {type: string, description: The lock., x-question: "Which lock?", x-home-assistant: [lock]}
    required: [name]
  x-intent: {name: HassTurnOn, slots: {domain: lock}}
  x-reply: Locked {name}.
- name: unlock
  description: Unlock a door.
  parameters: *lock
  x-intent: {name: HassTurnOff, slots: {domain: lock}}
  x-confirm: Unlock {name}?
  x-reply: Unlocked {name}.
- name: HassSetPosition
  description: Open or close a blind, curtain or other cover.
  parameters:
    type: object
    properties:
      name: {type: string, description: The cover., x-question: "Which one?", x-home-assistant: [cover, valve]}
      position: {type: integer, minimum: 0, maximum: 100, description: "0 is close, and 100 is open."}
    required: [name, position]
  x-reply: Moving {name}.
- name: HassClimateSetTemperature
  description: Set the thermostat to a temperature.
  parameters:
    type: object
    properties:
      temperature: {type: number, description: In degrees.}
      area: *area
    required: [temperature]
  x-reply: Set to {temperature} degrees.
- name: HassClimateGetTemperature
  description: Tell how warm or cold it is indoors.
  parameters:
    type: object
    properties: {area: *area}
  x-intent: {template: "It is {{ state.attributes.get('current_temperature', state.state) }} degrees."}
- name: HassGetState
  description: Tell the state of a device or the reading of a sensor.
  parameters:
    type: object
    properties:
      name: {type: string, description: Which one., x-question: "Which device?", x-home-assistant: []}
    required: [name]
  x-intent: {template: "{{ state.name }} is {{ state.state_with_unit }}."}
- name: HassStartTimer
  description: Start a countdown timer.
  parameters:
    type: object
    properties:
      hours: {type: integer, minimum: 1}
      minutes: {type: integer, minimum: 1}
      seconds: {type: integer, minimum: 1}
      name: {type: string, description: "A label, only if the user gives one."}
  x-reply: Timer started.
- name: HassCancelTimer
  description: Cancel a timer.
  parameters:
    type: object
    properties:
      name: {type: string, description: "Its label, only if the user gives one."}
  x-reply: Timer cancelled.
- name: HassMediaPause
  description: Pause the music or video.
  parameters: &player
    type: object
    properties:
      name: &speaker {type: string, description: The player., x-home-assistant: [media_player]}
  x-reply: Paused.
- name: HassMediaUnpause
  description: Resume the music or video.
  parameters: *player
  x-reply: Playing.
- name: HassMediaNext
  description: Skip to the next track.
  parameters: *player
  x-reply: Next track.
- name: HassSetVolume
  description: Set the volume to a level.
  parameters:
    type: object
    properties:
      volume_level: {type: integer, minimum: 0, maximum: 100, description: In percent.}
      name: *speaker
    required: [volume_level]
  x-reply: Volume at {volume_level} percent.
- name: HassShoppingListAddItem
  description: Add something to the shopping list.
  parameters:
    type: object
    properties:
      item: {type: string, description: What to buy., x-question: "What should I add?"}
    required: [item]
  x-reply: Added {item}.
- name: HassGetCurrentTime
  description: Tell the time.
  x-intent: {template: "It is {{ slots.time.strftime('%H:%M') }}."}
