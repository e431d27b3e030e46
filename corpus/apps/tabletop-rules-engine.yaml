language: en
tools:
  - name: rollDice
    description: "Throw dice, e.g. 2d6+1."
    parameters:
      count: {type: integer, minimum: 1, maximum: 100, required: true}
      sides: {enum: [4, 6, 8, 10, 12, 20, 100], required: true}
      modifier: {type: integer}
  - name: dealDamage
    description: Take hit points off a creature.
    parameters:
      target: {type: string, required: true}
      amount: {type: integer, required: true}
      type: {enum: [slashing, piercing, fire, cold, poison, lightning]}
  - name: heal
    description: Give hit points back.
    parameters:
      target: {type: string, required: true}
      amount: {type: integer, required: true}
  - name: setCondition
    description: Apply or lift a status effect.
    parameters:
      target: {type: string, required: true}
      condition: {enum: [prone, stunned, blinded, charmed, invisible, frightened], required: true}
      active: {type: boolean, required: true}
  - name: spawnMonster
    description: Add enemies to the encounter.
    parameters:
      kind: {type: string, required: true}
      count: {type: integer}
      hp: {type: integer}
  - name: moveToken
    description: Put a figure on a grid square.
    parameters:
      target: {type: string, required: true}
      to: {type: object, required: [x, y], properties: {x: {type: integer}, y: {type: integer}}}
  - name: setTurnOrder
    description: Fix the initiative order.
    parameters:
      names: {type: array, items: {type: string}, required: true}
  - name: nextTurn
    description: Advance to the next combatant.
    parameters: {}
  - name: awardXp
    description: Grant experience.
    parameters:
      points: {type: integer, required: true}
      to: {type: array, items: {type: string}, description: "Leave out for the whole party."}
  - name: createCharacter
    description: Make a new player character.
    parameters:
      name: {type: string, required: true}
      class: {enum: [fighter, wizard, rogue, cleric, bard, ranger], required: true}
      level: {type: integer, minimum: 1, maximum: 20}
      scores: {type: object, properties: {str: {type: integer}, dex: {type: integer}, con: {type: integer}, int: {type: integer}, wis: {type: integer}, cha: {type: integer}}}
  - name: spellText
    description: Rules text of a spell.
    parameters:
      spell: {type: string, required: true}
