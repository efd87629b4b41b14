name: Searching a haunted house
game: break
party:
  - { name: Maud, aura: 8, deftness: 8, grit: 9, insight: 7, might: 10 }
  - { name: Osric, aura: 8, deftness: 9, grit: 7, insight: 9, might: 10 }
  - { name: Wren, aura: 11, deftness: 9, grit: 8, insight: 10, might: 7 }
places:
  - { name: House, haunted: {} }
steps:
  - { scene: The front door, do: enter, place: House }
  - { scene: Room after room, times: 12, do: site.move }
ask: [jinxed, lightInjuries]
