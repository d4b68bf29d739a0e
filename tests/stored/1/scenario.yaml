hands:
  Ada: [5S, KD]
  Ben: [5C, KH]
pond: [9D, 9H]
other_cards: gone
asks:
  - {ask: Ben, for: 5}
