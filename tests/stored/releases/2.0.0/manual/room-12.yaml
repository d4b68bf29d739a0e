name: Room 12 rules
extends: pairs
players: {min: 2, max: 4}
rules:
  lucky_fish: false
  deal: {2: 6, 4: 4}
notes:
  - Say please when you ask.
