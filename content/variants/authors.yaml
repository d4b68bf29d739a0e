players: {min: 3, max: 6}
rules:
  deal: all
