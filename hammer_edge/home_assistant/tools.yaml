# The built-in tools. The model only copies the words that name things; code finds the entities.
# The general model has learnt these exact words from corpus/apps/home-assistant-*.yaml, so change both together.
- name: turn_on
  description: Turn on a device, or run a scene or script.
  parameters: &several
    device: &needed {type: string, required: true, description: "Name or kind"}
    place: &place {type: string, description: "Room or floor"}
    excluding: {type: string, description: "What to leave alone"}
- name: turn_off
  description: Turn off a device.
  parameters: *several
- name: open
  description: Open or raise a blind, curtain, garage door, gate or valve.
  parameters: *several
- name: close
  description: Close or lower a blind, curtain, garage door, gate or valve.
  parameters: *several
- name: lock
  description: Lock a door.
  parameters: &any
    device: &device {type: string, description: "Name or kind"}
    place: *place
- name: unlock
  description: Unlock a door.
  parameters: *any
- name: stop
  description: Stop a device that is moving.
  parameters: {device: *needed, place: *place}
- name: set_light
  description: Set the brightness or color of lights.
  parameters:
    device: *device
    place: *place
    brightness: {type: integer, minimum: 0, maximum: 100, description: "Percent"}
    color: {enum: [red, orange, yellow, green, turquoise, blue, purple, pink, brown, white, warm white, cool white], description: "Color"}
    kelvin: {type: integer, minimum: 1000, maximum: 10000, description: "Color temperature"}
- name: set_position
  description: Open or close a blind, curtain or valve part of the way.
  parameters: &level
    device: *device
    place: *place
    percent: {type: integer, minimum: 0, maximum: 100, required: true, description: "Percent"}
- name: set_fan_speed
  description: Set a fan's speed.
  parameters: *level
- name: set_volume
  description: Set the volume to a level.
  parameters: *level
- name: set_temperature
  description: Set the thermostat to a temperature.
  parameters:
    device: *device
    place: *place
    degrees: {type: number, required: true, description: "Degrees"}
- name: adjust
  description: Turn something up or down from where it is now.
  parameters:
    setting: {enum: [volume, brightness, temperature, speed], required: true, description: "What changes"}
    direction: {enum: [up, down], required: true, description: "Which way"}
    device: *device
    place: *place
    amount: {type: number, description: "By how much"}
- name: control_media
  description: Control the music or video that is playing.
  parameters:
    action: {enum: [pause, resume, next, previous, mute, unmute], required: true, description: "Action"}
    device: *device
    place: *place
- name: play_media
  description: Search for music or a show, and play it.
  parameters:
    query: {type: string, required: true, description: "What to play"}
    device: *device
    place: *place
- name: vacuum
  description: Start the robot vacuum cleaning, or send it back to its base.
  parameters: &robot
    action: {enum: [start, dock], required: true, description: "Action"}
    device: *device
    place: *place
- name: mower
  description: Start the lawn mower, or send it back to its base.
  parameters: *robot
- name: edit_list
  description: Add, check off or remove an item on a shopping or to-do list.
  parameters:
    action: {enum: [add, complete, remove], required: true, description: "Action"}
    item: {type: string, required: true, description: "The item"}
    list: {type: string, description: "Which list"}
- name: start_timer
  description: Start a timer.
  parameters:
    length: {type: string, required: true, description: "How long, as said"}
    label: {type: string, description: "Its name"}
- name: control_timer
  description: Change or check a running timer.
  parameters:
    action: {enum: [cancel, cancel all, pause, resume, status, add time, remove time], required: true, description: "Action"}
    label: {type: string, description: "Which timer"}
    length: {type: string, description: "Time to add or remove, as said"}
- name: get_state
  description: Answer a question about the state of a device, sensor, person or list.
  parameters:
    device: *needed
    place: *place
    state: {enum: ["on", "off", open, closed, locked, unlocked], description: "The state asked about"}
- name: get_temperature
  description: Tell how warm it is indoors.
  parameters: *any
- name: get_weather
  description: Tell the weather outside.
  parameters: {}
- name: get_time
  description: Tell the time.
  parameters: {}
- name: get_date
  description: Tell today's date.
  parameters: {}
- name: broadcast
  description: Announce a message on every speaker.
  parameters:
    message: {type: string, required: true, description: "What to say"}
