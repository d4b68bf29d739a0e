rules:
  first_player: dealers_left
