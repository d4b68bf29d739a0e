players: {min: 3, max: 6}
rules:
  deal: all
  ask_for: card
  next_player: asked
