name: The Ossuary of Saint Merrow
description: >-
  For three hundred years the dead of Harrowfen were laid under their saint's chapel, and stayed there. This winter
  the sexton went down to ring the vigil bell. It has not stopped ringing since.
game: d20

party:
  - name: Isolde
    level: 6
    alignment: LG
    calling: paladin
    str: 16
    con: 14
    wis: 12
    cha: 15
    fort: 9
    ref: 4
    will: 5
    hp: 49
  - name: Brother Aldous
    level: 6
    alignment: NG
    calling: good-cleric
    con: 12
    int: 12
    wis: 17
    fort: 6
    ref: 2
    will: 8
    hp: 36
    absorbers: 1
    skills: { concentration: 10, knowledge-religion: 10, spellcraft: 7 }
  - name: Wren
    level: 5
    alignment: CG
    dex: 18
    wis: 9
    cha: 13
    fort: 1
    ref: 8
    will: 0
    hp: 20
    phobias: [oozes-and-vermin]
    skills: { escape-artist: 12, listen: 7, search: 9, spot: 7 }
  - name: Corvin
    level: 6
    int: 18
    con: 8
    wis: 11
    fort: 1
    ref: 2
    will: 5
    hp: 14
    corruption: 3
    corruptionRow: 10
    skills: { concentration: 8, spellcraft: 13 }

places:
  - name: The Drowned Lamb
    description: >-
      The last inn before the fen. The landlady has stuffed the shutters with wool, and still the cups hum on their
      hooks at every stroke of the bell.
  - name: The Ossuary
    description: >-
      Forty steps down, and every wall is bone. The skulls were set facing the altar. All of them now face the stairs.
    taint: { track: corruption, amount: 1d3, dc: 20, onSave: 1 }
    battleMap: { site: dug, seed: 5 }
  - name: The Fen
    description: >-
      Two armies met here, and the water came in over both. Nothing sings and nothing bites. On the only dry ground
      grows a tuft of grass as black as hair.
    terrain: [charnel-bog, blackgrass]
  - name: Merrow's Rest
    description: >-
      An island with a wall around it, where the saint was buried before anyone thought him holy. His statue is of a
      stone that the frost will not settle on.
    terrain: [night-stone]
    presences:
      - { name: Saint Merrow, hd: 5, cr: 5, cha: 15, host: the mourning bell }
    haunting:
      manifestations:
        - title: The congregation
          effect: minor-image
          at: "00:00"
          narration: >-
            Someone is kneeling at every grave, with their back to you. They are mouthing the responses, and leaving
            gaps for a priest.
        - title: A hand over the mouth
          effect: frightened
          witnesses: one
          when: someone says the saint's name
          narration: Cold fingers part your lips and feel about inside, looking for something that they have lost.
        - title: The gate shuts
          effect: arcane-lock
          when: anyone tries to leave
    battleMap: { site: ancient, seed: 3, extras: [charnel-house, potters-field, plague-pit] }

