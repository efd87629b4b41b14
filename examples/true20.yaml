name: The Night Exchange
description: >-
  October 1926. Eight years ago the village of Nether Sallow was cleared and drowned to make a reservoir. Its
  telephone line was never taken down. This summer's drought has bared the rooftops, and the line has begun to ring.
game: true20
options: { flavour: supernatural, era: prohibition }

party:
  - name: Edith Vane
    level: 3
    int: 1
    wis: 2
    cha: 3
    will: 5
    coreAbility: Great Resolve
    adeptLevel: 3
    virtue: Compassionate
    vice: Proud
    wealth: 6
    skills: [Knowledge (supernatural) 6, Sense Motive 6]
  - name: Captain Hale
    level: 3
    str: 2
    dex: 1
    con: 2
    cha: 2
    fort: 5
    ref: 2
    will: 1
    expertLevel: 2
    feats: [Inspire (Commanding Voice), Jaded]
    virtue: Loyal
    vice: Stubborn
    wealth: 7
    skills: [Intimidate 6, Notice 6]
    disorders: [night-terrors]
  - name: Doctor Rao
    level: 3
    con: 1
    int: 3
    wis: 1
    cha: 1
    will: 4
    expertLevel: 3
    feats: [Second Chance (Sanity saves)]
    virtue: Honest
    vice: Aloof
    wealth: 9
    skills: [Knowledge (behavioral sciences) 6, Medicine 6, Research 6]
  - name: Sam Pike
    level: 2
    dex: 2
    con: 1
    int: 2
    cha: 1
    ref: 5
    expertLevel: 2
    virtue: Curious
    vice: Greedy
    wealth: 3
    skills: [Bluff 5, Gather Information 5, Research 5]
    corruption: 1

places:
  - name: The Exchange
    description: >-
      One room over the post office, with forty sockets and a stove. The last socket has been stopped with candle
      wax. Its little lamp is lit.
  - name: Nether Sallow
    description: >-
      A street of cracked mud under a grey moon. Every door stands open, and the telephone wire runs down the middle,
      hung with dry weed.
    light: dim
  - name: The Waterworks Cellar
    description: >-
      The Water Company's site office had a cellar, and the cellar has a bolt on the outside. It is the only place in
      the valley that is still wet.
    light: dim
    corruption: 2

pages:
  - title: Miss Orrell
    kind: person
    place: The Exchange
    text: The night operator. She keeps her coat on indoors, and has given notice twice.
    gmNotes: The wax in number forty is hers. She wrote down every call in [[The night log]].
  - title: Mr Garrick
    kind: person
    place: The Waterworks Cellar
    text: Site manager to the Water Company, and said to be living in Lisbon.
    gmNotes: He bolted Nora in, came back for the money, and met the water on the stairs.
  - title: The night log
    kind: clue
    place: The Exchange
    text: |-
      - **3 August, 2.10.** No. 40. A woman. Asks the time.
      - **19 August, 2.10.** No. 40. Asks if anyone is coming.
      - **2 October, 2.10.** No. 40. Whispering. Says that *he* is listening on the line.
  - title: Receipt 112
    kind: clue
    text: Received of the Water Company, forty pounds, in full settlement. *N. Bell.*
    gmNotes: The hand is [[Mr Garrick]]'s.

steps:
  - scene: Number forty
    readAloud: >-
      “It rings at ten past two,” says the night operator, who already has her coat on. “I answered it once. It was
      Nora Bell, who had this job before me. She asked if the water had been let in yet, and would I please tell them
      to wait.”
    steps:
      - { do: enter, place: The Exchange }
      - { do: entity.describe, name: Nora Bell, level: 3, cha: 2, will: 3, haunts: The Exchange }
      - { do: clue.find, page: The night log }
      - { do: page.show, page: The night log }
      - { do: timetable.add, text: The drought breaks and the valley begins to fill, in: 12 hours }

  - scene: The Company's books
    readAloud: >-
      The Water Company paid one hundred and twelve people to leave, and kept a receipt from each. You have all
      evening to find out why one of them is signed in the site manager's handwriting.
    forGm: Anyone who succeeds finds [[Receipt 112]].
    do: research
    who: [Doctor Rao, Sam Pike]
    subject: the clearing of Nether Sallow
    topic: specific

  - scene: Ten past two
    readAloud: >-
      The wax softens and runs. Nobody has touched the headset, but you can all hear it: a small room, a long way down,
      and someone breathing through her nose because the water has reached her mouth. Then she screams, and that comes
      from directly behind you.
    steps:
      - { do: wait, for: 7h10m }
      - { do: sanity.save, shock: close-scream, seen: true }

  - scene: A circle of wire
    readAloud: >-
      Edith has no use for candles. She gives each of you a cord from the switchboard to hold, plugs the last into
      number forty, and says, in the voice that she keeps for the bereaved, “Go ahead, caller.”
    steps:
      - { do: wait, for: 10 minutes }
      - do: ritual.seance
        ritualist: Edith Vane
        assistants: [Captain Hale, Doctor Rao, Sam Pike]
        entity: Nora Bell
        timeMultiple: 5

  - scene: The street under the lake
    readAloud: >-
      Whether or not she spoke, the wire knows the way. You follow it down the dry bed, past the chapel and the pump.
      It hums. In each house that you pass, a bell that rusted through years ago gives one polite ring.
    steps:
      - { do: wait, for: 1 hour }
      - { do: enter, place: Nether Sallow }
      - { do: sanity.save, kind: terror, difficulty: 10, cause: the bells, seen: true }

  - scene: The bolt on the outside
    readAloud: >-
      She had listened in on the wrong call, and learned where the compensation money went. Here is the money, in a
      tin box on the top step. Here is the telephone that she wired up in the dark. And here, still holding it, is Nora.
    steps:
      - { do: enter, place: The Waterworks Cellar }
      - { do: sanity.save, shock: skeleton, seen: true }
      - { do: corruption.tempt, who: Sam Pike }

  - scene: The manager comes back for it
    readAloud: >-
      Mr Garrick went missing the week that the valley filled, and everyone supposed that he had gone abroad. He has
      only been as far as the bottom of the stairs. He stands up out of six inches of water, and keeps on standing up,
      and behind you the bolt slides home.
    do: sanity.save
    kind: terror
    level: 5
    cause: the drowned manager
    situation: [close-quarters]
    seen: true

  - scene: Rain
    readAloud: >-
      You carry her out as the drought breaks. By noon the street is gone again. You sleep at the inn with the lamps
      lit, and at ten past two the telephone in the hall rings once, and a man's voice asks for you by name.
    steps:
      - { do: enter, place: The Exchange }
      - { do: wait, for: 18 hours }
      - { do: rest }

  - scene: The telephone in the hall
    readAloud: It rings again. The whole house is holding its breath.
    oneOf:
      - scene: They cut the wire
        weight: 2
        readAloud: The cut end drips for an hour, and then it stops.
        do: leave
      - scene: Sam answers it
        readAloud: “About my money,” says Mr Garrick. He has eight years of the dark to describe.
        times: 3
        do: sanity.save
        who: Sam Pike
        kind: terror
        difficulty: 20
        cause: the manager's voice
        seen: true

ask: [marks, corruption, status]
