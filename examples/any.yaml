name: The Relief of Skerry Light
description: >-
  The lamp on Skerry Rock has been dark for three nights. The relief boat lands four at dusk and cannot lie off in
  this sea. There were three keepers. The table is laid for seven.
game: any
rules:
  - percentile-sanity
  - doom-clock
  - name: The drowned tune
    about: Whoever has heard the tune hears more of it each night, until they go down to the water to hear the end.
    tracks:
      - name: tune
        label: The tune
        max: 5
        drawn: boxes
        players: felt
        stages:
          - { at: 1, name: Humming, text: "You catch yourself at it on the stairs. It has no end, only a place where it starts again." }
          - at: 3
            name: Knows the words
            text: They are about you, and they are kindly meant. Everything else is hard to attend to.
            modifiers: [{ by: -10, to: Resolve }]
          - { at: 5, name: Gone to listen, text: "Boots, side by side, on the lowest step.", out: lost, touches: [drowning] }
    actions:
      - name: tune.hear
        label: Hear the tune
        help: Rolls d100 at or under a number, or the tune takes hold.
        do: [{ check: Resolve, roll: d100, needs: at most hold, fail: [{ gain: tune }] }]
        inputs: [{ name: hold, label: Roll at or under, default: 50 }]
      - name: tune.drown-out
        label: Drown it out
        help: The fog bell, rung by hand until the arms give out.
        do: [{ lose: tune, by: 1d2 }]
    triggers:
      - { name: in-sleep, when: rest, if: tune at least 1, do: [{ gain: tune }] }

party:
  - { name: Inspector Moir, pow: 65, int: 60 }
  - { name: Dr Anand, pow: 55, int: 80 }
  - { name: Effie Sclater, pow: 70, int: 55 }
  - { name: Young Tam, pow: 45, int: 50 }

places:
  - { name: The landing, description: "A hundred and sixty steps, and an iron rail bent double by something coming up." }
  - { name: The kitchen, description: "The range is warm. Seven places are laid, and three of the chairs are wet." }
  - { name: The lamp room, description: "The great lens has been turned to face straight down." }

pages:
  - title: Principal Keeper Isbister
    kind: person
    place: The kitchen
    text: Thirty-one years in the service, and never a night without the light. A kind man, and a stickler for mealtimes.
    gmNotes: He put the lamp out so that no ship would come near enough to hear. [[The last order]] is the last thing he wrote as himself.
  - title: The wax
    kind: clue
    place: The lamp room
    text: Six plugs of candle wax on the sill, in pairs. Each has the print of an ear. They were taken out, and set down tidily.
    gmNotes: Stopped ears are worth 20 on the roll against the tune, for anyone willing to miss what else is on the stairs.
  - title: The last order
    kind: handout
    place: The kitchen
    text: |-
      1. The bell is to be rung by hand, fog or no fog.
      2. No man is to sleep who has been heard to hum.
      3. Should we come back, we are **not** to be let in.

steps:
  - scene: The landing
    readAloud: >-
      No flag, no boxes set out, nobody on the steps. The boatman does not ship his oars. "Two days," he says, "if I
      see the light." He is looking past you when he says it, and then he is only a shape going away.
    do: enter
    place: The landing
  - scene: Seven places
    readAloud: >-
      Mutton and potatoes, still steaming. Each plate has a slip of paper under the knife, in the principal keeper's
      round hand. Three of the names you were sent to find. The other four are yours.
    steps:
      - { do: enter, place: The kitchen }
      - { do: sanity.check, onPass: 0, onFail: 1d4 }
      - { do: wait, for: 1 hour }
  - scene: The log
    readAloud: >-
      Wind, glass, oil burned. Then, on the twelfth: "Ducat singing." On the thirteenth: "Ducat and Marr singing."
      The last page is ruled into five lines, and the doctor, who reads music, has hummed a bar before anyone can
      stop her.
    steps:
      - { do: tune.hear, who: Dr Anand, hold: 20 }
      - { do: tune.hear, hold: 60 }
      - { do: wait, for: 1 hour }
  - scene: The first night
    readAloud: >-
      You bar the door and take the keepers' bunks. Some time after two the sea goes quiet, as an audience does.
    do: rest
  - scene: The lamp room
    readAloud: >-
      It takes all four of you to shift the lens, and so all four of you look down the way it points. The water is
      lit to a great depth. There are streets. On the nearest, three men in oilskins stop, and look up, and wave.
    steps:
      - { do: enter, place: The lamp room }
      - { do: doom.start }
      - { do: sanity.check, onPass: 1, onFail: 1d10 }
      - { do: tune.hear, hold: 45 }
  - scene: The fog bell
    readAloud: >-
      The striking gear has been carefully taken apart, but there is a rope. While the bell is going you cannot hear
      anything else at all. It is the best hour you have had since you landed.
    steps:
      - { do: tune.drown-out, only: { tune: { atLeast: 2 } }, uses: 2 }
      - { do: doom.tick, by: -1 }
      - { do: wait, for: 2 hours }
  - scene: The keepers come off watch
    readAloud: >-
      Wet boots on a hundred and sixty steps, in no hurry. They knock, although it is their own door. "Relief," says
      the principal keeper, pleasantly. "You've done your turn. Come down and get warm."
    steps:
      - { do: wait, for: 12 hours }
      - if: { anyone: { doom: { atLeast: 4 } } }
        steps:
          - { do: sanity.check, onPass: 1d3, onFail: 2d6 }
          - { do: tune.hear, hold: 35 }
        else:
          - { do: sanity.check, onPass: 1, onFail: 1d6 }
  - scene: Keep the light
    readAloud: >-
      You take it in turns: one winds, one trims, and two doze with their backs against the door. The beam goes round. Towards six it finds
      a sail. Count who is in the room before you go down to meet it.
    steps:
      - { do: rest, for: 10 hours }
      - { do: sanity.restore, amount: 1d6 }

ask: [sanity, tune, conditions, status]
