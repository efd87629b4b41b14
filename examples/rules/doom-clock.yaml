# yaml-language-server: $schema=../rule-set.schema.json
name: Doom clock
about: Once it is started, each hour a d6 of 1 or 2 moves the clock on. At six, what was coming has come.

tracks:
  - name: doom
    for: party
    max: 6
    drawn: clock
    stages:
      - { at: 6, name: The hour strikes, do: [{ stop: creeping }] }

actions:
  - name: doom.start
    label: Start the clock
    help: From now on, each hour may add 1 to Doom.
    for: party
    refuse:
      - { if: creeping is running, because: The clock is already running. }
      - { if: doom is 6, because: The clock has already struck. }
    do:
      - { start: creeping }
      - { say: "Somewhere, something begins to tick." }
  - name: doom.tick
    label: Move the clock
    help: Moves Doom on, or back with a negative number.
    for: party
    inputs: [{ name: by, type: dice, default: 1 }]
    do: [{ change: doom, by: by }]

triggers:
  - name: creeping
    label: Doom may creep on
    for: party
    every: 1 hour
    waits: true
    do: [{ gain: doom, if: d6 at most 2 }]
