language: en
closing: true
tools:
  - name: turn_on
    description: Turn on a device, or run a scene or script.
    parameters:
      device: {type: string, required: true, description: "Name or kind"}
      place: {type: string, description: "Room or floor"}
      excluding: {type: string, description: "What to leave alone"}
  - name: turn_off
    description: Turn off a device.
    parameters:
      device: {type: string, required: true, description: "Name or kind"}
      place: {type: string, description: "Room or floor"}
      excluding: {type: string, description: "What to leave alone"}
  - name: open
    description: Open or raise a blind, curtain, garage door, gate or valve.
    parameters:
      device: {type: string, required: true, description: "Name or kind"}
      place: {type: string, description: "Room or floor"}
      excluding: {type: string, description: "What to leave alone"}
  - name: close
    description: Close or lower a blind, curtain, garage door, gate or valve.
    parameters:
      device: {type: string, required: true, description: "Name or kind"}
      place: {type: string, description: "Room or floor"}
      excluding: {type: string, description: "What to leave alone"}
  - name: lock
    description: Lock a door.
    parameters:
      device: {type: string, description: "Name or kind"}
      place: {type: string, description: "Room or floor"}
  - name: unlock
    description: Unlock a door.
    parameters:
      device: {type: string, description: "Name or kind"}
      place: {type: string, description: "Room or floor"}
  - name: stop
    description: Stop a device that is moving.
    parameters:
      device: {type: string, required: true, description: "Name or kind"}
      place: {type: string, description: "Room or floor"}
  - name: set_light
    description: Set the brightness or color of lights.
    parameters:
      device: {type: string, description: "Name or kind"}
      place: {type: string, description: "Room or floor"}
      brightness: {type: integer, minimum: 0, maximum: 100, description: "Percent"}
      color: {enum: ["red", "orange", "yellow", "green", "turquoise", "blue", "purple", "pink", "brown", "white", "warm white", "cool white"], description: "Color"}
      kelvin: {type: integer, minimum: 1000, maximum: 10000, description: "Color temperature"}
  - name: set_position
    description: Open or close a blind, curtain or valve part of the way.
    parameters:
      device: {type: string, description: "Name or kind"}
      place: {type: string, description: "Room or floor"}
      percent: {type: integer, minimum: 0, maximum: 100, required: true, description: "Percent"}
  - name: set_fan_speed
    description: Set a fan's speed.
    parameters:
      device: {type: string, description: "Name or kind"}
      place: {type: string, description: "Room or floor"}
      percent: {type: integer, minimum: 0, maximum: 100, required: true, description: "Percent"}
  - name: set_volume
    description: Set the volume to a level.
    parameters:
      device: {type: string, description: "Name or kind"}
      place: {type: string, description: "Room or floor"}
      percent: {type: integer, minimum: 0, maximum: 100, required: true, description: "Percent"}
  - name: set_temperature
    description: Set the thermostat to a temperature.
    parameters:
      device: {type: string, description: "Name or kind"}
      place: {type: string, description: "Room or floor"}
      degrees: {type: number, required: true, description: "Degrees"}
  - name: adjust
    description: Turn something up or down from where it is now.
    parameters:
      setting: {enum: ["volume", "brightness", "temperature", "speed"], required: true, description: "What changes"}
      direction: {enum: ["up", "down"], required: true, description: "Which way"}
      device: {type: string, description: "Name or kind"}
      place: {type: string, description: "Room or floor"}
      amount: {type: number, description: "By how much"}
  - name: control_media
    description: Control the music or video that is playing.
    parameters:
      action: {enum: ["pause", "resume", "next", "previous", "mute", "unmute"], required: true, description: "Action"}
      device: {type: string, description: "Name or kind"}
      place: {type: string, description: "Room or floor"}
  - name: play_media
    description: Search for music or a show, and play it.
    parameters:
      query: {type: string, required: true, description: "What to play"}
      device: {type: string, description: "Name or kind"}
      place: {type: string, description: "Room or floor"}
  - name: vacuum
    description: Start the robot vacuum cleaning, or send it back to its base.
    parameters:
      action: {enum: ["start", "dock"], required: true, description: "Action"}
      device: {type: string, description: "Name or kind"}
      place: {type: string, description: "Room or floor"}
  - name: mower
    description: Start the lawn mower, or send it back to its base.
    parameters:
      action: {enum: ["start", "dock"], required: true, description: "Action"}
      device: {type: string, description: "Name or kind"}
      place: {type: string, description: "Room or floor"}
  - name: edit_list
    description: Add, check off or remove an item on a shopping or to-do list.
    parameters:
      action: {enum: ["add", "complete", "remove"], required: true, description: "Action"}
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
      action: {enum: ["cancel", "cancel all", "pause", "resume", "status", "add time", "remove time"], required: true, description: "Action"}
      label: {type: string, description: "Which timer"}
      length: {type: string, description: "Time to add or remove, as said"}
  - name: get_state
    description: Answer a question about the state of a device, sensor, person or list.
    parameters:
      device: {type: string, required: true, description: "Name or kind"}
      place: {type: string, description: "Room or floor"}
      state: {enum: ["on", "off", "open", "closed", "locked", "unlocked"], description: "The state asked about"}
  - name: get_temperature
    description: Tell how warm it is indoors.
    parameters:
      device: {type: string, description: "Name or kind"}
      place: {type: string, description: "Room or floor"}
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
requests:
  plain: |
    Please turn on the Stair Runner => turn_on(device="Stair Runner")
    Could you turn off Nook Light 2? => turn_off(device="Nook Light 2")
    Turn on the exhaust fan in the guest bathroom => turn_on(device="exhaust fan", place="guest bathroom")
    Stop the box fan => stop(device="box fan")
    Start the workshop fan => turn_on(device="workshop fan")
    Lock the keypad lock => lock(device="keypad lock")
    Please unlock the August lock in the vestibule => unlock(device="August lock", place="vestibule")
    Lock every door in the basement => lock(device="every door", place="basement")
    Open the carport door opener => open(device="carport door opener")
    Shut the sunroom shades => close(device="sunroom shades")
    Turn off the spigot valve => turn_off(device="spigot valve")
    Set the soaker hose to 100% => set_position(device="soaker hose", percent=100)
    Set the dormer curtain to 0 => set_position(device="dormer curtain", percent=0)
    Turn the nook light down to 10% => set_light(device="nook light", brightness=10)
    Brighten the pantry to 85 percent => set_light(place="pantry", brightness=85)
    Turn the deck speakers up to 70% => set_volume(device="deck speakers", percent=70)
    Set the volume of the den media player to 0% => set_volume(device="den media player", percent=0)
    Pause the deck speakers => control_media(action="pause", device="deck speakers")
    Resume the deck speakers => control_media(action="resume", device="deck speakers")
    Skip the deck speakers ahead a track => control_media(action="next", device="deck speakers")
    Play the previous song in the sunroom => control_media(action="previous", place="sunroom")
    Play the next track on the den Chromecast => control_media(action="next", device="den Chromecast")
    Start playback on the record player again => control_media(action="resume", device="record player")
    Stop playing music on the porch => control_media(action="pause", place="porch")
    Start Pepper cleaning => vacuum(action="start", device="Pepper")
    Return Pepper to base => vacuum(action="dock", device="Pepper")
    Please clean the sunroom => vacuum(action="start", place="sunroom")
    Run the vacuum in the basement => vacuum(action="start", device="vacuum", place="basement")
    Stop mowing and go back to the shed => mower(action="dock")
    Add Dijon mustard to my Trader Joe's list => edit_list(action="add", item="Dijon mustard", list="Trader Joe's list")
    Put clean the gutters on my personal tasks => edit_list(action="add", item="clean the gutters", list="personal tasks")
    Add renew the passport to Errands => edit_list(action="add", item="renew the passport", list="Errands")
    Cross sunscreen off the packing list => edit_list(action="complete", item="sunscreen", list="packing list")
    What have I got on the errands list? => get_state(device="errands list")
    Is Marcus home? => get_state(device="Marcus")
    What is the sunroom fan set to? => get_state(device="sunroom fan")
    What's the date? => get_date()
    How cold is it outside? => get_weather()
    Make it 72 degrees upstairs => set_temperature(place="upstairs", degrees=72)
    Unpause the laundry timer => control_timer(action="resume", label="laundry")
  implied: |
    Open the dormer blinds all the way => open(device="dormer blinds")
    Close the soaker hose valve halfway => set_position(device="soaker hose valve", percent=50)
    Den TV at max volume => set_volume(device="Den TV", percent=100)
    Remember to get light bulbs, shopping list please => edit_list(action="add", item="light bulbs", list="shopping list")
    Hold the awning right there => stop(device="awning")
  fragment: |
    sunroom lights on => turn_on(device="sunroom lights")
    vestibule light 50% => set_light(device="vestibule light", brightness=50)
    next song => control_media(action="next")
    dormer curtains closed => close(device="dormer curtains")
    vacuum home => vacuum(action="dock", device="vacuum")
  several: |
    Open both garage doors and switch the driveway lamp on => open(device="both garage doors"); turn_on(device="driveway lamp")
    Put limes and tortillas on the grocery list => edit_list(action="add", item="limes", list="grocery list"); edit_list(action="add", item="tortillas", list="grocery list")
  negated: |
    Keep the carport door closed, don't open it => none
  mention: |
    The sunroom lights were on all weekend => none
    I love how quiet the new fan is => none
  near_miss: |
    How much does a smart lock cost => none
