# yaml-language-server: $schema=../rule-set.schema.json
name: Infection
about: >-
  A failed save infects. After 1d3 days the save comes again, daily. Each failure is a step nearer the end,
  and two passes running are a cure.

scores:
  - { name: resist, start: 0, headings: [Resistance] }

tracks:
  - name: infection
    max: 3
    drawn: boxes
    players: hidden
    stages:
      - { at: 1, name: Fever, conditions: [fevered] }
      - { at: 2, name: Decline, conditions: [wasting] }
      - {
          at: 3,
          name: Taken,
          text: "The fever breaks at last, and what sits up in the bed is quite cool.",
          out: lost,
        }
  - { name: infectionDc, label: Infection DC, min: -999, start: 0, drawn: none }
  - { name: passesRunning, max: 2, drawn: none }

conditions:
  - { name: infected, text: It is only a scratch. It does not even hurt., touches: [disease] }
  - name: fevered
    text: "Hot, bright-eyed, and thirsty for something that is not water."
    touches: [disease]
    modifiers: [{ by: -1, to: Resistance }]
  - name: wasting
    text: "Rings slide off. Dogs leave the room."
    touches: [disease, body-horror]
    modifiers: [{ by: -2, to: Resistance }]

actions:
  - name: infection.expose
    label: Expose to infection
    help: Rolls d20 + Resist. A failure infects.
    inputs: [{ name: dc, label: DC, default: 14 }]
    refuse: [{ if: has infected, because: "{name} is already infected." }]
    do:
      - check: Resistance
        roll: d20
        plus: resist
        needs: at least dc
        fail:
          - { give: infected }
          - { set: infectionDc, to: dc }
          - { set: passesRunning, to: 0 }
          - { start: course }

triggers:
  - name: course
    label: The infection takes its course
    after: 1d3 days
    every: 1 day
    waits: true
    do:
      - if: lacks infected
        do: [{ stop: course }]
        else:
          - check: Resistance
            roll: d20
            plus: resist
            needs: at least infectionDc
            pass: [{ gain: passesRunning }]
            fail: [{ set: passesRunning, to: 0 }, { gain: infection }]
          - if: passesRunning is 2
            do: [{ end: infected }, { set: infection, to: 0 }, { stop: course }]
