rules:
  deal: {2: 7, 3: 5}
  first_player: dealers_left
  ending: hand_or_pond_empty
