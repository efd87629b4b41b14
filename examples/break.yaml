name: Last Tram to Lantern Hill
description: >-
  The cable tram has not run since the night of the landslide. Its conductor never finished her round, and nobody
  leaves the terminus until she has seen their ticket.
game: break

tables:
  - name: Terminus encounters
    rows:
      - { from: 1, to: 10, text: Nothing comes. }
      - { from: 11, to: 14, text: 1d4 lost suitcases scuttle up on their straps and want to be claimed. }
      - { from: 15, to: 17, text: A scrap thief called Dob. He has been trying to leave for a month. }
      - { from: 18, to: 19, text: The sweeping machine. It has decided that you are litter. }
      - { from: 20, to: 20, text: A runaway tram with every lamp lit. Get off the rails. }
  - name: Terminus jinxes
    rows:
      - Your shoes squeal like brakes. Sneaking takes a snag.
      - A neat hole is punched through your palm. Small things fall through it.
      - You sway as if the floor were moving. Balancing takes a snag.
      - Your voice comes from the ceiling, and crackles.
      - One hand grips an overhead strap that is not there.
      - Doors close on you, every time.

party:
  - { name: Juniper, might: 11, deftness: 8, grit: 10, insight: 7, aura: 8, bright: 2, slotsFilled: 8 }
  - { name: Tock, might: 9, deftness: 7, grit: 11, insight: 10, aura: 6, slotsFilled: 10 }
  - { name: Mirabel, might: 6, deftness: 9, grit: 7, insight: 9, aura: 12, bright: 1, dark: 3, slotsFilled: 4 }
  - { name: Soot, might: 7, deftness: 12, grit: 8, insight: 9, aura: 8, dark: 1, slotsFilled: 6 }

places:
  - name: The Terminus
    description: An iron-and-glass station, half swallowed by the hill. Every clock says four minutes to midnight.
    haunted:
      throwsTo: entrance
      encounters: Terminus encounters
      jinxes: Terminus jinxes
      entrance: Turnstiles
      depths: Tram Nine
      points:
        - { name: Turnstiles, x: 0, y: 50, links: [Concourse], notes: They turn inward only. }
        - name: Concourse
          x: 25
          y: 50
          danger: 1
          links: [Ticket office, Lost property, Platform]
          notes: The departure board still flutters. One tram is listed, and it is delayed.
        - name: Ticket office
          x: 25
          y: 0
          danger: 1
          links: [Winding room]
          notes: The machine works. It takes any coin, and gives the change in teeth from a cog.
        - name: Lost property
          x: 25
          y: 100
          danger: 2
          notes: Four hundred umbrellas, roosting. A brass ticket punch lies under them, tagged "found on the line".
        - name: Winding room
          x: 58
          y: 0
          danger: 4
          links: [Platform]
          notes: The great wheel is under strain. A loose cable whips across the floor at knee height.
        - { name: Platform, x: 52, y: 62, danger: 2, links: [Tunnel], notes: Thirty pairs of shoes stand in a queue. }
        - { name: Tunnel, x: 76, y: 100, danger: 3, links: [Tram Nine], notes: "Mud to the waist, and no light." }
        - name: Tram Nine
          x: 100
          y: 50
          danger: 5
          notes: Buried to the roof, and spotless inside. The passengers all got out. She went back to count them.
      ghost:
        name: Conductor Pell
        tether: >-
          She went back into the buried tram because her count was one short. It was herself that she had missed.
        themes: Bells, clipped tickets, wet earth and terrible politeness
        omens:
          - Two bright dings, from just behind you. Something smelling of wet earth says, "Move down inside, please."
          - text: Tiny paper circles sift from the ceiling. An empty hand goes clip, clip, at the air, feeling for its tool.
            hint: true
          - Your reflections in the glass are all seated, in two rows, swaying gently. One of them is asleep.
          - text: A whisper goes along the party, touching each head. "Twenty-nine, thirty. No. That can't be right."
            hint: true
          - The loudspeakers clear their throats, and a thin trickle of soil runs out of every one.
          - text: A ticket is tucked into your hatband, or your hair. It is a staff pass, and the name has been left blank.
            hint: true
        rite: Buy a ticket, find her punch, and clip the ticket for her aboard Tram Nine, so that the count comes right.
        tasks:
          - { task: Buy one more ticket than you need, point: Ticket office }
          - { task: Find the brass ticket punch, point: Lost property }
          - { task: Clip the spare ticket and hand it to her, point: Tram Nine }
        manifests: departs
        appearance: >-
          She is small, and grey with clay, and her cap is perfectly straight. She reads the ticket twice. "Thirty-one,"
          she says. "Oh, how silly." She sits down, for the first time in sixty years, and rings the bell.

