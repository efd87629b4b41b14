name: Two months behind the walls
game: d20
party:
  - name: Maud
    con: 14
    fort: 5
steps:
  - scene: Each day's foul water
    times: 60
    steps:
      - { do: taint.gain, track: corruption, dc: 15, amount: 1d3 }
      - { do: wait, for: 1 day }
ask: [corruptionLevel, status]
