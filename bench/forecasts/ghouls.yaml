name: Six horrors before dawn
game: true20
party:
  - name: Osric
    level: 5
    wis: 1
steps:
  - scene: One every half hour
    times: 6
    steps:
      - { do: sanity.save, level: 3, kind: terror }
      - { do: wait, for: 30 minutes }
ask: [status, marks]