pages:
  - title: Dob
    kind: person
    place: The Terminus
    text: A scrap thief who came in for the brass. He has lived on chocolate from the machine for a month.
    gmNotes: He trades [[The waybill]] for anything to eat that is not chocolate.
  - title: The waybill
    kind: clue
    place: The Terminus
    text: "Tram Nine, last run. Aboard: **31**. Led to safety: **30**."
    gmNotes: The thirty-first is the conductor.
  - title: By-laws of the line
    kind: handout
    place: The Terminus
    text: |-
      1. Passengers will queue.
      2. Every passenger will have a ticket.
      3. Staff travelling off duty *are passengers*.

# Each scene first gathers the party where it is set, in case the ghost has scattered it.
steps:
  - scene: Four minutes to midnight
    readAloud: >-
      The turnstile lets you through with a satisfied clack, and counts you. You are fairly sure that you hear it
      count. When Soot tries it the other way, it might as well be a wall.
    steps:
      - { do: enter, place: The Terminus }
      - { do: site.move, to: Concourse }
      - { do: site.move, to: Ticket office }
      - { do: page.show, page: By-laws of the line }

  - scene: Exact change
    readAloud: >-
      The blind is down, but there is a light behind it. Someone has scratched a sum into the counter, over and over.
      It always comes to thirty, and it is always crossed out.
    steps:
      - { do: site.put, point: Ticket office }
      - { do: site.task, task: Buy one more ticket than you need }
      - { do: site.move, to: Concourse }
      - { do: site.move, to: Lost property }

  - scene: The umbrellas
    readAloud: >-
      They hang from the rafters in their hundreds, dripping. As your light goes by, each one opens a very little.
    steps:
      - { do: site.put, point: Lost property }
      - { do: site.task, task: Find the brass ticket punch }
      - { do: clue.find, page: The waybill }
      - { do: site.move, to: Concourse }
      - { do: site.move, to: Platform }

  - scene: Soot jumps the queue
    readAloud: >-
      Thirty pairs of shoes are waiting at the platform's edge. Soot steps over them. All down the line, with a small
      dry scrape, the toes turn to point.
    steps:
      - { do: site.put, point: Platform }
      - { do: site.provoke, who: Soot, how: Jumped the queue }

  - scene: Mind the gap
    readAloud: >-
      The rails run into the hill, and the mud closes over them. Somewhere ahead, a bell is being rung with great
      patience.
    steps:
      - { do: site.put, point: Platform }
      - { do: site.move, to: Tunnel }
      - { do: site.move, to: Tram Nine }

  - scene: All change
    readAloud: >-
      The tunnel ends in a wall of clay, and in the clay is a polished door. It folds open. "Tickets, please."
    steps:
      - { do: site.put, point: Tram Nine }
      - { do: site.task, task: Clip the spare ticket and hand it to her }

  - scene: Room for one more
    readAloud: The hill opens, and Tram Nine lights up from end to end. It is going somewhere, and it is not Lantern Hill.
    oneOf:
      - scene: They stand well back
        weight: 4
        readAloud: It pulls out with one passenger, who waves. Every clock strikes twelve.
        steps: []
      - scene: Soot rides it, just one stop
        readAloud: There are no stops. Soot's shoes are found on the platform, at the back of the queue.
        forGm: Warn them first, twice.
        do: health.kill
        who: Soot

ask: [jinxed, lightInjuries]