requests:
  plain: |
    roll 3d8+4 => rollDice(count=3, sides=8, modifier=4)
    Gimme a d20 minus 2 => rollDice(count=1, sides=20, modifier=-2)
    Brakka takes 17 slashing => dealDamage(target="Brakka", amount=17, type="slashing")
    knock 9 off the ogre => dealDamage(target="ogre", amount=9)
    Ysolde gets 12 HP back => heal(target="Ysolde", amount=12)
    the troll is stunned => setCondition(target="troll", condition="stunned", active=True)
    Fen isn't charmed any more => setCondition(target="Fen", condition="charmed", active=False)
    bring in a wyvern with 110 hit points => spawnMonster(kind="wyvern", hp=110)
    I'm done, who's up => nextTurn()
    Everyone earns 450 xp => awardXp(points=450)
    new level 5 bard called Quill => createCharacter(name="Quill", class="bard", level=5)
    how does Misty Step work => spellText(spell="Misty Step")
    I don't recall the wording of Counterspell => spellText(spell="Counterspell")
  long: |
    They've been arguing at this door for 25 minutes and I've had enough. Drop a mimic into the room. => spawnMonster(kind="mimic")
    Dave's cousin is joining for one night and has never played. Set her up a fighter, she wants to be called Marrow. => createCharacter(name="Marrow", class="fighter")
    Oren failed the save with a 6, poor thing, so he eats the full 28 from the dragon's flames. => dealDamage(target="Oren", amount=28, type="fire")
  fragment: |
    next player => nextTurn()
  heard: |
    roll two dee twelve plus five => rollDice(count=2, sides=12, modifier=5)
    heel tamsin for uh fourteen => heal(target="tamsin", amount=14)
  implied: |
    Brakka gets back on her feet => setCondition(target="Brakka", condition="prone", active=False)
    frostbite costs Quill 3 hp => dealDamage(target="Quill", amount=3, type="cold")
  numbers: |
    throw a pair of ordinary six-siders => rollDice(count=2, sides=6)
    give the party two and a half thousand experience => awardXp(points=2500)
    the lich resists, so half of 34 lightning => dealDamage(target="lich", amount=17, type="lightning")
    half a dozen undead appear => spawnMonster(kind="undead", count=6)
  list: |
    Initiative goes Fen, Ysolde, Grub, Oren => setTurnOrder(names=["Fen", "Ysolde", "Grub", "Oren"])
    turn order: Kael first, Nyx last, Pip in between => setTurnOrder(names=["Kael", "Pip", "Nyx"])
    300 XP for Tamsin and Bram only => awardXp(points=300, to=["Tamsin", "Bram"])
    Make a rogue, Vesper, dex 17, con 12, charisma 14 => createCharacter(name="Vesper", class="rogue", scores={"dex": 17, "con": 12, "cha": 14})
    slide Nyx over to 14, -3 => moveToken(target="Nyx", to={"x": 14, "y": -3})
  several: |
    roll 1d20+7 to hit and 2d6+3 for damage => rollDice(count=1, sides=20, modifier=7); rollDice(count=2, sides=6, modifier=3)
    22 fire to Pip, Kael and Grub => dealDamage(target="Pip", amount=22, type="fire"); dealDamage(target="Kael", amount=22, type="fire"); dealDamage(target="Grub", amount=22, type="fire")
    heal Bram 8 and Fen 11 => heal(target="Bram", amount=8); heal(target="Fen", amount=11)
    The floor gives way under Oren. He takes 13 piercing from the spikes and lands prone. That ends the turn. => dealDamage(target="Oren", amount=13, type="piercing"); setCondition(target="Oren", condition="prone", active=True); nextTurn()
    spawn a ghoul at 22 hp and a wight at 45 => spawnMonster(kind="ghoul", hp=22); spawnMonster(kind="wight", hp=45)
    read me Bless, Hex and Shatter => spellText(spell="Bless"); spellText(spell="Hex"); spellText(spell="Shatter")
    Vesper goes invisible and sneaks to square 6, 9 => setCondition(target="Vesper", condition="invisible", active=True); moveToken(target="Vesper", to={"x": 6, "y": 9})
    The vampire bites Ysolde for 10. It regains the same amount. => dealDamage(target="Ysolde", amount=10); heal(target="vampire", amount=10)
    clear blinded and frightened from Kael => setCondition(target="Kael", condition="blinded", active=False); setCondition(target="Kael", condition="frightened", active=False)
    We're starting a fresh campaign at level 3. Ama is a cleric. Rook is a ranger, and Zed's the wizard. => createCharacter(name="Ama", class="cleric", level=3); createCharacter(name="Rook", class="ranger", level=3); createCharacter(name="Zed", class="wizard", level=3)
    700 xp to the lot of them and another 100 to Pip for that speech => awardXp(points=700); awardXp(points=100, to=["Pip"])
    Grub to 2,2 and Marrow to 3,5 => moveToken(target="Grub", to={"x": 2, "y": 2}); moveToken(target="Marrow", to={"x": 3, "y": 5})
  correction: |
    4d6, no hang on, 4d10 => rollDice(count=4, sides=10)
  missing: |
    patch Rook up => heal(target="Rook", amount=...) || 7 points => heal(target="Rook", amount=7)
    roll five dice => rollDice(count=5, sides=...)
  follow_up: |
    let's make a character => createCharacter(name=..., class=...) || a wizard => createCharacter(name=..., class="wizard") || call him Aldous => createCharacter(name="Aldous", class="wizard") || at level 8 => createCharacter(name="Aldous", class="wizard", level=8)
    record some damage => dealDamage(target=..., amount=...) || it's on the basilisk => dealDamage(target="basilisk", amount=...) || nineteen, poison => dealDamage(target="basilisk", amount=19, type="poison")
    I need a roll => rollDice(count=..., sides=...) || eight-sided => rollDice(count=..., sides=8) || six of them => rollDice(count=6, sides=8)
  context: |
    hit it for 15 @{selected token: Bandit Chief} => dealDamage(target="Bandit Chief", amount=15)
  near_miss: |
    how many hit points does Fen have left => none
    delete my old ranger => none
    order a set of metal dice => none
    how do you spell necessary => none
  off_topic: |
    get two pizzas delivered for eight => none
  absent: |
    Bram is petrified now, turned to stone => none
    create a warlock named Ash => none
  negated: |
    wait, don't advance the turn => none
  mention: |
    last session I rolled three natural ones => none
  out_of_range: |
    roll 500d6 => none
