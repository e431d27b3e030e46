language: en
tools:
  - {name: light_on, description: "Lights on", parameters: {room: &r {enum: [drawing room, kitchen, pooja room, master bedroom, kids room, balcony, terrace], x-aliases: {drawing room: [hall]}}}}
  - {name: light_off, description: "Lights off", parameters: {room: *r}}
  - {name: fan_on, description: "Start ceiling fan", parameters: {room: *r, speed: {type: integer, minimum: 1, maximum: 5}}}
  - {name: fan_off, description: "Stop ceiling fan", parameters: {room: *r}}
  - {name: ac_on, description: "Run air conditioner", parameters: {room: *r, temp: {type: integer, minimum: 16, maximum: 30}, swing: {type: boolean}}}
  - {name: ac_off, description: "Stop air conditioner", parameters: {room: *r}}
  - {name: geyser_on, description: "Heat bath water", parameters: {mins: {type: integer}}}
  - {name: geyser_off, description: "Stop heating bath water", parameters: {}}
  - {name: motor_on, description: "Pump water to the overhead tank", parameters: {}}
  - {name: motor_off, description: "Stop the water pump", parameters: {}}
  - {name: tank_level, description: "How full the overhead tank is", parameters: {}}
  - {name: tv_channel, description: "Change TV channel, by name or number", parameters: {name: {type: string}, number: {type: integer}}}
  - {name: tv_off, description: "Television off", parameters: {}}
  - {name: curtain_open, description: "Draw curtains apart", parameters: {room: *r}}
  - {name: curtain_close, description: "Draw curtains shut", parameters: {room: *r}}
  - {name: inverter_backup, description: "Battery time left in a power cut", parameters: {}}
  - {name: door_release, description: "Buzz the main door open", parameters: {}}
  - {name: doorbell_mute, description: "Silence the bell for a while", parameters: {hours: {type: number}}}
requests:
  plain: |
    On the light in pooja room => light_on(room="pooja room")
    Off the balcony light => light_off(room="balcony")
    Keep the kitchen fan on 4 => fan_on(room="kitchen", speed=4)
    Please stop the fan in kids room => fan_off(room="kids room")
    Master bedroom AC at 24 with swing => ac_on(room="master bedroom", temp=24, swing=True)
    hall AC can be switched off now => ac_off(room="drawing room")
    Put geyser for 15 minutes => geyser_on(mins=15)
    How much water is there in the tank? => tank_level()
    Put Star Sports => tv_channel(name="Star Sports")
    Open the drawing room curtains => curtain_open(room="drawing room")
    how long will the inverter last => inverter_backup()
    Start the motor once => motor_on()
    bath is done, switch off geyser => geyser_off()
  bare: |
    start the AC => ac_on()
    put the fan => fan_on()
    close curtains => curtain_close()
    mute the doorbell => doorbell_mute()
  long: |
    Lakshmi has come for cooking and my hands are full of atta, just open the door for her => door_release()
    Current went at 2 itself and I have a client call at 5. How much backup is remaining? => inverter_backup()
    Baby has slept only now and the courier people keep ringing, silence the bell for 2 hours => doorbell_mute(hours=2)
    Exams are starting from Monday and these two are still watching cartoons, switch off the TV => tv_off()
    Municipal supply came only for one hour today, so check the tank level na => tank_level()
  fragment: |
    kids room curtains open => curtain_open(room="kids room")
    hall fan off => fan_off(room="drawing room")
    inverter status => inverter_backup()
    geyser 10 min => geyser_on(mins=10)
    lights off => light_off()
    kitchen light on => light_on(room="kitchen")
    Colors channel => tv_channel(name="Colors")
    balcony curtain close => curtain_close(room="balcony")
    terrace light on => light_on(room="terrace")
    AC 22 => ac_on(temp=22)
    channel 307 => tv_channel(number=307)
    motor off => motor_off()
  heard: |
    geezer on => geyser_on()
    uh puja room light off => light_off(room="pooja room")
    a c off in kids room => ac_off(room="kids room")
    fan speed three in the. hall => fan_on(room="drawing room", speed=3)
    change to sun tv => tv_channel(name="sun tv")
  implied: |
    tank is overflowing! => motor_off()
    fan full speed => fan_on(speed=5)
    let Papa in, he's at the door => door_release()
  numbers: |
    geyser for half an hour => geyser_on(mins=30)
    no doorbell for ninety minutes => doorbell_mute(hours=1.5)
  several: |
    kitchen light and fan off => light_off(room="kitchen"); fan_off(room="kitchen")
    close master bedroom curtains and start AC there => curtain_close(room="master bedroom"); ac_on(room="master bedroom")
    geyser off, motor on => geyser_off(); motor_on()
    switch off TV and open the curtains => tv_off(); curtain_open()
    lights on for balcony and terrace => light_on(room="balcony"); light_on(room="terrace")
  correction: |
    no AC, only put the fan in kids room => fan_on(room="kids room")
  follow_up: |
    balcony fan on => fan_on(room="balcony") || make it 2 => fan_on(room="balcony", speed=2)
    tank level? => tank_level() || okay fill it => motor_on()
  context: |
    off the fan here @{room: master bedroom} => fan_off(room="master bedroom")
  near_miss: |
    is the geyser on => none
    reduce the TV volume => none
    who rang the bell => none
    book a water tanker => none
    dim the hall light to 30 => none
  off_topic: |
    Tatkal ticket for Chennai tomorrow => none
  absent: |
    guest room AC on => none
    switch on staircase light => none
  negated: |
    don't start the motor now => none
  mention: |
    in my hostel we never had a geyser => none
  out_of_range: |
    AC at 10 degrees => none
    fan on speed 9 => none