pages:
  - title: Goody Marl
    kind: person
    place: The Drowned Lamb
    text: The landlady. She has not slept for nine nights, and polishes one cup over and over to stop it humming.
    gmNotes: It was she who barred the chapel door behind [[Old Tam]]. She has [[Tam's note]] in her apron.
  - title: Old Tam
    kind: person
    place: The Ossuary
    text: The sexton, forty years at the rope. Stone deaf, until this winter.
    gmNotes: He hung the reliquary in the bell so that the saint could speak. He has been dead for a week.
  - title: Tam's note
    kind: clue
    place: The Drowned Lamb
    text: |-
      Goody,

      I can **hear**. He has such a lot to say, and nothing to say it with. I am going to lend him the bell.

      *If I ring past twelve, bar the door.*
    gmNotes: "[[Goody Marl]] gives it up to anyone who asks about the bar on the door."
  - title: The pilgrim's badge
    kind: clue
    place: The Ossuary
    text: A lead badge of a man with a stitched mouth. Around him it says *Merrow, keep silence for us*.
    gmNotes: They cut the tongue out on purpose. It belongs in his grave at [[Merrow's Rest]].

steps:
  - scene: Wool in the shutters
    readAloud: >-
      “Nine days,” says the landlady, and the bell, a mile off, agrees with her. “Old Tam went down to ring it twelve
      times, as he does every winter. Nobody has taken him any food. So I should like to know what he is living on.”
    forGm: Let them question [[Goody Marl]]. Tick [[Tam's note]] if they get it out of her.
    do: enter
    place: The Drowned Lamb

  - scene: Forty steps down
    readAloud: >-
      The chapel door has been barred from the outside, and then, by the marks, from the inside too. Below, the air is
      warm and slightly wet, like breath. It tastes sweet. You find that you have swallowed.
    do: enter
    place: The Ossuary

  - scene: The sexton
    readAloud: >-
      Tam is at the rope, and he has been dead for a week. The rope has grown into his wrists. At each pull it lifts him
      off his feet, and at the top of each swing he turns his head to see who has come.
    do: dread.save
    kind: shock
    danger: 2
    onFail: grave

  - scene: What lives in the walls
    readAloud: >-
      The bell stops. In the silence there is a sound like rain, and it comes from inside the skulls. Then every eye
      socket in the room puts out a pair of feelers.
    steps:
      - { do: encounter.start, surprised: [Corvin] }
      - { do: phobia.creature, creature: centipedes, cr: 1/2 }

  - scene: Their mother
    readAloud: >-
      What you took for the ribs of the vault let go of the ceiling, one leg at a time.
    steps:
      - { do: encounter.next, times: 2 }
      - { do: phobia.creature, creature: a bone-white spider, cr: 4 }

  - scene: The saint's tongue
    readAloud: >-
      When it is over you look up into the bell. The clapper is gone. In its place hangs a silver reliquary, with
      something grey and moist behind the crystal. Corvin has it down and in his satchel before anyone can speak. He
      says that it asked him to.
    steps:
      - { do: encounter.end }
      - do: taint.touch
        who: Corvin
        object: the saint's tongue
        track: depravity
        amount: 1d4
        dc: 20
        onSave: 1
        carried: true
      - { do: clue.find, page: The pilgrim's badge, who: Wren }
      - { do: timetable.add, text: The tongue tells Corvin what the others say about him, in: 2 days }

  - scene: The stair has fallen in
    readAloud: >-
      It takes all night and most of a day to dig out, with shoulder blades for shovels. Nobody mentions the itching.
      Nobody looks too closely at anyone else's hands.
    do: wait
    for: 20 hours

  - scene: Four hours to spare
    readAloud: >-
      The abbess has ridden through the night with one scroll. She looks at each of you in turn, under the tongue and
      behind the eyelids. “It has not set yet,” she says. “I can help one of you. Choose quickly.”
    steps:
      - { do: enter, place: The Drowned Lamb }
      - { do: taint.cleanse, who: Isolde, spell: restoration, casterLevel: 12 }

  - scene: What the mirror shows
    readAloud: >-
      You sleep in clean sheets, and it makes no difference. At dawn someone is standing at the washbasin, very still,
      looking at what the night has done. And from Corvin's satchel, small and clear, comes the sound of a bell.
    do: rest

  - scene: A night in the fen
    readAloud: >-
      “It wants to go home,” says the abbess, and points across the water. You walk until the light fails, and lie down
      on the only dry ground. All of you dream the same dream, in which you are very comfortable and cannot breathe.
    steps:
      - { do: wait, for: 8 hours }
      - { do: enter, place: The Fen }
      - { do: wait, for: 7 hours }
      - { do: rest }

  - scene: A prayer in bad air
    readAloud: >-
      Wren wakes with a leech-white gash along one arm and no idea how she came by it. Aldous kneels to mend it. The
      words come out of him as bubbles do from mud.
    steps:
      - { do: health.damage, who: Wren, amount: 6 }
      - { do: spell.cast, who: Brother Aldous, spell: cure light wounds, level: 1, healing: 1d8, subjects: Wren }

  - scene: Merrow's Rest
    readAloud: >-
      You reach the island at dusk. Under the roof of the gate hangs a little bell for the mourners to ring. There is
      no wind, and it has turned on its hook to face Corvin's satchel.
    steps:
      - { do: wait, for: 12 hours }
      - { do: enter, place: Merrow's Rest }
      - { do: presence.notice }
      - { do: haunting.manifest, manifestation: A hand over the mouth, who: Corvin }

  - scene: Call him out
    readAloud: >-
      Aldous opens the book and begins. At the third line the little bell starts to keep time. At the seventh it starts
      to correct him.
    steps:
      - { do: wait, for: 1 minute }
      - { do: exorcism.begin, who: Brother Aldous, presence: Saint Merrow }
      - { do: wait, for: 7 rounds }

  - scene: Amen
    readAloud: >-
      Three lines to go. The grass lies down in a ring around you, and Corvin's satchel undoes its own buckle. If Aldous
      has the words right, there is about to be something here to hit.
    do: wait
    for: 3 rounds

  - scene: The open grave
    readAloud: The slab has slid back by itself. Corvin stands over the hole with the reliquary, and does not let go.
    forGm: Ask Corvin's player, and nobody else.
    oneOf:
      - scene: He gives it back
        weight: 2
        readAloud: It drops without a sound. For the first time in twelve days, you can hear the wind.
        do: leave
      - scene: He lets it speak
        readAloud: He opens the crystal, and then his mouth. It fits very well.
        do: taint.gain
        who: Corvin
        track: depravity
        amount: 12d6
        dc: 20
        onSave: 2

ask: [corruptionLevel, depravityLevel, symptoms]
