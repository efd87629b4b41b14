# yaml-language-server: $schema=../rule-set.schema.json
name: Percentile sanity
about: >-
  Roll d100 at or under Sanity, and lose some either way. A fifth lost in one day shatters a mind.
  Five at a stroke may bring a bout, if the character understands what they saw.

scores:
  - { name: pow, label: POW, start: 50, min: 0, headings: [Power] }
  - { name: int, label: INT, start: 50, min: 0, headings: [Intelligence] }

tracks:
  - name: sanity
    max: 99
    start: pow
    worse: lower
    headings: [SAN, Current SAN, Sanity points]
    stages:
      - { at: 0, name: Gone, text: "Somebody still answers to the name, now and then.", out: lost }
  - { name: sanityAtMidnight, start: sanity, drawn: none }
  - { name: lostToday, drawn: none }

conditions:
  - { name: bout, text: The GM has the character until it passes. }
  - name: shattered
    text: Too much, too quickly. Nothing seen or heard can be trusted until there has been long rest and care.
    touches: [mental-illness]

actions:
  - name: sanity.check
    label: Sanity check
    help: Rolls d100 at or under Sanity, and takes the loss.
    inputs:
      - { name: onPass, label: Loss on a pass, type: dice, default: 0 }
      - { name: onFail, label: Loss on a failure, type: dice, default: 1d6 }
    do:
      - check: Sanity
        roll: d100
        needs: at most sanity
        pass: [{ lose: sanity, by: onPass, as: loss }]
        fail: [{ lose: sanity, by: onFail, as: loss }]
      - if: loss over 0
        do:
          - { gain: lostToday, by: loss }
          - if: lostToday * 5 at least sanityAtMidnight
            do: [{ give: shattered }]
            else:
              - if: loss at least 5
                check: Understanding
                roll: d100
                needs: at most int
                pass:
                  - table: bouts
                    do: [{ give: bout, for: 1d10 rounds }]
  - name: sanity.restore
    label: Restore sanity
    help: Gives Sanity back. The day's losses still count.
    inputs: [{ name: amount, type: dice, default: 1d6 }]
    do: [{ gain: sanity, by: amount }]

triggers:
  - name: new-day
    at: "00:00"
    do:
      - { set: sanityAtMidnight, to: sanity }
      - { set: lostToday, to: 0 }

tables:
  - name: bouts
    roll: 1d10
    rows:
      - {
          on: 1,
          title: The missing minute,
          text: "You are somewhere else in the room, out of breath, and everyone is looking at your hands.",
        }
      - {
          on: 2,
          title: Lights out,
          text: "Your eyes decline to show you any more. They are open, and it is perfectly dark.",
          touches: [eyes],
        }
      - {
          on: 3,
          title: Break it,
          text: "It will all stop if you hit the right thing hard enough. You start with the nearest.",
          touches: [loss-of-control],
        }
      - {
          on: 4,
          title: They knew,
          text: "Look how calm the others are. They brought you here on purpose.",
          touches: [mental-illness],
        }
      - {
          on: 5,
          title: A face from home,
          text: "One of your companions is someone you buried. There is so much to tell them.",
        }
      - {
          on: 6,
          title: The floor,
          text: "Sound draws off like a tide, and the boards come up gently to meet you.",
        }
      - {
          on: 7,
          title: Any door,
          text: "Your legs have decided. You learn which way you ran when you get there.",
        }
      - {
          on: 8,
          title: The joke,
          text: "It is the funniest thing you have ever seen, and the laughing has begun to hurt.",
        }
      - {
          on: 9,
          title: Counting,
          text: "Buttons, stairs, breaths. It cannot come nearer so long as you do not lose count.",
        }
      - {
          on: 10,
          title: The hymn,
          text: "You sing, quietly and well, in a language you never learned. Something takes the lower part.",
        }
