# yaml-language-server: $schema=../rule-set.schema.json
name: Stress dice
about: Pushing on adds a point of Stress, and each point is a d6. If any shows a 1, roll d6 + Stress to see what gives.

tracks:
  - { name: stress, max: 10, drawn: boxes }

conditions:
  - { name: trembling, text: "Keys, matches and triggers are all suddenly very small." }
  - { name: fleeing, text: You run for the nearest place that has a door., touches: [loss-of-control] }

actions:
  - name: stress.push
    label: Push on
    help: Adds 1 Stress, then rolls a d6 for each point. Any 1 means a roll on the table.
    do:
      - { gain: stress }
      - { pool: stress, sides: 6, hits: 1, needs: at most 0, fail: [{ table: what-gives, plus: stress }] }

tables:
  - name: what-gives
    roll: 1d6
    rows:
      - { on: 6 or less, title: Held, text: "It rises as far as your teeth, and you swallow it." }
      - on: 7-9
        title: The shakes
        text: Something nearby is rattling. It takes you a moment to find that it is you.
        do: [{ give: trembling, for: 10 minutes }]
      - on: 10-12
        title: Bolt
        text: You are ten yards away before you hear them calling, and it feels wonderful.
        do: [{ give: fleeing, for: 1 round }, { lose: stress }]
      - on: 13 or more
        title: Into the dark
        text: You hand your light to the nearest person, thank them, and walk towards the noise.
        do: [{ out: lost }]
