name: The Toll at Hollin Ferry
description: >-
  The Mists set four travellers down beside a black river. The ferryman takes no money but the coins from a dead
  man's eyes, the only churchyard is just up the hill, and something is coming down the road behind them.
game: adnd2e

party:
  - { name: Dame Oriel, level: 5, alignment: LG, step: pure, str: 16, con: 14, wis: 13, cha: 17, hp: 38, ac: 3 }
  - { name: Father Emeric, level: 5, alignment: NG, con: 12, int: 11, wis: 17, cha: 12, hp: 27, ac: 5 }
  - name: Pike
    level: 6
    alignment: CN
    dex: 17
    con: 13
    int: 12
    wis: 8
    cha: 13
    hp: 24
    ac: 8
    becoming: a ghoul
    terrorTrack:
      - { title: A nose for graves, gift: Smells buried gold within ten feet., curse: Cooked food tastes of ash. }
      - minor-1
      - minor-2
      - moderate-1
      - title: The long jaw
        tier: moderate
        gift: A bite stiffens the victim for a round.
        curse: The mouth no longer closes. Charisma −2.
        scores: { cha: -2 }
  - name: Ysolt Varga
    level: 5
    alignment: N
    step: unclean
    str: 8
    int: 16
    wis: 11
    hp: 13
    sins: [{ act: Questioned her dead master, chance: 4, unholy: true, deity: the Lamplighter, road: dark-pact }]
    changes: [minor-4]

places:
  - name: Hollin Ferry
    description: >-
      A jetty, a bell and a rope that runs out into the fog. The river makes no sound at all.
  - name: The Churchyard
    description: >-
      Every grave has a little iron lamp, and every lamp has been filled today. One mound is still wet.
  - name: The Far Bank
    description: >-
      A village of shut doors. Its people bury their dead across the water, so that they cannot walk home.

pages:
  - title: The ferryman
    kind: person
    place: Hollin Ferry
    text: Tall, patient and wet to the knee. He has never been seen on dry land.
    gmNotes: He would take any coin that was freely given by the dead. Nobody has ever thought to ask them.
  - title: Widow Anca
    kind: person
    place: The Far Bank
    text: She wears one of a pair of shawls, and counts things under her breath.
    gmNotes: The wet mound in [[The Churchyard]] is her daughter's.
  - title: The table of fares
    kind: handout
    place: Hollin Ferry
    text: |-
      - The living: **two pennies**
      - The dead: **two pennies**
      - Swimmers: *pay in the middle*
  - title: A knitted shawl
    kind: clue
    place: The Churchyard
    text: Half of a pattern. The other half must be on someone's shoulders.
    gmNotes: It leads to [[Widow Anca]], who would have given them the fare.

steps:
  - scene: The fare
    readAloud: >-
      The ferryman looks at your gold the way a dog looks at a turnip. “Two pennies,” he says, “that have been slept
      under.” Far back along the road, the birds are going quiet, one field at a time.
    steps:
      - { do: enter, place: Hollin Ferry }
      - { do: powers.act.add, act: Breaking an oath, chance: 2 }
      - { do: powers.act.add, act: Robbing a grave, chance: 4, unholy: true }
      - { do: powers.act.add, act: Leaving an innocent to die, chance: 8 }
      - { do: page.show, page: The table of fares }
      - do: timetable.add
        text: What was on the road reaches the jetty
        in: 2 days
        happens: [{ do: health.damage, amount: 4d8, only: { place: Hollin Ferry } }]

  - scene: The wet mound
    readAloud: >-
      She is not buried deep. Someone has tucked her in with a knitted shawl, and laid a bright new penny on each eye.
      Dame Oriel holds the lantern and looks the other way. Pike has the quickest fingers.
    steps:
      - { do: enter, place: The Churchyard }
      - { do: clue.find, page: A knitted shawl, who: Dame Oriel }
      - { do: powers.check, who: Pike, act: Robbing a grave, deity: the Lamplighter }
      - { do: powers.check, who: Dame Oriel, act: Holding the lantern, chance: 1, road: seduction }

  - scene: One seat short
    readAloud: >-
      A pedlar comes running down to the jetty, with no pack and one shoe. The boat is already low in the water. “There
      is room,” says the ferryman, “or there is time. Not both.” Ysolt casts off the rope.
    steps:
      - { do: enter, place: Hollin Ferry }
      - { do: powers.check, who: Ysolt Varga, act: Leaving an innocent to die, road: malevolence }

  - scene: The widow's curse
    readAloud: >-
      On the far side an old woman is waiting, in the other half of a pair of shawls. She walks straight up to Pike.
      “My daughter cannot find her way without her pennies,” she says. “May you be as hungry as she is cold.”
    steps:
      - { do: enter, place: The Far Bank }
      - { do: powers.afflict, who: Pike, road: curse, cause: The widow's curse, chance: 2 }

  - scene: The priest of the lamps
    readAloud: >-
      He trims forty wicks before he will look at Ysolt. “I know what you asked your master,” he says, “and what you
      paid for the answer. Lie down on the bier. This is very like dying, and I can only offer it once.”
    do: powers.atone
    who: Ysolt Varga
    deity: the Lamplighter

  - scene: A rich man's funeral
    readAloud: >-
      The miller is laid out in the front room with a ring on every finger, and the family have all gone to bed. Pike
      sits up with him until dawn, mouth watering. In the morning there are still ten rings.
    steps:
      - { do: wait, for: 1 day }
      - { do: powers.repent, who: Pike, deed: Kept the miller's wake and took nothing }

  - scene: Two pennies
    readAloud: >-
      Pike swims the river, since there is nothing left to pay with. The grave is open, and she is sitting on the edge
      of it, patting the grass. “Oh,” she says, when the coins touch her eyelids. “There it is.”
    steps:
      - { do: enter, who: Pike, place: The Churchyard }
      - { do: powers.repent, who: Pike, deed: Brought the pennies back }

  - scene: The wrong side of the river
    readAloud: Pike is on one bank and everyone else is on the other. Up the road, the last bird stops.
    forGm: Remind them of [[The table of fares]].
    oneOf:
      - scene: He asks the girl
        readAloud: She thinks about it. “Bring them back again after,” she says, and holds out the pennies.
        do: enter
        who: Pike
        place: The Far Bank
      - scene: He swims for it
        readAloud: In the middle of the river, something takes him by the ankle and goes through his pockets.
        touches: [drowning]
        steps:
          - { do: health.damage, who: Pike, amount: 5d8 }
          - { do: health.kill, who: Pike, only: { hp: { atMost: 0 } } }

ask: [step, changes]
