# yaml-language-server: $schema=../rule-set.schema.json
name: Stress and panic
about: Every failed save adds Stress. When the worst happens, roll a d20 over it, or that same roll says how you crack.

tracks:
  - { name: stress, min: 2, max: 20, start: 2 }

conditions:
  - { name: jumpy, text: Every small noise is the thing itself. }
  - {
      name: broken,
      text: "Someone has to lead you by the sleeve, and tell you each thing to do.",
      touches: [mental-illness],
    }

actions:
  - name: stress.save
    label: Save
    help: Rolls d100 under a target. A failure adds 1 Stress.
    inputs: [{ name: target, default: 40, min: 0, max: 101 }]
    do:
      - { check: Save, roll: d100, needs: under target, fail: [{ gain: stress }] }
  - name: panic.check
    label: Panic check
    help: Rolls a d20 over Stress. A failure is read on the panic table.
    do:
      - { check: Panic, roll: d20, needs: over stress, as: result, fail: [{ table: panic, with: result }] }
  - name: stress.ease
    label: Ease stress
    help: Takes Stress away.
    inputs: [{ name: amount, type: dice, default: 1 }]
    do: [{ lose: stress, by: amount }]

tables:
  - name: panic
    roll: 1d20
    rows:
      - on: 1-4
        title: What was that?
        text: You spin round at the sound of your own sleeve, and then again at the sound of turning.
        do: [{ give: jumpy, for: 1d10 minutes }]
      - on: 5-9
        title: Said aloud
        text: In a small, reasonable voice you say the thing that everyone has been taking care not to think.
        do: [{ each: others, do: [{ gain: stress }] }]
      - on: 10-20
        title: The last thread
        text: You put down what you are holding, very neatly, and sit beside it. You have finished.
        do: [{ give: broken }]
