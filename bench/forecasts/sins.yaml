name: A life of petty cruelty
game: adnd2e
party:
  - name: Wren
steps:
  - { scene: Each unkindness, times: 100, do: powers.check, chance: 5 }
ask: [step, status]
