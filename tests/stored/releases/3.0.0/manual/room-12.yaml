name: Room 12 rules
extends: pairs
players: {min: 2, max: 4}
rules:
  lucky_fish: false
notes:
  - Say please.
