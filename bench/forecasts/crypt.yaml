name: Camped on tainted ground
game: d20
party:
  - name: Maud
    con: 14
    fort: 5
places:
  - name: Ossuary
    taint: { track: corruption, dc: 20, amount: 1d3, onSave: 1 }
steps:
  - { scene: Going down, do: enter, place: Ossuary }
  - { scene: Staying there, do: wait, for: 25 days }
ask: [corruptionLevel, con]
